// How what the tools have put down is drawn.
#pragma once

#include "game/rules/siege/tools.hpp"
#include "scenes/scenery.hpp"

namespace shamble::view {

/// Adds every defence, and the headlights of a truck that is being driven.
void add_defences(const rules::World& world, float tick_blend, const render::PropCharacters& props,
                  std::vector<render::Actor>& actors, std::vector<render::Light>& lights);

/// Adds what a click would build, if anything.
void add_ghost(const rules::Placement& placement, const render::PropCharacters& props,
               std::vector<render::Actor>& actors);

}  // namespace shamble::view
