#pragma once

#include "impostor_bake/figure/load_figure.hpp"
#include "impostor_bake/import/model.hpp"

/// An impostor is either there or not, so a material's transparency becomes holes, or nothing.
namespace shamble::bake {

enum class AlphaReading {
    stated,   ///< the file or the artist leaves no doubt
    ignored,  ///< the colour map's alpha is taken for something else than opacity
    holes,    ///< it is taken for opacity
    blended,  ///< partial opacity is cut into solid and clear
    solid,    ///< it is evenly translucent, but hides more than it shows
    glass,    ///< it is clear throughout
};

/// Sets the cutoff of `material`, whose colour map has any opacity map in its alpha.
AlphaReading read_alpha(const model::Material& source, bool has_opacity_map, AlphaMode mode,
                        FigureMaterial& material);

/// The finding for the meshes whose alpha was read so.
std::string describe_alpha(AlphaReading reading, const std::vector<std::string>& meshes);

/// The least and the greatest.
std::pair<int, int> alpha_range(const Image& image);

}  // namespace shamble::bake
