// Where the bot looks when no mark shows the way.
#pragma once

#include "game/rules/world.hpp"

namespace shamble::rules {

struct SearchTarget {
    glm::vec2 place;
    std::optional<Entity> subject;
    bool is_zombies = false;  ///< zombies that the objective wants killed
};

/// The zombies on the minimap if they are wanted, and the people, doors and triggers that are untouched.
std::vector<SearchTarget> search_targets(const World& world);

/// Zombies come first, then what is not behind a door, and then the nearest. Unless `anywhere`, only those
/// near by count. Null if there is no way to any.
const SearchTarget* easiest_of(const World& world, const std::vector<SearchTarget>& targets, bool anywhere);

/// Whether the inventory would take any of it.
bool has_room_for(const World& world, const Supply& supply);

}  // namespace shamble::rules
