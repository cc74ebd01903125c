#pragma once

#include "impostor_bake/figure/casting.hpp"

namespace shamble::bake {

/// Works out the model's up axis, facing and size, and whether it is a prop. Sets the figure's height and
/// placement, and adds to its findings. Throws InputError.
void place_model(const model::Model& model, const FigureOptions& options, Cast& cast, Figure& figure);

}  // namespace shamble::bake
