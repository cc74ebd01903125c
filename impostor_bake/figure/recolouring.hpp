#pragma once

#include "impostor_bake/figure/load_figure.hpp"
#include "impostor_bake/figure/textures.hpp"

/// Which parts of a character take another colour in each member of a crowd.
namespace shamble::bake {

/// Gives the figure's materials the masks of FigureOptions::recoloured. Throws InputError.
void apply_recolouring(const model::Model& model, const FigureOptions& options, const TextureLoader& textures,
                       Figure& figure);

/// Masks the materials that are named for clothes, or else the commonest colour on the trunk that is not
/// skin. The eye tells clones by their upper bodies (McDonnell et al., "Eye-catching Crowds", 2009).
void guess_recolouring(Figure& figure);

}  // namespace shamble::bake
