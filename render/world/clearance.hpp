#pragma once

#include <glm/gtc/type_precision.hpp>
#include <vector>

#include "render/world/outlines.hpp"

namespace shamble::render {

/// The foot of a wall's side, in metres.
struct Segment {
    glm::vec2 from;
    glm::vec2 to;

    glm::vec2 way() const { return glm::normalize(to - from); }
    float distance_to(glm::vec2 point) const { return glm::distance(point, nearest_on(from, to, point)); }
};

/// Two sides that are about parallel, with open ground between them.
struct FacingSides {
    Segment one;
    Segment other;
};

/// How each place lies to the nearest side of a wall. Pavements, kerbs and parapets follow it.
struct Clearance {
    glm::ivec2 size{0};
    float texel_size = 1.0F;  ///< metres
    /// The distance, negative within a wall, from glsl::least_clearance to glsl::most_clearance; and the
    /// side's direction, in 256ths of half a turn.
    std::vector<glm::u8vec2> texels;
    std::vector<FacingSides> streets;

    /// The distance that the nearest texel holds.
    float metres_at(glm::vec2 point) const;
};

Clearance clearance_of(const Level& level, const Outlines& outlines);

}  // namespace shamble::render
