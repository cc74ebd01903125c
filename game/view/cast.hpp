#pragma once

#include <span>
#include <string>
#include <vector>

#include "content/character.hpp"
#include "game/rules/tuning.hpp"
#include "render/scenery.hpp"

namespace shamble::view {

/// The baked characters that a game draws.
struct Cast {
    std::vector<Character> characters;
    render::Wardrobe wardrobe;
    std::uint32_t with_bat = 0;                                    ///< the survivor
    std::array<std::uint32_t, rules::weapon_count> with_weapon{};  ///< likewise
    render::PropCharacters props;
};

/// The shipped characters, except where a choice such as "fox.imp" or "brute=bear.imp" replaces them.
/// It has every shipped prop, and the level's own. Throws InputError.
Cast load_cast(std::span<const std::string> choices, const Level& level);

}  // namespace shamble::view
