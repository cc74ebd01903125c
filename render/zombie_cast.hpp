#pragma once

#include <vector>

#include "content/character.hpp"
#include "render/frame.hpp"

namespace shamble::render {

/// Appends the walker, the runner and the brute that the build baked to `cast`. Throws InputError.
Wardrobe load_shipped_zombies(std::vector<Character>& cast);

}  // namespace shamble::render
