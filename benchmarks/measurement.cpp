#include "benchmarks/measurement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "benchmarks/benchmarks.hpp"
#include "core/trace.hpp"
#include "gpu/device.hpp"
#include "gpu/fence.hpp"
#include "gpu/work_counters.hpp"
#include "shaders/shared/work.h"

namespace shamble::bench {
namespace {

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
        report_pass(state, pass.name, pass.total_ms / static_cast<double>(steps));
    }
}

void report_work(benchmark::State& state, const std::function<void()>& step) {
    constexpr std::array<const char*, glsl::work_kinds> names{
        "work_steps",       "work_neighbour_fetches", "work_neighbour_loops",
        "work_neighbours",  "work_cull_tests",        "work_splat_setups",
        "work_shadow_taps", "work_atlas_fetches",     "work_wall_cells"};
    // Some work comes round only every few steps, so this is the mean of several.
    constexpr int steps = 4;
    const gpu::WorkCounters counters(glsl::work_binding, names.size());
    for (int done = 0; done < steps; ++done) {
        step();
    }
    const std::vector<std::uint64_t> counts = counters.read();
    for (std::size_t kind = 0; kind < names.size(); ++kind) {
        state.counters[names[kind]] = static_cast<double>(counts[kind]) / steps;
    }
    state.counters["work_dispatches"] = static_cast<double>(counters.dispatches()) / steps;
}

}  // namespace

void measure(benchmark::State& state, gpu::PassTimer& timer, const Workload& workload,
             const std::function<void()>& step) {
    for (int done = 0; done < workload.warm_up; ++done) {
        step();
    }
    // As in the game, a GPU works on one step while the CPU issues the next, so an iteration's time runs from
    // the end of one step to the end of the next. One step is issued ahead for that.
    gpu::Fence working;
    glFinish();
    double last_end = trace::now();
    const bool overlaps = workload.on_gpu && !gpu::device().software;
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
    report_times(state, seconds, workload.bytes_moved);
    report_passes(state, timer, step);
    if (workload.hash) {
        report_hash(state, workload.hash());
    }
    if (settings.counts_work && workload.on_gpu) {
        timer.enable(false);
        report_work(state, step);
    }
}

void report_times(benchmark::State& state, std::vector<double> seconds, std::uint64_t bytes_moved) {
    std::ranges::sort(seconds);
    const auto ms_at = [&](std::size_t percent) {
        return 1e3 * seconds[(seconds.size() * percent + 99) / 100 - 1];
    };
    state.counters["p25_ms"] = ms_at(25);
    state.counters["median_ms"] = ms_at(50);
    state.counters["p75_ms"] = ms_at(75);
    state.counters["p99_ms"] = ms_at(99);
    state.counters["slowest_ms"] = ms_at(100);
    state.counters["bytes_moved"] = static_cast<double>(bytes_moved);
    state.counters["bandwidth_share"] =
        static_cast<double>(bytes_moved) / (1e-3 * ms_at(50)) / copy_bandwidth();
}

void report_pass(benchmark::State& state, std::string_view pass, double ms) {
    std::string name = fmt::format("pass_{}_ms", pass);
    std::ranges::replace(name, ' ', '_');
    state.counters[name] = ms;
}

void report_memory(benchmark::State& state, std::size_t bytes_before, std::uint64_t zombies) {
    state.counters["bytes_per_zombie"] =
        static_cast<double>(gpu::allocated_bytes() - bytes_before) / static_cast<double>(zombies);
}

void report_hash(benchmark::State& state, std::uint64_t hash) {
    state.SetLabel(fmt::format("state_hash={:016x}", hash));
}

}  // namespace shamble::bench
