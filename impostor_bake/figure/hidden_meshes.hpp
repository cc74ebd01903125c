#pragma once

#include "impostor_bake/figure/load_figure.hpp"
#include "impostor_bake/import/model.hpp"

namespace shamble::bake {

/// Removes the meshes that the options name, or those at or below the nodes that they name; then colliders,
/// coarser levels of detail and what the file hides. Throws InputError.
void hide_meshes(model::Model& model, const FigureOptions& options, Figure& figure);

/// Asset packs put every variant of a character in one place. The figure must have its placement.
void warn_of_stacked_bodies(const model::Model& model, Figure& figure);

/// Asset packs put every weapon in the hand at once, for a game to show one.
void warn_of_alternative_props(const model::Model& model, Figure& figure);

}  // namespace shamble::bake
