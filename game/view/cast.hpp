#pragma once

#include <span>
#include <string>
#include <vector>

#include "content/character.hpp"
#include "render/frame.hpp"

namespace shamble::view {

/// The baked characters that a game draws.
struct Cast {
    std::vector<Character> characters;
    render::Wardrobe wardrobe;
    std::uint32_t survivor = 0;
};

/// The shipped characters, except where a choice such as "fox.imp" or "brute=bear.imp" replaces them.
/// Throws InputError.
Cast load_cast(std::span<const std::string> choices);

}  // namespace shamble::view
