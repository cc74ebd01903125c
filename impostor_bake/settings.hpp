// What a bake is asked for, and how that is read back from the character that it made.
#pragma once

#include <filesystem>
#include <string>

#include "impostor_bake/bake.hpp"
#include "impostor_bake/figure/load_figure.hpp"

namespace shamble::bake {

struct BakeCommand {
    std::filesystem::path model;
    std::filesystem::path output;
    std::filesystem::path export_folder;  ///< empty for none
    FigureOptions figure;
    AtlasLayout layout;
    bool has_layout = false;  ///< whether the artist chose any of the views or the cell
};

/// Throws InputError.
BakeOptions atlas_options(const BakeCommand& command);

/// `given`, unless that is empty; then the file with its model's name that lies beside the character's
/// `file`, or else in the current folder. Throws InputError.
std::filesystem::path require_model(const Character& character, const std::filesystem::path& file,
                                    const std::filesystem::path& given);

/// The figure that the character was baked from. Throws InputError if the model is another.
Figure load_source(const Character& character, const std::filesystem::path& model);

/// What bakes the character again from `model`, but for the output. Throws InputError.
BakeCommand command_of(const Character& character, const std::filesystem::path& model);

/// The same as the arguments of shamble-bake, quoted for a shell that is in the model's folder.
std::string arguments_of(const Character& character);

}  // namespace shamble::bake
