#pragma once

#include "impostor_bake/figure/load_figure.hpp"

namespace shamble::bake {

/// What options_from_recipe reads. Files are stored relative to the model, so that its folder can move;
/// `clips` has them so already, each starting with "./". It also records where the model was put.
std::string recipe_of(const FigureOptions& options, const std::vector<std::string>& clips,
                      const glm::mat4& figure_from_model, const std::filesystem::path& model);

}  // namespace shamble::bake
