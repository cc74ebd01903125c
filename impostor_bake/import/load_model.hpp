#pragma once

#include <filesystem>
#include <string_view>

#include "impostor_bake/import/model.hpp"

namespace shamble::model {

/// Reads and checks a glTF, GLB, FBX, Collada, OBJ or MD2 file, without decoding its images. It may have no
/// meshes, as a file of clips hasn't. Throws InputError.
Model load_model(const std::filesystem::path& path);

/// The same for the bytes of an MD2 file.
Model parse_md2(std::string_view bytes);

}  // namespace shamble::model
