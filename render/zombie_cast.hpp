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

/// Dresses a civilian, a pedestrian or a soldier by its kind's name, and leaves any other kind as it is. The
/// character is appended to `cast` unless that has it. Throws InputError.
void load_shipped_kind(std::size_t kind, std::string_view name, std::vector<Character>& cast,
                       Wardrobe& wardrobe);

}  // namespace shamble::render
