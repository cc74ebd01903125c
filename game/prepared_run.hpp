// From what the user asked for to a run that Game can start. Each function throws InputError, and all but
// the last two work before there is a window or a GPU.
#pragma once

#include "game/options.hpp"
#include "game/recorder.hpp"
#include "game/store/bookmarks.hpp"
#include "game/store/profile.hpp"
#include "game/view/character_set.hpp"

namespace shamble::game {

struct PreparedRun {
    modes::RunSetup setup;              ///< `apply_choices` completes it
    Level level;                        ///< dressed
    std::shared_ptr<const Level> town;  ///< for Options::town
    std::optional<Replay> replay;
    /// Those of a first run, read early so that a bad file is refused before a window opens.
    std::optional<view::CharacterSet> characters;
    rules::Checkpoint beginning;       ///< where it starts again after a win
    bool is_resumed = false;           ///< from a bookmark, whose difficulty it keeps
    bool is_trial = false;             ///< of the editor's level; it leaves no score or checkpoint
    std::vector<std::string> notices;  ///< for the player
};

/// The one that the command line asks for.
PreparedRun first_run(const Options& options);
/// Without a seed it takes that of --seed, or else a fresh one.
PreparedRun new_run(const Options& options, const modes::Mode& mode, std::optional<std::uint64_t> seed = {},
                    const osm::Progress& progress = {});
PreparedRun resumed_run(const Options& options, const store::Bookmark& bookmark);
/// Where the menu saves a siege.
std::filesystem::path saved_run_file();
PreparedRun loaded_run(const std::filesystem::path& file);
/// A replay that was chosen in the menu.
PreparedRun watched_run(const std::filesystem::path& file);
/// Of a level that need not be saved. A story begins at `first_goal`, as if those before it were met, with
/// the player at the level's start.
PreparedRun trial_run(const Options& options, Level level, const modes::Mode& mode, std::size_t first_goal);

/// The same run again, after it has come to `world`; one that was not won, from its last checkpoint.
PreparedRun repeated(PreparedRun run, const rules::World& world);

/// For the current device.
modes::HordeSizes horde_sizes(const Options& options, const modes::Mode& mode, const Level& level,
                              bool is_trial = false);
/// Sets the difficulty and the horde's size of any run but a replay or a saved one, and fits the level to
/// them. A size that is too large for the level is cut, with a notice.
void apply_choices(PreparedRun& run, const Options& options, const store::PlayerSettings& settings);

}  // namespace shamble::game
