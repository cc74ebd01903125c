#pragma once

#include "impostor_bake/import/model.hpp"

namespace shamble::model {

/// Turns what a format's reader found into a loaded model: checks every index and number, so that no later
/// step needs to, and mends what is merely untidy. Throws InputError.
void finish_model(Model& model);

/// The part of that which concerns one mesh with triangles.
void finish_mesh(Mesh& mesh, const Model& model);

}  // namespace shamble::model
