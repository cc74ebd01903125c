#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>

namespace shamble {

/// The shipped levels, characters and tables: `share/shamble`, in or beside the running program's folder.
std::filesystem::path asset_folder();

/// Main memory that could be had without swapping, in bytes.
std::size_t available_memory();

/// Summed over the processors: `all` and `idle` since the machine started, and `own` by this process.
struct ProcessorSeconds {
    double all = 0.0;
    double idle = 0.0;
    double own = 0.0;
};
ProcessorSeconds processor_seconds();

/// Whether a person is watching standard error, so that a line may be redrawn in place.
bool standard_error_is_terminal();

/// Runs `body` with standard error thrown away, for libraries that write there whatever they are told.
void run_without_standard_error(const std::function<void()>& body);

/// Sets an environment variable, unless the user has.
void suggest_environment(const char* name, const char* value);

/// By the system's rules for file names: `*` and `?` everywhere, and sets such as `[a-c]` but on Windows.
bool matches_wildcards(const std::string& name, const std::string& pattern);

}  // namespace shamble
