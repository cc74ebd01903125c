#pragma once

#include "impostor_bake/figure/role_clips.hpp"

namespace shamble::bake {

/// Works out the model's up axis, facing and size, and whether it is a prop. Sets the figure's height and
/// placement, and adds to its findings. Throws InputError.
void place_model(const model::Model& model, const FigureOptions& options, RoleClips& roles, Figure& figure);

}  // namespace shamble::bake
