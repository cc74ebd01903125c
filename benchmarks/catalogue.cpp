#include "benchmarks/catalogue.hpp"

#include <algorithm>
#include <exception>
#include <functional>
#include <regex>
#include <set>

#include "benchmarks/benchmarks.hpp"
#include "benchmarks/commit.hpp"
#include "benchmarks/load_meter.hpp"
#include "core/error.hpp"
#include "gpu/headless_context.hpp"

namespace shamble::bench {
namespace {

/// A benchmark that runs at several sizes.
struct Family {
    std::string_view name;
    std::function<void(benchmark::State&, std::uint32_t)> run;
    int iterations;             ///< the same on every device, so that state hashes can be compared
    std::uint32_t most_on_gpu;  ///< the largest size that runs unasked
    std::uint32_t most_in_software;

    bool is_peer() const { return name.starts_with("peer/"); }
    int iterations_at(std::uint32_t zombies) const {
        // Only a GPU draws so many, and it has time for enough frames to give a 99th percentile.
        return name.starts_with("frame/") && zombies >= 16'000'000 ? 200 : iterations;
    }
};

std::vector<Family> families() {
    const auto draw_as = [](render::CrowdDraw draw) {
        return [draw](benchmark::State& state, std::uint32_t zombies) { draw_crowd(state, zombies, draw); };
    };
    const auto detour_with = [](Avoidance avoidance) {
        return [avoidance](benchmark::State& state, std::uint32_t zombies) {
            peer_detour(state, zombies, avoidance);
        };
    };
    return {
        {"tick/open", tick_open, 100, 64'000'000, 100'000},
        {"tick/siege", tick_siege, 100, 16'000'000, 100'000},
        {"tick/jam", tick_jam, 100, 16'000'000, 100'000},
        {"tick/pile", tick_pile, 100, 1'000'000, 10'000},
        {"tick/battle", tick_battle, 100, 16'000'000, 10'000},
        {"tick/repulsion", tick_repulsion, 100, 64'000'000, 100'000},
        {"draw/auto", draw_as(render::CrowdDraw::automatic), 12, 64'000'000, 100'000},
        {"draw/quad", draw_as(render::CrowdDraw::quad), 12, 16'000'000, 10'000},
        {"draw/mesh", draw_as(render::CrowdDraw::mesh), 12, 100'000, 10'000},
        {"frame/street", frame_street, 12, 16'000'000, 10'000},
        {"frame/crush", frame_crush, 12, 16'000'000, 10'000},
        {"frame/rooftop", frame_rooftop, 12, 16'000'000, 10'000},
        {"frame/aerial", frame_aerial, 12, 64'000'000, 100'000},
        {"peer/detour", detour_with(Avoidance::on), 100, most_detour_agents, most_detour_agents},
        {"peer/detour-separation", detour_with(Avoidance::off), 100, most_detour_agents, most_detour_agents}};
}

bool suits_device(const Family& family, std::uint32_t zombies) {
    constexpr std::size_t bytes_a_zombie = 110;
    constexpr std::size_t modest_card = std::size_t{2} << 30U;  // for a driver that doesn't say
    return zombies <= (gpu::device().software ? family.most_in_software : family.most_on_gpu) &&
           zombies * bytes_a_zombie <= gpu::free_bytes().value_or(modest_card);
}

/// Whether the filter picks this size in particular: it would not pick one zombie more.
bool names_size(const std::string& filter, const Family& family, std::uint32_t zombies) {
    try {
        const std::regex pattern(filter, std::regex::extended);  // as Google Benchmark reads it
        const auto picks = [&](std::uint32_t size) {
            return std::regex_search(fmt::format("{}/{}/iterations:{}/manual_time", family.name, size,
                                                 family.iterations_at(zombies)),
                                     pattern);
        };
        return picks(zombies) && !picks(zombies + 1);
    } catch (const std::regex_error& error) {
        throw InputError("--benchmark_filter={}: it is not a regular expression: {}", filter, error.what());
    }
}

void add_context() {
    benchmark::AddCustomContext("commit", commit());
    benchmark::AddCustomContext("renderer", gpu::device().renderer);
    benchmark::AddCustomContext("driver", gpu::device().driver);
    benchmark::AddCustomContext("kernels", gpu::device().kernels == gpu::Kernels::gpu ? "gpu" : "cpu");
    benchmark::AddCustomContext("quality", std::string(quality_names[static_cast<int>(settings.quality)]));
    benchmark::AddCustomContext("size", fmt::format("{}x{}", settings.size.x, settings.size.y));
}

void take_flags(std::vector<std::string>& flags) {
    flags.insert(flags.begin(), "shamble-bench");
    std::vector<char*> arguments(flags.size());
    std::ranges::transform(flags, arguments.begin(), [](std::string& flag) { return flag.data(); });
    int count = static_cast<int>(arguments.size());
    // Google Benchmark calls this for a flag whose value it refuses.
    benchmark::Initialize(&count, arguments.data(), [] {
        throw InputError("a --benchmark flag has a value that it can't take (see --help)");
    });
    if (count > 1) {
        throw InputError("{}: there is no such flag (see --help)", arguments[1]);
    }
}

}  // namespace

void run_benchmarks(std::vector<std::string> flags, const std::vector<std::uint32_t>& more_sizes,
                    const gpu::DeviceOptions& options) {
    take_flags(flags);
    const gpu::HeadlessContext context(options);
    add_context();

    std::exception_ptr failure;
    std::exception_ptr peer_failure;
    bool any_ran = false;
    const auto add = [&](const std::string& name, int iterations, auto run, bool is_peer = false) {
        const auto guarded = [&, run, is_peer](benchmark::State& state) {
            try {
                copy_bandwidth();  // While the device's memory is still free.
                const LoadMeter meter;
                run(state);
                state.counters["other_load"] = meter.others_share();
                any_ran = true;
            } catch (const std::runtime_error& error) {
                (is_peer ? peer_failure : failure) = std::current_exception();
                state.SkipWithError(error.what());
            }
        };
        benchmark::RegisterBenchmark(name.c_str(), guarded)
            ->Iterations(iterations)
            ->UseManualTime()
            ->Unit(benchmark::kMillisecond);
    };
    std::set<std::uint32_t> sizes{10'000, 100'000, 1'000'000, 16'000'000, 64'000'000};
    sizes.insert(more_sizes.begin(), more_sizes.end());
    const std::string filter = benchmark::GetBenchmarkFilter();
    for (const Family& family : families()) {
        for (const std::uint32_t zombies : sizes) {
            if (suits_device(family, zombies) || (!filter.empty() && names_size(filter, family, zombies)) ||
                (std::ranges::count(more_sizes, zombies) > 0 && !family.is_peer())) {
                add(
                    fmt::format("{}/{}", family.name, zombies), family.iterations_at(zombies),
                    [run = family.run, zombies](benchmark::State& state) { run(state, zombies); },
                    family.is_peer());
            }
        }
    }
    add("limit/copy", 20, limit_copy);
    add("bake/default", 1, bake_default);

    if (benchmark::RunSpecifiedBenchmarks() == 0) {
        throw InputError(
            "--benchmark_filter={}: no benchmark has such a name, at a size that it names or that suits this "
            "device",
            filter);
    }
    // A filter that picks a size should not fail because the peer can't run at it.
    if (failure || (peer_failure && !any_ran)) {
        std::rethrow_exception(failure ? failure : peer_failure);
    }
}

}  // namespace shamble::bench
