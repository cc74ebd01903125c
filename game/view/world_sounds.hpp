#pragma once

#include "game/audio/mixer.hpp"
#include "game/rules/world.hpp"

namespace shamble::view {

/// Plays what happened in the last tick.
void play_events(const rules::World& world, audio::Mixer& mixer);

/// Keeps the listener with the player, and the world's loops going for this frame.
void play_loops(const rules::World& world, audio::Mixer& mixer);

}  // namespace shamble::view
