#pragma once

#include <optional>
#include <string>

#include "core/geometry.hpp"

namespace shamble {

/// What is held in a siege. The boxes are the outer faces of its two lines of defence. Civilians start on the
/// street within `outer`, and are flown out from Level::rescue, within `inner`.
struct Quarter {
    Rectangle outer;
    Rectangle inner;
    bool has_walls = false;  ///< the level's own walls are the defences; otherwise `fortify` raises them

    bool operator==(const Quarter&) const = default;
};

/// What a level's file says of the level as a whole. A Plan hands it to its Level as it is, so a member that
/// is added here and listed in level/plan/plan_fields.cpp is saved, hashed, edited and undone.
struct LevelProperties {
    std::string name;  ///< may be empty, unlike Level::name
    std::optional<Quarter> quarter;
    std::string credit;  ///< whose work it is; it shows in the game, and in every picture and film
    bool dress = false;  ///< a game adds lamps, cars and clutter to it although it has props

    bool operator==(const LevelProperties&) const = default;
};

}  // namespace shamble
