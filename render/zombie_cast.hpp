#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "content/character.hpp"
#include "render/frame.hpp"

namespace shamble::render {

/// In the order of Wardrobe::kinds. Each is also the name of a shipped character.
inline constexpr std::array<std::string_view, 3> zombie_kinds{"walker", "runner", "brute"};

/// Appends the walker, the runner and the brute that the build baked to `cast`. Throws InputError.
Wardrobe load_shipped_zombies(std::vector<Character>& cast);

}  // namespace shamble::render
