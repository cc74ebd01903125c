#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "impostor_bake/figure/figure.hpp"

namespace shamble::bake {

enum class AlphaMode : std::uint8_t { automatic, opaque, cutout };
inline constexpr std::array<std::string_view, 3> alpha_mode_names{"auto", "opaque", "cutout"};

/// A prop may be of any size, and doesn't die.
enum class FigureKind : std::uint8_t { automatic, character, prop };
inline constexpr std::array<std::string_view, 3> figure_kind_names{"auto", "character", "prop"};

/// The artist's choices, as typed. What is left empty is worked out from the model.
struct FigureOptions {
    std::vector<std::string> clips;  ///< each ROLE=NAME, ROLE=NAME+NAME or ROLE=FILE, then perhaps @START-END
    std::optional<float> height;     ///< metres
    std::string up;                  ///< an axis of the model: x, -x, y, -y, z or -z
    std::string forward;             ///< an axis, or degrees about the up axis from the usual front
    std::filesystem::path texture;   ///< the base colour of every material
    std::vector<std::string> hidden;  ///< names of meshes or nodes, with * and ? as wildcards
    bool keeps_origin = false;        ///< and its size, however unlikely that is
    std::vector<std::string> only;    ///< like `hidden`: all others are left out
    std::vector<std::string> shown;   ///< baked although they look like colliders, coarser or hidden ones
    AlphaMode alpha = AlphaMode::automatic;
    FigureKind kind = FigureKind::automatic;
    std::vector<std::string> extra_clips;        ///< like `clips`, with any name in place of the role
    std::vector<std::string> material_textures;  ///< each MATERIAL=IMAGE; these win over `texture`
    std::vector<std::string> recoloured;         ///< each MATERIAL, MATERIAL=MASK or MASK; or "none"
    bool has_occlusion = true;
    std::vector<std::string> frames;  ///< each N or CLIP=N. A figure has no frames, and only records these.
};

/// Throws InputError.
Figure load_figure(const std::filesystem::path& model, const FigureOptions& options);

/// The options that give the figure of an earlier bake again. Throws InputError.
FigureOptions options_from_recipe(std::string_view recipe, const std::filesystem::path& model);

}  // namespace shamble::bake
