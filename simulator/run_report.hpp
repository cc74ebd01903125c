#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace shamble::simulator {

/// How a run ended.
struct RunReport {
    std::string renderer;
    std::uint64_t ticks = 0;
    std::uint32_t alive = 0;
    std::uint64_t arrived = 0;
    std::uint64_t state_hash = 0;
    double ms_per_tick = 0.0;
    // Of a scenario file.
    std::vector<std::pair<std::string, std::uint32_t>> kinds;
    std::uint64_t broken = 0;

    std::string json() const;
    std::string text() const;
    /// The time and the counts, on one line.
    std::string outcome() const;
};

}  // namespace shamble::simulator
