#pragma once

#include "impostor_bake/figure/load_figure.hpp"
#include "impostor_bake/import/model.hpp"

namespace shamble::bake {

/// Gives the figure what of the model doesn't move: materials, vertices, triangles and parts. `standing` is a
/// pose in which mirrored parts can be told. Throws InputError.
void add_surfaces(const model::Model& model, const model::Animation& standing,
                  const std::filesystem::path& path, const FigureOptions& options, Figure& figure);

}  // namespace shamble::bake
