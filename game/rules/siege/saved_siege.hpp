#pragma once

#include <memory>

#include "game/rules/world.hpp"

namespace shamble::rules {

/// The rules' part of a siege that was left half way. What lasts only moments, such as a bomb in the air or
/// burning ground, is not kept.
struct SavedSiege {
    struct PlacedDefence {
        glm::vec3 position{0.0F};
        Heading heading = 0;
        Defence defence;
        bool closed = false;  ///< the cells of a gate or a barricade
    };
    struct PlacedPickup {
        glm::vec3 position{0.0F};
        Pickup pickup;
    };

    Checkpoint player;  ///< with the doors, the breaches, the kills and the ticks
    std::vector<std::string> upgrades;
    std::vector<std::string> offer;
    int offers_owed = 0;
    std::vector<std::size_t> exploded;  ///< of Level::props
    std::vector<PlacedDefence> defences;
    std::vector<PlacedPickup> pickups;
    double supplies = 0.0;
    std::array<int, tool_count> bought{};
    HeadCount heads;
    std::vector<HeadCount> history;
    SiegeState state;
    std::shared_ptr<const std::string> crowd;  ///< of sim::Crowd::save
};

/// Whether it is a siege that is under way.
bool can_be_saved(const World& world);

/// All but the crowd. `unread` are the events that the rules were to get next.
SavedSiege saved_siege(World world, const sim::Events& unread);

/// For a world whose script has just begun, on the same level. The crowd needs none of its commands. Throws
/// InputError for what that level can't have.
void resume_siege(World& world, const SavedSiege& saved);

}  // namespace shamble::rules
