#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gpu/device.hpp"

namespace shamble::bench {

/// Runs the benchmarks that Google Benchmark's `flags` choose, at the usual sizes and `more_sizes`. A usual
/// size runs if it suits the device or the filter names it. If one could not run, it throws that error at the
/// end.
void run_benchmarks(std::vector<std::string> flags, const std::vector<std::uint32_t>& more_sizes,
                    const gpu::DeviceOptions& options);

}  // namespace shamble::bench
