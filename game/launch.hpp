#pragma once

#include "game/options.hpp"

namespace shamble::game {

/// Does what the command line asks, in a window or without. Throws InputError and DeviceError.
void launch(const Options& options);

}  // namespace shamble::game
