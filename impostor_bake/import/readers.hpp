#pragma once

#include <filesystem>
#include <string_view>

#include "impostor_bake/import/model.hpp"

/// The readers that use libraries. What they return still needs finish_model, and their InputErrors the
/// file's name.
namespace shamble::model {

Model read_gltf(std::string_view bytes, const std::filesystem::path& path);

/// FBX, Collada, OBJ, and whatever else Assimp knows.
Model read_with_assimp(std::string_view bytes, const std::filesystem::path& path);
bool assimp_reads(const std::string& extension);

}  // namespace shamble::model
