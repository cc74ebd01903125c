#include "game/session.hpp"

#include <algorithm>
#include <random>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/geometry.hpp"
#include "game/audio/sound.hpp"
#include "game/rules/story/systems.hpp"
#include "gpu/device.hpp"
#include "level/city.hpp"
#include "level/dressing.hpp"
#include "level/level_file.hpp"
#include "level/plan/plan_file.hpp"
#include "level/plan/problems.hpp"
#include "scenes/scene.hpp"

namespace shamble::game {
namespace {

constexpr const char* generated_city = "city";
constexpr float overview_reach = 60.0F;  ///< metres round the start, where there is no horde yet

/// Zombies who stand about, on the four sides of a clearing round the player.
std::vector<sim::Spawn> bystanders(glm::vec2 player, std::uint32_t count) {
    constexpr float clearing = 8.0F;
    constexpr float reach = 30.0F;
    std::vector<sim::Spawn> spawns;
    for (glm::vec2 out(1.0F, 0.0F); spawns.size() < 4; out = left_of(out)) {
        Rectangle side;
        side.include(player + clearing * (out - left_of(out)));
        side.include(player + reach * (out + left_of(out)));
        spawns.push_back({.area = side, .count = count / 4});
    }
    return spawns;
}

sim::CrowdDefinition crowd_of_mode(const store::RunSetup& setup, const Level& level, Rectangle& overview) {
    if (setup.mode == store::Mode::sandbox) {
        scenes::Scene scene = scenes::sandbox(level, setup.zombies, setup.seed);
        overview = scene.horde;
        return std::move(scene.definition);
    }
    overview = {glm::max(level.player_start - overview_reach, 0.0F),
                glm::min(level.player_start + overview_reach, level.size())};
    sim::CrowdDefinition definition{.capacity = setup.zombies, .seed = setup.seed};
    if (setup.mode == store::Mode::story) {
        definition.capacity =
            std::min<std::uint64_t>(rules::zombies_in(*level.story, setup.zombies), sim::most_zombies);
    }
    if (setup.mode == store::Mode::title) {
        definition.chasing = false;
        definition.horde = bystanders(level.player_start, setup.zombies);
    } else {
        const rules::DifficultyTuning& difficulty = rules::row(rules::difficulties, setup.difficulty);
        definition.tuning.behaviour.bite_seconds = difficulty.bite_seconds;
        for (sim::KindTuning& kind : definition.tuning.kinds) {
            kind.speed *= difficulty.zombie_speed;
        }
    }
    return definition;
}

sim::CrowdDefinition crowd_for(const store::RunSetup& setup, const Level& level, Rectangle& overview) {
    sim::CrowdDefinition definition = crowd_of_mode(setup, level, overview);
    definition.full_rate_range = rules::tuning_of_version(setup.rules_version).full_rate_range;
    return definition;
}

std::unique_ptr<rules::Script> script_for(const store::RunSetup& setup) {
    if (setup.mode == store::Mode::horde) {
        return rules::horde_script(setup.zombies);
    }
    if (setup.mode == store::Mode::story) {
        return rules::story_script(setup.start);
    }
    return setup.mode == store::Mode::sandbox ? rules::sandbox_script() : rules::title_script();
}

/// A level may name a sound that the game lacks, and that gets no entity.
Level with_known_sounds(Level level) {
    Story story = *level.story;
    std::erase_if(story.sounds, [](const SoundSource& source) { return !audio::sound_named(source.sound); });
    level.story = SharedStory(std::move(story));
    return level;
}

void require_playable_story(const store::RunSetup& setup, const Level& level) {
    if (level.story->goals.empty()) {
        throw InputError(
            "{} has no objectives, so it has no story to play; try --mode horde, or add some with --edit",
            setup.level);
    }
    const std::vector<Problem> problems =
        find_problems(load_plan(setup.level).plan, level,
                      [](std::string_view name) { return audio::sound_named(name).has_value(); });
    if (const auto faults = std::ranges::count_if(problems, &Problem::fatal); faults > 0) {
        throw InputError("{}: {}: {}{}", setup.level, problems.front().path(), problems.front().cause,
                         faults > 1 ? fmt::format(" (--edit lists this and {} more)", faults - 1) : "");
    }
}

}  // namespace

std::string default_level(store::Mode mode) {
    return mode == store::Mode::sandbox ? "town" : mode == store::Mode::story ? "hospital" : generated_city;
}

std::uint64_t fresh_seed() {
    return std::random_device()() % 1'000'000;
}

Level level_for(const store::RunSetup& setup, std::vector<std::string>* warnings) {
    std::vector<std::string> unasked;
    const bool generated = setup.level == generated_city;
    Level level = generated
                      ? generate_city(setup.seed)
                      : load_level(setup.level, setup.cell_size, warnings != nullptr ? *warnings : unasked);
    if (setup.mode == store::Mode::story) {
        require_playable_story(setup, level);
    }
    dress_for(setup, level);
    return level;
}

void dress_for(const store::RunSetup& setup, Level& level) {
    if (setup.mode != store::Mode::story && level.story->doors.empty() &&
        std::ranges::none_of(level.ground, &GroundPatch::indoors)) {
        // The sandbox is for measuring, so its map keeps the very walls that it came with.
        dress_if_bare(level, setup.seed,
                      setup.mode == store::Mode::sandbox ? Dressing::keep_walls : Dressing::solid);
    }
}

void require_room(store::Mode mode, const Level& level, std::uint32_t zombies) {
    if (mode == store::Mode::story) {
        if (const std::optional<std::uint32_t> room = rules::horde_room(*level.story);
            room && zombies > *room) {
            throw InputError("{}: the story's waves have room for a horde of at most {}, not {}", level.name,
                             *room, zombies);
        }
        return;
    }
    // The exact answer takes a trial packing, so it is sought only where there is doubt.
    if (zombies > room_in(level) / 4) {
        scenes::sandbox(level, zombies);
    }
}

std::uint32_t room_in(const Level& level) {
    const float open_area =
        static_cast<float>(std::ranges::count(level.walls, 0)) * level.cell_size * level.cell_size;
    float spawn_area = level.spawn_areas.empty() ? open_area : 0.0F;
    for (const Rectangle& area : level.spawn_areas) {
        spawn_area += area.size().x * area.size().y;
    }
    return static_cast<std::uint32_t>(std::min(open_area, spawn_area));
}

std::uint32_t suitable_horde(store::Mode mode, const Level& level) {
    // A card's memory is a fair guide to its speed. Main memory is no guide to a built-in GPU's.
    const std::size_t memory =
        gpu::shares_main_memory() ? 0 : gpu::allocated_bytes() + gpu::free_bytes().value_or(0);
    std::uint32_t zombies = memory > 5000 * mebibyte ? 500'000 : memory > 2500 * mebibyte ? 100'000 : 20'000;
    if (gpu::device().software) {
        zombies = mode == store::Mode::sandbox || mode == store::Mode::story ? 5000 : 2000;
    }
    if (mode == store::Mode::story) {
        return std::min(zombies, rules::horde_room(*level.story).value_or(0) / 2);
    }
    return std::min(zombies, room_in(level));
}

Session::Session(const store::RunSetup& setup, const Level& level, gpu::PassTimer& timer)
    : setup_(setup),
      crowd_(level.terrain(rules::tuning_of_version(setup.rules_version).props_block_sight),
             crowd_for(setup, level, overview_), timer),
      rules_(rules::World(with_known_sounds(level), setup.seed, setup.difficulty, setup.zombies,
                          setup.rules_version),
             script_for(setup)) {}

void Session::tick(const rules::Controls& controls) {
    events_ = crowd_.tick(rules_.tick(controls, events_));
}

std::uint64_t Session::kills() const {
    std::uint64_t kills = world().stats.kills;
    if (world().outcome == rules::RunOutcome::playing) {
        kills += events_.kills;
        for (const sim::Events& events : crowd_.pending_events()) {
            kills += events.kills;
        }
    }
    return kills;
}

}  // namespace shamble::game
