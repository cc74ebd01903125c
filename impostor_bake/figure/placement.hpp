#pragma once

#include "impostor_bake/figure/casting.hpp"

namespace shamble::bake {

/// Works out the model's up axis, facing and size, and returns the matrix that takes it to a figure's space.
/// Sets the figure's height and adds to its findings. Throws InputError.
glm::mat4 place_model(const model::Model& model, const Cast& cast, const FigureOptions& options,
                      Figure& figure);

}  // namespace shamble::bake
