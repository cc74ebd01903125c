#pragma once

#include <memory>

#include "impostor_bake/figure/role_clips.hpp"

namespace shamble::bake {

/// Gives the figure, which has its height, a clip for every role: trimmed, kept in place and on the ground.
/// With `keeps_origin`, a clip that floats or starts far off stays there.
void add_clips(const std::shared_ptr<const model::Model>& model, const glm::mat4& figure_from_model,
               const RoleClips& roles, bool keeps_origin, Figure& figure);

}  // namespace shamble::bake
