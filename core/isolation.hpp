#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace shamble {

struct IsolationLimits {
    std::size_t memory_bytes = 0;  ///< beyond what the process has already
    int processor_seconds = 0;
};

/// It may rely on nothing but its arguments and the claimed outputs: on Windows its process starts afresh.
using IsolatedParser = std::string (*)(std::string_view bytes, const std::filesystem::path& path);

/// Runs a parser that can't be trusted with a damaged file in a child process, and returns its result. An
/// exception in it, a crash, or passing a limit becomes an InputError here.
std::string run_isolated(IsolatedParser parse, std::string_view bytes, const std::filesystem::path& path,
                         const IsolationLimits& limits);

}  // namespace shamble
