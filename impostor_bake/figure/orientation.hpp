#pragma once

#include "impostor_bake/figure/role_clips.hpp"

namespace shamble::bake {

/// Throws the InputError for an `up` that is no axis, a `forward` that is neither an axis nor an angle, or
/// two that lie along one axis.
void check_axes(const FigureOptions& options);

/// The rotation that stands the model up along +Z and turns it to face +X. Adds to the figure's findings.
glm::mat3 find_orientation(const model::Model& model, const RoleClips& roles, const FigureOptions& options,
                           Figure& figure);

}  // namespace shamble::bake
