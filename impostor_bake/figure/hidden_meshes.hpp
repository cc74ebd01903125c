#pragma once

#include <span>

#include "content/model/model.hpp"
#include "impostor_bake/figure/figure.hpp"

namespace shamble::bake {

/// Removes the meshes of those names, and those at or below nodes of those names. Throws InputError.
void hide_meshes(model::Model& model, std::span<const std::string> names);

/// Asset packs put every weapon in the hand at once, for a game to show one.
void warn_of_alternative_props(const model::Model& model, Figure& figure);

}  // namespace shamble::bake
