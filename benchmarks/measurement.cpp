#include "benchmarks/measurement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/trace.hpp"
#include "gpu/device.hpp"
#include "gpu/fence.hpp"

namespace shamble::bench {
namespace {

void report_spread(benchmark::State& state, std::vector<double> seconds) {
    std::ranges::sort(seconds);
    const auto ms_at = [&](std::size_t percent) {
        return 1e3 * seconds[(seconds.size() * percent + 99) / 100 - 1];
    };
    state.counters["median_ms"] = ms_at(50);
    state.counters["p99_ms"] = ms_at(99);
    state.counters["slowest_ms"] = ms_at(100);
}

void report_passes(benchmark::State& state, gpu::PassTimer& timer, const std::function<void()>& step) {
    // The timer's queries cost a little, so it is off while the total is measured.
    const std::int64_t steps = std::max<std::int64_t>(state.iterations() / 4, 1);
    timer.reset();
    timer.enable(true);
    for (std::int64_t done = 0; done < steps; ++done) {
        step();
    }
    timer.finish();
    for (const gpu::PassTime& pass : timer.times()) {
        std::string name = fmt::format("pass_{}_ms", pass.name);
        std::ranges::replace(name, ' ', '_');
        state.counters[name] = pass.total_ms / static_cast<double>(steps);
    }
}

}  // namespace

void measure(benchmark::State& state, gpu::PassTimer& timer, int warm_up, const std::function<void()>& step) {
    for (int done = 0; done < warm_up; ++done) {
        step();
    }
    // As in the game, a GPU works on one step while the CPU issues the next, so an iteration's time runs from
    // the end of one step to the end of the next. One step is issued ahead for that.
    gpu::Fence working;
    glFinish();
    double last_end = trace::now();
    const bool overlaps = !gpu::device().software;
    if (overlaps) {
        step();
        working.place();
    }
    std::vector<double> seconds;
    while (state.KeepRunning()) {
        step();
        gpu::Fence issued;
        issued.place();
        (overlaps ? working : issued).wait();
        working = std::move(issued);
        const double end = trace::now();
        seconds.push_back(end - std::exchange(last_end, end));
        state.SetIterationTime(seconds.back());
    }
    if (!overlaps) {
        step();  // Every device runs the same number of steps, so that state hashes can be compared.
    }
    report_spread(state, seconds);
    report_passes(state, timer, step);
}

void report_memory(benchmark::State& state, std::size_t bytes_before, std::uint64_t zombies) {
    state.counters["bytes_per_zombie"] =
        static_cast<double>(gpu::allocated_bytes() - bytes_before) / static_cast<double>(zombies);
}

void report_hash(benchmark::State& state, std::uint64_t hash) {
    state.SetLabel(fmt::format("state_hash={:016x}", hash));
}

}  // namespace shamble::bench
