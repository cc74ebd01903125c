// What each benchmark times. docs/performance.md has their names and figures.
#pragma once

#include <benchmark/benchmark.h>

#include <array>
#include <cstdint>
#include <glm/glm.hpp>
#include <string_view>

#include "render/quality.hpp"

namespace shamble::bench {

/// In the order of render::QualityLevel. A benchmark's quality is never automatic.
inline constexpr std::array<std::string_view, 4> quality_names{"", "low", "medium", "high"};

/// What the command line sets for all the benchmarks.
struct Settings {
    render::QualityLevel quality = render::QualityLevel::high;
    glm::ivec2 size{1920, 1080};
    bool counts_work = false;
};
inline Settings settings;

void tick_open(benchmark::State& state, std::uint32_t zombies);
void tick_siege(benchmark::State& state, std::uint32_t zombies);
void tick_jam(benchmark::State& state, std::uint32_t zombies);
void tick_pile(benchmark::State& state, std::uint32_t zombies);
void tick_battle(benchmark::State& state, std::uint32_t zombies);
void tick_repulsion(benchmark::State& state, std::uint32_t zombies);

void draw_crowd(benchmark::State& state, std::uint32_t zombies, render::CrowdDraw draw);
void frame_aerial(benchmark::State& state, std::uint32_t zombies);
void frame_street(benchmark::State& state, std::uint32_t zombies);
void frame_crush(benchmark::State& state, std::uint32_t zombies);
void frame_rooftop(benchmark::State& state, std::uint32_t zombies);

/// Its grid has 16-bit links, and room for four squares an agent.
inline constexpr std::uint32_t most_detour_agents = 65'535 / 4;
enum class Avoidance : std::uint8_t { on, off };
void peer_detour(benchmark::State& state, std::uint32_t zombies, Avoidance avoidance);

void limit_copy(benchmark::State& state);
/// Bytes a second that limit_copy's copy reads and writes. The first call measures them.
double copy_bandwidth();

void bake_default(benchmark::State& state);

}  // namespace shamble::bench
