#pragma once

#include <filesystem>

namespace shamble {

/// Says where the shipped levels, characters and props are, for a program that has no `../share/shamble`
/// beside its own folder. Call it before loading any. Throws InputError if there is no such folder.
void use_asset_folder(const std::filesystem::path& folder);

}  // namespace shamble
