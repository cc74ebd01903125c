#pragma once

#include <filesystem>

#include "level/level.hpp"

namespace shamble {

/// The `.imp` file of a prop. Any other model is baked into the cache folder by the `shamble-bake` beside
/// the running program, the first time that its content is seen. Throws InputError.
std::filesystem::path baked_file_of(const Prop& prop, const std::filesystem::path& level_folder);

}  // namespace shamble
