#pragma once

#include "game/rules/world.hpp"
#include "scenes/scenery.hpp"

namespace shamble::view {

/// Adds the rubble that gathers along a barrier as it is clawed at, and is left where it broke.
void add_wreckage(const rules::World& world, glm::vec3 eye, const render::PropCharacters& props,
                  std::vector<render::Actor>& actors);

}  // namespace shamble::view
