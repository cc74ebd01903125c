#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "gpu/pass_timer.hpp"
#include "shaders/shared/zombie.h"

namespace shamble::bench {

inline constexpr int warm_up_ticks = 12;

/// A zombie's state, and what a tick moves of it: the sort and the step each read and write it all.
inline constexpr std::uint64_t state_bytes = 2 * sizeof(glm::uvec4);
inline constexpr std::uint64_t tick_bytes = 4 * state_bytes;

struct Workload {
    int warm_up = 0;                      ///< steps that compile and allocate
    std::uint64_t bytes_moved = 0;        ///< in a step, as docs/performance.md counts them
    std::function<std::uint64_t()> hash;  ///< of the state, which is taken before any work is counted
    bool on_gpu = true;
};

/// Times `step` once an iteration with its GPU work, and reports the times. Then, from a few more calls with
/// `timer` on, it reports each pass's, and with `--work` the counts.
void measure(benchmark::State& state, gpu::PassTimer& timer, const Workload& workload,
             const std::function<void()>& step);

/// The quartiles, the 99th percentile, the slowest, and the share of the copy's bandwidth at the median.
void report_times(benchmark::State& state, std::vector<double> seconds, std::uint64_t bytes_moved);
void report_pass(benchmark::State& state, std::string_view pass, double ms);
/// The GPU memory taken since `bytes_before`, by the zombie.
void report_memory(benchmark::State& state, std::size_t bytes_before, std::uint64_t zombies);
void report_hash(benchmark::State& state, std::uint64_t hash);

}  // namespace shamble::bench
