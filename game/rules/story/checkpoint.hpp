#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/rules/heading.hpp"
#include "game/rules/tuning.hpp"
#include "game/rules/weapons/weapon_table.hpp"
#include "level/story/story.hpp"

namespace shamble::rules {

/// Cells that the horde has broken.
struct BrokenCells {
    glm::ivec2 first_cell{0};
    glm::ivec2 cells{1};
    std::uint8_t floor = 0;  ///< that is left, as in Cell

    bool operator==(const BrokenCells&) const = default;
};

/// What the player has, and has done. Numbers name a story's parts by their places in its lists.
struct Progress {
    struct Whereabouts {
        glm::vec2 position{0.0F};
        bool met = false;
        bool following = false;

        bool operator==(const Whereabouts&) const = default;
    };

    float health = 100.0F;
    Gait gait = Gait::fit;
    bool bat = false;
    Weapon weapon = Weapon::gun;
    std::array<std::optional<int>, weapon_count> ammunition{};
    int medkits = 0;
    std::vector<std::string> keys;
    std::vector<std::size_t> open_doors;
    std::vector<std::size_t> taken;    ///< supplies
    std::vector<std::size_t> entered;  ///< triggers
    std::vector<std::size_t> waves;    ///< that are still to come
    std::vector<Whereabouts> people;
    std::uint64_t kills = 0;
    std::uint64_t ticks = 0;
    std::vector<BrokenCells> breaches;

    bool operator==(const Progress&) const = default;
};

/// A point from which a story can be played: the moment before an objective begins.
struct Checkpoint {
    std::size_t goal = 0;
    std::optional<glm::vec2> place;  ///< by default where the objective before it ends
    Heading heading = quarter_turn;
    std::optional<Progress> progress;  ///< by default what the objectives before it bring

    bool operator==(const Checkpoint&) const = default;
};

}  // namespace shamble::rules
