// Where the story's bot looks when no mark shows the way.
#pragma once

#include "game/rules/world.hpp"

namespace shamble::rules {

struct Lead {
    glm::vec2 place;
    std::optional<Entity> subject;
    bool is_quarry = false;  ///< zombies that the objective wants killed
};

/// The zombies on the minimap if they are wanted, and the people, doors and triggers that are untouched.
std::vector<Lead> leads_in(const World& world);

/// Quarry comes first, then what is not behind a door, and then the nearest. Unless `anywhere`, only those
/// near by count. Null if there is no way to any.
const Lead* easiest_of(const World& world, const std::vector<Lead>& leads, bool anywhere);

/// Whether the inventory would take any of it.
bool has_room_for(const World& world, const Supply& supply);

}  // namespace shamble::rules
