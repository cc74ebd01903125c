#pragma once

#include <filesystem>
#include <string_view>

#include "content/model/model.hpp"

/// One reader a format. What they return still needs finish_model, and their InputErrors the file's name.
namespace shamble::model {

Model read_gltf(std::string_view bytes, const std::filesystem::path& path);

}  // namespace shamble::model
