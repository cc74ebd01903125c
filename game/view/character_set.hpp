#pragma once

#include <span>
#include <string>
#include <vector>

#include "content/character.hpp"
#include "game/rules/weapons/weapon_table.hpp"
#include "scenes/scenery.hpp"

namespace shamble::view {

/// A character with what it takes to pose it.
struct AnimatedCharacter {
    AnimatedCharacter(const std::vector<Character>& characters, std::uint32_t index);

    std::uint32_t character;
    float idle_seconds;
    float walk_stride;  ///< metres a loop
    float run_stride;
};
/// By Person::model.
using PeopleCharacters = std::map<std::string, AnimatedCharacter, std::less<>>;

/// The player with each thing that they can hold.
struct PlayerCharacters {
    std::uint32_t with_bat = 0;
    std::uint32_t empty_handed = 0;
    std::array<std::uint32_t, rules::weapon_count> with_weapon{};
};

/// The baked characters that a game draws.
struct CharacterSet {
    std::vector<Character> characters;
    render::Wardrobe wardrobe;
    PlayerCharacters survivor;
    std::optional<PlayerCharacters> patient;  ///< for a story that needs it; their walk is a limp
    render::PropCharacters props;
    PeopleCharacters people;
    std::string folder;           ///< of the level
    bool dresses_people = false;  ///< the wardrobe has civilians and soldiers
};

/// Whether its story makes the player limp, who is then drawn as a patient from its start.
bool needs_patient(const Level& level);

/// The shipped characters, except where a choice such as "fox.imp" or "brute=bear.imp" replaces them.
/// It has every shipped prop, and the level's own props and people. Throws InputError.
CharacterSet load_character_set(std::span<const std::string> choices, const Level& level,
                                bool crowd_has_people = false);

}  // namespace shamble::view
