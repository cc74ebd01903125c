#include "game/session.hpp"

#include <algorithm>
#include <random>

#include "content/city.hpp"
#include "content/dressing.hpp"
#include "content/level_file.hpp"
#include "core/file.hpp"
#include "gpu/device.hpp"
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
    for (glm::vec2 out(1.0F, 0.0F); spawns.size() < 4; out = rules::left_of(out)) {
        Rectangle side;
        side.include(player + clearing * (out - rules::left_of(out)));
        side.include(player + reach * (out + rules::left_of(out)));
        spawns.push_back({.area = side, .count = count / 4});
    }
    return spawns;
}

sim::CrowdDefinition crowd_for(const store::RunSetup& setup, const Level& level, Rectangle& overview) {
    if (setup.mode == store::Mode::sandbox) {
        scenes::Scene scene = scenes::sandbox(level, setup.zombies, setup.seed);
        overview = scene.horde;
        return std::move(scene.definition);
    }
    overview = {glm::max(level.player_start - overview_reach, 0.0F),
                glm::min(level.player_start + overview_reach, level.size())};
    sim::CrowdDefinition definition{.capacity = setup.zombies, .seed = setup.seed};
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

std::unique_ptr<rules::Script> script_for(const store::RunSetup& setup) {
    if (setup.mode == store::Mode::horde) {
        return rules::horde_script(setup.zombies);
    }
    return setup.mode == store::Mode::sandbox ? rules::sandbox_script() : rules::title_script();
}

}  // namespace

std::string default_level(store::Mode mode) {
    return mode == store::Mode::sandbox ? "town" : generated_city;
}

std::uint64_t fresh_seed() {
    return std::random_device()() % 1'000'000;
}

Level level_for(const store::RunSetup& setup) {
    if (setup.level == generated_city) {
        return generate_city(setup.seed);
    }
    Level level = load_level(setup.level, setup.cell_size);
    // The sandbox is for measuring, so its map keeps the very walls that it came with.
    dress_if_bare(level, setup.seed,
                  setup.mode == store::Mode::sandbox ? Dressing::keep_walls : Dressing::solid);
    return level;
}

void require_room(const Level& level, std::uint32_t zombies) {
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
    // A card's memory is a fair guide to its speed, and a driver that won't say is mostly of a built-in one.
    const std::size_t memory = gpu::allocated_bytes() + gpu::free_bytes().value_or(0);
    std::uint32_t zombies = memory > 5000 * mebibyte ? 500'000 : memory > 2500 * mebibyte ? 100'000 : 20'000;
    if (gpu::device().software) {
        zombies = mode == store::Mode::sandbox ? 5000 : 2000;
    }
    return std::min(zombies, room_in(level));
}

Session::Session(const store::RunSetup& setup, const Level& level, gpu::PassTimer& timer)
    : setup_(setup),
      crowd_(level, crowd_for(setup, level, overview_), timer),
      rules_(rules::World(level, setup.seed, setup.difficulty), script_for(setup)) {}

void Session::tick(const rules::Controls& controls) {
    events_ = crowd_.tick(rules_.tick(controls, events_));
}

std::uint64_t Session::kills() const {
    std::uint64_t kills = world().tally.kills;
    if (world().outcome == rules::Outcome::playing) {
        kills += events_.kills;
        for (const sim::Events& events : crowd_.pending_events()) {
            kills += events.kills;
        }
    }
    return kills;
}

}  // namespace shamble::game
