#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>

namespace shamble {

/// The shipped levels, characters and tables: `share/shamble`, beside the running program's folder.
std::filesystem::path asset_folder();

/// Main memory that could be had without swapping, in bytes.
std::size_t available_memory();

/// Whether a person is watching standard error, so that a line may be redrawn in place.
bool standard_error_is_terminal();

/// Runs `body` with standard error thrown away, for libraries that write there whatever they are told.
void run_without_standard_error(const std::function<void()>& body);

/// Sets an environment variable, unless the user has.
void suggest_environment(const char* name, const char* value);

}  // namespace shamble
