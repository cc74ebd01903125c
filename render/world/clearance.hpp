#pragma once

#include <glm/gtc/type_precision.hpp>
#include <vector>

#include "render/world/outlines.hpp"

namespace shamble::render {

/// The feet of two sides that are about parallel, with open ground between them.
struct FacingSides {
    Segment one;
    Segment other;
};

/// How each place lies to the nearest side of a wall. Pavements, kerbs and parapets follow it.
struct Clearance {
    glm::ivec2 first{0};  ///< the texel at which it starts, if it is only a part
    glm::ivec2 size{0};
    float texel_size = 1.0F;  ///< metres
    /// The distance, negative within a wall, from glsl::least_clearance to glsl::most_clearance; and the
    /// side's direction, in 256ths of half a turn.
    std::vector<glm::u8vec2> texels;
    std::vector<FacingSides> streets;

    /// The distance that the nearest texel holds.
    float metres_at(glm::vec2 point) const;
};

Clearance clearance_of(const Terrain& terrain, const Outlines& outlines);

/// The part of that which a change within `area` can alter, at a cost that doesn't grow with the level.
Clearance clearance_round(const Terrain& terrain, const Rectangle& area);

}  // namespace shamble::render
