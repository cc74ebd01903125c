#pragma once

#include <filesystem>

#include "content/image.hpp"
#include "game/background_writes.hpp"

namespace shamble::game {

/// Adds a picture to a folder, under a name that no file there has. The write's message says where it went.
void save_photo(Image picture, const std::filesystem::path& folder, BackgroundWrites& writes);

}  // namespace shamble::game
