#pragma once

#include <filesystem>

#include "content/model/model.hpp"

namespace shamble::model {

/// Reads and checks a glTF, GLB, FBX, Collada, OBJ or MD2 file, without decoding its images. It may have no
/// meshes, as a file of clips hasn't. Throws InputError.
Model load_model(const std::filesystem::path& path);

}  // namespace shamble::model
