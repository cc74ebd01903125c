#pragma once

#include <glm/gtc/type_precision.hpp>
#include <vector>

#include "render/world/outlines.hpp"

namespace shamble::render {

/// How each place lies to the nearest side of a wall. Pavements, kerbs, centre lines and parapets follow it.
struct Clearance {
    glm::ivec2 size{0};
    float texel_size = 1.0F;  ///< metres
    /// - red: the distance, negative within a wall, from glsl::least_clearance to glsl::most_clearance
    /// - green: the side's direction, in 256ths of half a turn
    /// - blue: along the middle of a straight street, how far off its centre, within glsl::most_off_centre
    /// - alpha: 255 there, and otherwise 0
    std::vector<glm::u8vec4> texels;
};

Clearance clearance_of(const Level& level, const Outlines& outlines);

}  // namespace shamble::render
