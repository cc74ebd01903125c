#pragma once

#include "app/window.hpp"
#include "game/game.hpp"

namespace shamble::game {

enum class WindowExit : std::uint8_t { quit, editor };

/// Runs menus and games in the window until it is closed, --ticks have run or the player asks for the editor.
/// Throws InputError or DeviceError if the first run can't begin.
WindowExit run_in_window(app::Window& window, const Options& options, PreparedRun first);

}  // namespace shamble::game
