#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "game/rules/controls.hpp"
#include "game/rules/entities.hpp"
#include "level/quarter.hpp"

namespace shamble::rules {

/// Who is alive.
struct HeadCount {
    std::uint32_t zombies = 0;
    std::uint32_t civilians = 0;
    std::uint32_t soldiers = 0;
    std::uint32_t saved = 0;  ///< civilians who have been flown out

    bool operator==(const HeadCount&) const = default;
};

/// The defences that one tick told the crowd of, in the commands' order.
struct AskedOfCrowd {
    std::uint64_t tick = 0;
    std::vector<Entity> aiming;
    std::vector<Entity> bitten;
};

/// What a mode with tools keeps.
struct Toolbox {
    std::span<const Tool> tools;     ///< in the toolbar's order; empty in a mode without any
    std::optional<double> supplies;  ///< what there is to spend; without, everything is free
    float growth = 1.0F;             ///< the siege_growth, by which defences are stronger and more
    glm::vec2 heart{0.0F};           ///< what barricades and guns turn their backs on
    std::vector<Gateway> gateways;   ///< to which a gate snaps
    std::uint32_t capacity = 0;      ///< of the crowd
    std::array<int, tool_count> bought{};
    std::deque<AskedOfCrowd> asked;

    HeadCount heads;
    std::vector<HeadCount> history;  ///< one for each second played
};

/// One part of the horde, which waits in sight until its turn. Its ids follow those of the part before.
struct Assault {
    std::uint32_t end_id = 0;  ///< one past its last
    int release_tick = 0;
    int arrival_tick = 0;
    glm::vec2 from{0.0F};

    bool operator==(const Assault&) const = default;
};

/// How a siege stands.
struct SiegeState {
    std::vector<Assault> plan;
    std::uint32_t first_civilian = 0;  ///< their ids
    std::uint32_t end_civilian = 0;
    std::uint32_t seats = 0;  ///< that are left on the flight that is down
    int boarding_ticks = 0;   ///< of the player
    bool outer_breached = false;
    bool inner_breached = false;

    std::uint32_t horde = 0;      ///< at the start
    std::uint32_t civilians = 0;  ///< likewise
    int assaults = 0;             ///< in all; RunStats::wave counts those that have begun
    /// While the next assault is on its way: where it comes from, and the ticks until it is at the walls.
    std::optional<glm::vec2> threat;
    std::optional<int> ticks_to_assault;
    int ticks_to_last_flight = 0;
    std::uint32_t inside = 0;  ///< zombies within the outer line
    float overrun = 0.0F;      ///< of the landing place; at 1 the siege is lost
    /// The seconds at which a gate fell, or the horde got within a line.
    std::vector<int> breaches;
    float highest_pile = 0.0F;  ///< metres above the street at which a zombie stood on others
    std::optional<Entity> helicopter;
    std::optional<int>
        lift_off;  ///< ticks since the last flight left with the player; it goes on after the end

    std::uint32_t lost(const HeadCount& heads) const { return civilians - heads.civilians - heads.saved; }
};

}  // namespace shamble::rules
