#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>
#include <functional>

#include "gpu/pass_timer.hpp"

namespace shamble::bench {

/// Times `step` once an iteration with its GPU work, after `warm_up` calls that compile and allocate. Adds
/// the median, the 99th percentile and the slowest; then, from a few more calls with `timer` on, each pass's
/// time.
void measure(benchmark::State& state, gpu::PassTimer& timer, int warm_up, const std::function<void()>& step);

/// Adds the GPU memory taken since `bytes_before`, by the zombie.
void report_memory(benchmark::State& state, std::size_t bytes_before, std::uint64_t zombies);

void report_hash(benchmark::State& state, std::uint64_t hash);

}  // namespace shamble::bench
