#pragma once

#include <cstddef>
#include <functional>
#include <string>

namespace shamble {

struct IsolationLimits {
    std::size_t memory_bytes = 0;  ///< beyond what the process has already
    int processor_seconds = 0;
};

/// Runs a parser that can't be trusted with a damaged file in a copy of this process, and returns its result.
/// An exception in it, a crash, or passing a limit becomes an InputError here.
std::string run_isolated(const std::function<std::string()>& parse, const IsolationLimits& limits);

}  // namespace shamble
