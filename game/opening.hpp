#pragma once

#include "game/options.hpp"
#include "game/view/character_set.hpp"

namespace shamble::game {

/// What can be read, and refused, before there is a window or a GPU.
struct Opening {
    /// Both throw InputError.
    explicit Opening(const Options& options);
    /// A trial of a level that need not be saved. A story begins at `first_goal`, as if those before it were
    /// met, with the player at the level's start. It leaves no score, checkpoint or recording.
    Opening(const Options& options, Level ready, store::Mode mode, std::size_t first_goal = 0);

    std::optional<store::Recording> replay;
    store::RunSetup setup;  ///< without its number of zombies, unless it is a replay's
    Level level;
    view::CharacterSet character_set;
    bool trial = false;
    std::vector<std::string> notices;  ///< for the player
};

}  // namespace shamble::game
