#include "game/session.hpp"

#include <numeric>

#include "core/error.hpp"
#include "game/audio/sound.hpp"
#include "game/rules/systems.hpp"

namespace shamble::game {
namespace {

modes::CrowdSetup crowd_for(const modes::RunSetup& setup, const Level& level) {
    modes::CrowdSetup crowd = setup.mode->crowd(level, setup);
    const rules::VersionedTuning& versioned = rules::tuning_of_version(setup.rules_version);
    crowd.definition.full_rate_range = versioned.full_rate_range;
    crowd.definition.fresh_routes = versioned.fresh_routes;
    crowd.definition.settles = versioned.crowd_settles;
    crowd.definition.checks_walls = versioned.crowd_checks_walls;
    crowd.definition.lists_kills = versioned.drops_at_kills;
    return crowd;
}

/// Heights cost time in every tick, so where there is nothing to climb or break, corpses make no heaps
/// either.
sim::CrowdDefinition fitted_to(const rules::World& world, sim::CrowdDefinition definition) {
    definition.heights = definition.heights || world.follows_heights;
    if (!definition.heights) {
        definition.tuning.behaviour.corpse_volume = 0.0F;
    }
    return definition;
}

/// A level may name a sound that the game lacks, and that gets no entity.
Level with_known_sounds(Level level) {
    Story story = *level.story;
    std::erase_if(story.sounds, [](const SoundSource& source) { return !audio::sound_named(source.sound); });
    level.story = SharedStory(std::move(story));
    return level;
}

}  // namespace

Session::Session(const modes::RunSetup& setup, const Level& level, gpu::PassTimer& timer)
    : Session(setup, level, crowd_for(setup, level), timer) {}

Session::Session(const modes::RunSetup& setup, const Level& level, const modes::CrowdSetup& crowd,
                 gpu::PassTimer& timer)
    : overview_(crowd.overview),
      rules_(rules::World(with_known_sounds(level), setup.seed, setup.difficulty, setup.zombies,
                          setup.rules_version),
             setup.mode->script(setup)),
      crowd_(setup.saved ? sim::Crowd(world().terrain(), fitted_to(world(), crowd.definition), timer,
                                      *setup.saved->crowd, "the saved siege")
                         : sim::Crowd(world().terrain(), fitted_to(world(), crowd.definition), timer)) {
    if (setup.saved) {
        rules_.resume(*setup.saved);
        if (world().tick != crowd_.ticks()) {
            throw InputError("the saved siege is at tick {}, and its crowd at {}", world().tick,
                             crowd_.ticks());
        }
    }
}

rules::SavedSiege Session::save() const {
    rules::SavedSiege saved = rules::saved_siege(world(), events_);
    saved.crowd = std::make_shared<const std::string>(crowd_.save());
    return saved;
}

void Session::tick(const rules::Controls& controls) {
    events_ = crowd_.tick(rules_.tick(controls, events_));
}

std::uint32_t Session::zombies() const {
    const auto kinds = crowd_.alive_by_kind();
    return std::reduce(kinds.begin(), kinds.begin() + static_cast<int>(sim::Kind::civilian));
}

std::uint64_t Session::kills() const {
    std::uint64_t kills = world().stats.kills;
    if (world().outcome == rules::RunOutcome::playing) {
        kills += rules::zombies_killed(events_);
        for (const sim::Events& events : crowd_.pending_events()) {
            kills += rules::zombies_killed(events);
        }
    }
    return kills;
}

}  // namespace shamble::game
