#pragma once

#include "game/game.hpp"
#include "game/last_runs.hpp"
#include "game/ui/screens.hpp"

namespace shamble::game {

/// Keeps what runs in a window leave behind: replays, checkpoints, scores and a saved siege. Trouble with
/// their files becomes one of the profile's notices.
class RunKeeper {
public:
    /// All three must outlive it.
    RunKeeper(const Options& options, const Game& game, store::Profile& profile);

    /// Just after a run has started.
    void begin();
    /// After each tick, with the controls that it had. Returns a run's summary once, a moment after its end.
    std::optional<ui::RunSummary> observe(const rules::Controls& controls);
    /// Saves a siege that is under way. If that fails it says so, and lets only a second try leave.
    bool may_leave();

    const store::Bookmark* bookmark() const { return bookmarks_.find(options_.level); }
    LastRuns& last_runs() { return last_runs_; }

private:
    /// Whether the run leaves a score or checkpoints.
    bool counts() const { return game_.played_by_person() && !game_.run().is_trial; }
    ui::RunSummary sum_up();

    const Options& options_;
    const Game& game_;
    store::Profile& profile_;
    store::Bookmarks bookmarks_;
    LastRuns last_runs_;
    bool has_ended_ = false;
    std::optional<ui::RunSummary> summary_;  ///< until it is due
    bool failed_to_save_ = false;
};

}  // namespace shamble::game
