#include "game/run_chooser.hpp"

#include "game/rules/story/systems.hpp"
#include "game/session.hpp"

namespace shamble::game {
namespace {

constexpr std::uint32_t title_zombies = 160;

}  // namespace

RunChooser::RunChooser(const Options& options, const store::PlayerSettings& settings, const Opening& opening)
    : options_(options), settings_(settings), first_(opening.setup), trial_(opening.trial) {}

store::RunSetup RunChooser::first(const Level& at_hand) const {
    store::RunSetup setup = first_;
    if (options_.replay && !trial_) {
        return setup;
    }
    if (trial_ || !options_.resume) {
        setup.difficulty = settings_.difficulty;
    }
    const std::uint32_t suitable = suitable_horde(setup.mode, at_hand);
    setup.zombies = setup.mode == store::Mode::title     ? std::min(title_zombies, suitable)
                    : setup.mode == store::Mode::sandbox ? options_.zombies.value_or(suitable)
                                                         : horde_for(setup.mode, at_hand);
    return setup;
}

store::RunSetup RunChooser::fresh(store::Mode mode, std::uint64_t seed, const Level& at_hand) const {
    store::RunSetup setup{mode,
                          options_.level.value_or(default_level(mode)),
                          options_.cell_size,
                          0,
                          seed,
                          settings_.difficulty};
    if (mode == store::Mode::title) {
        setup.zombies = std::min(title_zombies, suitable_horde(mode, at_hand));
    } else if (mode == store::Mode::horde) {
        setup.zombies = horde_for(mode, at_hand);
    } else if (mode == store::Mode::story) {
        setup.zombies = horde_for(mode, level_for(setup));
    } else {
        setup.zombies = options_.zombies ? *options_.zombies : suitable_horde(mode, level_for(setup));
    }
    return setup;
}

store::RunSetup RunChooser::continuing(const store::Bookmark& bookmark,
                                       std::vector<std::string>& notices) const {
    store::RunSetup setup{
        store::Mode::story, bookmark.level, options_.cell_size, 0, options_.seed.value_or(fresh_seed()),
        bookmark.difficulty};
    const Level level = level_for(setup);
    setup.zombies = horde_for(setup.mode, level);
    setup.start = bookmark.start_in(level, notices);
    return setup;
}

store::RunSetup RunChooser::again(store::RunSetup setup, const rules::World& world) const {
    if (options_.replay && setup == first_) {
        return setup;
    }
    if (world.outcome != rules::RunOutcome::won) {
        setup.start = world.story_state.reached.value_or(setup.start);
    } else {
        setup.start = trial_ ? first_.start : rules::Checkpoint{};
    }
    return setup;
}

std::uint32_t RunChooser::largest_horde(const Level& at_hand) const {
    return std::max(3 * room_in(at_hand), options_.zombies.value_or(0));
}

std::uint32_t RunChooser::horde_for(store::Mode mode, const Level& level) const {
    const bool asked_for = options_.zombies && settings_.zombies == options_.zombies;
    const std::uint32_t wanted = settings_.zombies.value_or(suitable_horde(mode, level));
    if (mode == store::Mode::story) {
        return std::min(wanted, rules::horde_room(*level.story).value_or(0));
    }
    return asked_for ? wanted : std::min(wanted, largest_horde(level));
}

}  // namespace shamble::game
