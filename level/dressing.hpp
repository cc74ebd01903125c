#pragma once

#include <cstddef>
#include <cstdint>

#include "level/level.hpp"

namespace shamble {

enum class Dressing : std::uint8_t {
    solid,      ///< cars and dumpsters close the cells under them, but never a route
    keep_walls  ///< Level::walls stays as it is, so the crowd passes through every prop
};

// A level is dressed outwards from the player's start, until either of these is reached.
inline constexpr std::size_t most_dressing_props = 24'000;
inline constexpr int farthest_dressing = 1100;  ///< metres

/// Adds lamps, wrecked cars, street furniture, trees, things on the roofs and a camp fire by the player's
/// start, clear of the props that are there. A seed gives the same result on every machine.
void dress_level(Level& level, std::uint64_t seed, Dressing dressing = Dressing::solid);

/// Dresses a level that has neither props nor lights, such as an imported map, or that asks for it.
inline void dress_if_bare(Level& level, std::uint64_t seed, Dressing dressing) {
    if (level.properties.dress || (level.props.empty() && level.lights.empty())) {
        dress_level(level, seed, dressing);
    }
}

}  // namespace shamble
