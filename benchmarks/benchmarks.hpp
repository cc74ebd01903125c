// What each benchmark times. docs/performance.md has their names and figures.
#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>

#include "render/quality.hpp"

namespace shamble::bench {

void tick_open(benchmark::State& state, std::uint32_t zombies);
void tick_siege(benchmark::State& state, std::uint32_t zombies);
void tick_repulsion(benchmark::State& state, std::uint32_t zombies);

void draw_crowd(benchmark::State& state, std::uint32_t zombies, render::CrowdDraw draw);
void frame_aerial(benchmark::State& state, std::uint32_t zombies);
void frame_street(benchmark::State& state, std::uint32_t zombies);

void limit_copy(benchmark::State& state);
void bake_default(benchmark::State& state);

}  // namespace shamble::bench
