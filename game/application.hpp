#pragma once

#include "game/game.hpp"

namespace shamble::game {

/// Opens the window, and runs menus and games in it until it is closed or --ticks have run.
void run_in_window(const Options& options, Opening opening);

}  // namespace shamble::game
