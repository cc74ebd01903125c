#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "impostor_bake/figure/figure.hpp"

namespace shamble::bake {

/// The artist's choices, as typed. What is left empty is worked out from the model.
struct FigureOptions {
    std::vector<std::string> clips;  ///< each ROLE=NAME or ROLE=FILE
    std::optional<float> height;     ///< metres
    std::string up;                  ///< an axis of the model: x, -x, y, -y, z or -z
    std::string forward;
    std::filesystem::path texture;    ///< the base colour of every material
    std::vector<std::string> hidden;  ///< names of meshes or nodes
    bool keeps_origin = false;        ///< and its size, however unlikely that is
};

/// Throws InputError.
Figure load_figure(const std::filesystem::path& model, const FigureOptions& options);

/// The options that give the figure of an earlier bake again. Throws InputError.
FigureOptions options_from_recipe(std::string_view recipe, const std::filesystem::path& model);

}  // namespace shamble::bake
