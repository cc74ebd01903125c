#include "benchmarks/benchmarks.hpp"
#include "benchmarks/measurement.hpp"
#include "benchmarks/repulsion.hpp"
#include "gpu/device.hpp"
#include "scenes/scene.hpp"
#include "sim/crowd.hpp"

namespace shamble::bench {
namespace {

void tick_scene(benchmark::State& state, const scenes::Scene& scene, std::uint32_t zombies,
                std::uint64_t first_tick = 0) {
    gpu::PassTimer timer(false);
    const std::size_t bytes_before = gpu::allocated_bytes();
    sim::Crowd crowd(scene.terrain(), scene.definition, timer);
    while (crowd.ticks() < first_tick) {
        crowd.tick(scene.script(crowd.ticks()));
    }
    measure(state, timer, {warm_up_ticks, tick_bytes * zombies, [&] { return crowd.state_hash(); }},
            [&] { crowd.tick(scene.script(crowd.ticks())); });
    report_memory(state, bytes_before, zombies);
    state.counters["alive"] = crowd.alive();
}

}  // namespace

void tick_open(benchmark::State& state, std::uint32_t zombies) {
    tick_scene(state, scenes::open(zombies), zombies);
}

void tick_siege(benchmark::State& state, std::uint32_t zombies) {
    tick_scene(state, scenes::siege(zombies), zombies);
}

void tick_jam(benchmark::State& state, std::uint32_t zombies) {
    tick_scene(state, scenes::jam(zombies), zombies);
}

void tick_pile(benchmark::State& state, std::uint32_t zombies) {
    constexpr std::uint64_t piling_ticks = 600;
    tick_scene(state, scenes::pile(zombies), zombies, piling_ticks);
}

void tick_battle(benchmark::State& state, std::uint32_t zombies) {
    tick_scene(state, scenes::battle(zombies), zombies);
}

void tick_repulsion(benchmark::State& state, std::uint32_t zombies) {
    gpu::PassTimer timer(false);
    const std::size_t bytes_before = gpu::allocated_bytes();
    Repulsion points({.count = zombies}, timer);
    measure(state, timer, {warm_up_ticks, tick_bytes / 2 * zombies, [&] { return points.state_hash(); }},
            [&] { points.tick(); });
    report_memory(state, bytes_before, zombies);
}

}  // namespace shamble::bench
