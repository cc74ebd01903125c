#pragma once

#include <cstddef>
#include <filesystem>

namespace shamble {

/// The shipped levels, characters and tables: `share/shamble`, beside the running program's folder.
std::filesystem::path asset_folder();

/// Main memory that could be had without swapping, in bytes.
std::size_t available_memory();

/// Whether a person is watching standard error, so that a line may be redrawn in place.
bool standard_error_is_terminal();

}  // namespace shamble
