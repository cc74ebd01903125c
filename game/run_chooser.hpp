#pragma once

#include "game/opening.hpp"
#include "game/store/bookmarks.hpp"
#include "game/store/profile.hpp"

namespace shamble::game {

/// Makes the setups of a window's runs from the command line, the settings and the device.
class RunChooser {
public:
    /// `options` and `settings` must outlive it.
    RunChooser(const Options& options, const store::PlayerSettings& settings, const Opening& opening);

    /// `at_hand` is the level that is loaded. Each throws InputError for a level that it has to read and
    /// can't.
    store::RunSetup first(const Level& at_hand) const;
    store::RunSetup fresh(store::Mode mode, std::uint64_t seed, const Level& at_hand) const;
    store::RunSetup continuing(const store::Bookmark& bookmark, std::vector<std::string>& notices) const;
    /// The same run again; a story that was not won, from its last checkpoint.
    store::RunSetup again(store::RunSetup setup, const rules::World& world) const;

    std::uint32_t largest_horde(const Level& at_hand) const;

private:
    /// For a story or a horde run.
    std::uint32_t horde_for(store::Mode mode, const Level& level) const;

    const Options& options_;
    const store::PlayerSettings& settings_;
    store::RunSetup first_;
    bool trial_;
};

}  // namespace shamble::game
