#pragma once

#include <vector>

#include "impostor_bake/figure/figure.hpp"

namespace shamble::bake {

struct ReferencePixel {
    glm::vec3 colour{0.0F};  ///< linear: the mean of what is covered
    glm::vec3 normal{0.0F};  ///< likewise, without the normal map
    float coverage = 0.0F;
    bool centre_covered = false;
    bool sees_hole = false;  ///< of a cut-out
};

/// A square picture of the source model, the top row first, to judge a bake by. It is drawn on the CPU from
/// unfiltered texels, so that it shares no fault with the capture.
std::vector<ReferencePixel> draw_reference(const Figure& figure, const FigurePose& pose,
                                           const glm::mat4& clip_from_object, int side);

}  // namespace shamble::bake
