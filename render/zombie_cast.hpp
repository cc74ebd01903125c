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
/// The same with all their bodies, of which a kind has several.
Wardrobe load_shipped_horde(std::vector<Character>& cast);
/// The same for one of zombie_kinds.
Wardrobe::Costume load_shipped_zombie(std::size_t kind, std::vector<Character>& cast);

/// Whether it was baked as those are. Any other that is worn recoloured only has its blue cloth dyed.
bool has_body_map(const Character& character);

/// Dresses a civilian, a pedestrian or a soldier by its kind's name, and leaves any other kind as it is. Its
/// bodies are appended to `cast` unless another kind wears them. Throws InputError.
void load_shipped_kind(std::size_t kind, std::string_view name, std::vector<Character>& cast,
                       Wardrobe& wardrobe);

}  // namespace shamble::render
