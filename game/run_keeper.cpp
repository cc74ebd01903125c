#include "game/run_keeper.hpp"

#include <utility>

#include "core/user_folders.hpp"
#include "game/problem.hpp"

namespace shamble::game {
namespace {

constexpr int ticks_before_summary = rules::ticks_in(1.5F);

}  // namespace

RunKeeper::RunKeeper(const Options& options, const Game& game, store::Profile& profile)
    : options_(options),
      game_(game),
      profile_(profile),
      bookmarks_(data_folder(), profile.notices),
      last_runs_(data_folder() / "replays") {}

void RunKeeper::begin() {
    last_runs_.begin(game_.run());
    has_ended_ = failed_to_save_ = false;
    summary_.reset();
}

std::optional<ui::RunSummary> RunKeeper::observe(const rules::Controls& controls) {
    const rules::World& world = game_.world();
    last_runs_.add(controls, world);
    if (world.story_state.reached && counts() && world.has_event(rules::EventKind::checkpoint)) {
        bookmarks_.keep(game_.run().setup, game_.run().level, *world.story_state.reached);
    }
    if (world.outcome != rules::RunOutcome::playing && !std::exchange(has_ended_, true)) {
        summary_ = sum_up();
    }
    return world.tick >= world.stats.ticks_played + ticks_before_summary ? std::exchange(summary_, {})
                                                                         : std::nullopt;
}

ui::RunSummary RunKeeper::sum_up() {
    const rules::World& world = game_.world();
    const modes::RunSetup& setup = game_.run().setup;
    const store::Score score = store::Score::of(world, setup);
    if (counts() && setup.mode->has_checkpoints && score.won) {
        bookmarks_.forget(setup.level);
    }
    return {score,
            world.objective.text,
            world.stats.most_kills_a_tick,
            setup.seed,
            counts() && setup.mode->points != nullptr ? profile_.add_score(*setup.mode, score) : std::nullopt,
            world.siege,
            world.toolbox.history,
            world.toolbox.heads};
}

bool RunKeeper::may_leave() {
    if (!counts() || options_.save || !rules::can_be_saved(game_.world()) || failed_to_save_) {
        return true;
    }
    const std::string problem = problem_in([this] {
        std::error_code reported_by_the_write;
        std::filesystem::create_directories(data_folder(), reported_by_the_write);
        save_run(saved_run_file(), game_.run().setup, game_.run().level, game_.session());
    });
    failed_to_save_ = !problem.empty();
    if (failed_to_save_) {
        profile_.notices.push_back(problem + ". Leave again to go without saving.");
    }
    return !failed_to_save_;
}

}  // namespace shamble::game
