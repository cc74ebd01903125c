#pragma once

#include "impostor_bake/figure/load_figure.hpp"
#include "impostor_bake/figure/role_clips.hpp"

namespace shamble::bake {

/// From the model's folder and starting with `./`, or whole if the file is on another drive.
std::string path_in_recipe(const std::filesystem::path& model, const std::filesystem::path& file);

/// What options_from_recipe reads. Files are stored relative to the model, so that its folder can move. It
/// also records the model's file name, and where the model was put.
std::string recipe_of(const FigureOptions& options, const RoleClips& roles,
                      const glm::mat4& figure_from_model, const std::filesystem::path& model);

}  // namespace shamble::bake
