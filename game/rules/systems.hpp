#pragma once

#include "game/rules/world.hpp"

namespace shamble::rules {

void move_player(World& world);

}  // namespace shamble::rules
