#include <algorithm>
#include <cmath>

#include "core/random.hpp"
#include "level/level_defaults.hpp"
#include "level/wall_painter.hpp"
#include "scenes/fill.hpp"
#include "scenes/scene.hpp"

namespace shamble::scenes {
namespace {

/// Lengths are in metres, and multiples of the largest cell.
struct SiegeCity {
    float pitch = 32.0F;  ///< from one street to the next
    float street = 12.0F;
    float alley = 4.0F;
    float area_a_zombie = 0.8F;  ///< square metres of city, buildings included
    float most_cells_a_side = 2048.0F;
    float density = 3.0F;  ///< a square metre of street
    float clear_radius = 2.0F;
    float jam_density = 3.95F;  ///< rows that all but touch
    float jam_clear_radius = 0.6F;
    float beat = 12.0F;  ///< that the player walks either way along the middle street
    float pace = 2.0F;   ///< metres a second
};
constexpr SiegeCity siege_city;

Level city_for(std::uint64_t zombies, std::uint64_t seed) {
    const float wanted = std::sqrt(static_cast<float>(zombies) * siege_city.area_a_zombie);
    // An even number of blocks puts a crossing in the middle.
    const float most_pairs = std::floor(0.5F * (largest_world_side - siege_city.street) / siege_city.pitch);
    const int blocks =
        2 * static_cast<int>(std::clamp(std::ceil(0.5F * wanted / siege_city.pitch), 1.0F, most_pairs));
    const float side = static_cast<float>(blocks) * siege_city.pitch + siege_city.street;
    float cell_size = 1.0F;
    while (side / cell_size > siege_city.most_cells_a_side) {
        cell_size *= 2.0F;
    }

    Level level = open_level(glm::dvec2(side / cell_size), cell_size, "siege");
    level.name = "siege";
    level.player_start = glm::vec2(0.5F * side);
    level.spawn_areas = {{glm::vec2(0.0F), level.size()}};
    WallPainter painter(level);
    Random random(seed);
    for (int block = 0; block < blocks * blocks; ++block) {
        const glm::vec2 corner = glm::vec2(block % blocks, block / blocks) * siege_city.pitch;
        Rectangle building{corner + siege_city.street, corner + siege_city.pitch};
        painter.box(building.low, building.high, wall_steps(random.between(6.0F, 24.0F)));
        // Half of the blocks have an alley through them, one way or the other.
        if (const std::uint32_t axis = random.below(4); axis < 2) {
            building.low[axis] = building.centre()[axis] - 0.5F * siege_city.alley;
            building.high[axis] = building.low[axis] + siege_city.alley;
            painter.box(building.low, building.high, 0);
        }
    }
    return level;
}

glm::vec2 player_on_beat(glm::vec2 start, std::uint64_t tick) {
    constexpr auto leg = static_cast<std::int64_t>(siege_city.beat / siege_city.pace * sim::ticks_per_second);
    const auto phase = static_cast<std::int64_t>((tick + 3 * leg) % (4 * leg));
    const auto along = static_cast<float>(std::abs(phase - 2 * leg) - leg);
    return start + glm::vec2(along * siege_city.pace / sim::ticks_per_second, 0.0F);
}

/// A busy fight: a gun, blows, bombs, a flamethrower in bursts and now and then a freeze.
sim::Commands fight(glm::vec2 player, std::uint64_t tick, std::uint64_t seed) {
    Random random(seed ^ (tick << 20U));
    const glm::vec2 aim = glm::normalize(glm::vec2{random.between(0.1F, 1.0F), random.between(-1.0F, 1.0F)}) *
                          (tick / 120 % 2 == 0 ? 1.0F : -1.0F);
    sim::Commands commands{.player = player};
    if (tick % 6 == 0) {
        commands.rays = {{player, aim, 60.0F, {60, 2.0F}, tick % 24 == 0}};
        commands.noises = {{player, 40.0F}};
    }
    if (tick % 30 == 10) {
        commands.cones = {{{player, 2.0F, aim, 0.5F}, {50, 6.0F}}};
    }
    if (tick % 90 == 20) {
        commands.blasts = {{player + glm::vec2(10.0F * aim.x, 0.0F), 5.0F, {200, 12.0F}}};
    }
    if (tick % 240 >= 40 && tick % 240 < 100) {
        commands.fires = {{{player, 6.0F, aim, 0.9F}}};
    }
    if (tick % 300 == 110) {
        commands.freezes = {{{player, 5.0F, -aim, 0.7F}}};
    }
    return commands;
}

}  // namespace

Scene siege(std::uint64_t zombies, std::uint64_t seed) {
    Scene scene = besieged(city_for(zombies, seed), {.count = zombies,
                                                     .density = siege_city.density,
                                                     .clear_radius = siege_city.clear_radius,
                                                     .seed = seed});
    scene.definition.full_rate_range = sim::usual_full_rate_range;
    // Those who replace the dead come in along the southern street, as far as there is room in the crowd.
    const sim::Spawn reinforcements{.area = {glm::vec2(0.0F), {scene.level.size().x, siege_city.street}},
                                    .count = 64};
    scene.script = [start = scene.player, reinforcements, seed](std::uint64_t tick) {
        sim::Commands commands = fight(player_on_beat(start, tick), tick, seed);
        if (tick % 10 == 5) {
            commands.spawns = {reinforcements};
        }
        return commands;
    };
    return scene;
}

Scene jam(std::uint64_t zombies, std::uint64_t seed) {
    Scene scene = besieged(city_for(zombies, seed), {.count = zombies,
                                                     .density = siege_city.jam_density,
                                                     .clear_radius = siege_city.jam_clear_radius,
                                                     .seed = seed});
    scene.script = [player = scene.player](std::uint64_t /*tick*/) {
        return sim::Commands{.player = player};
    };
    return scene;
}

Scene pile(std::uint64_t zombies, std::uint64_t seed) {
    Scene scene = jam(zombies, seed);
    scene.definition.tuning = sim::preset("siege");
    scene.definition.tuning.more_kinds.clear();
    const Cell wall{
        .wall = wall_steps(4.0F), .blocks_walking = true, .blocks_sight = true, .climbable = true};
    const Level& level = scene.level;
    const int street = static_cast<int>(siege_city.street / level.cell_size);
    const int pitch = static_cast<int>(siege_city.pitch / level.cell_size);
    const int middle = level.cells.x / pitch / 2;
    for (int along = 0; along < 2 * middle; ++along) {
        const int ring = along < middle ? middle - 1 - along : along - middle;
        for (int across = middle - ring; ring % 2 == 0 && across <= middle + ring; ++across) {
            const glm::ivec2 first(along * pitch + street + 1, across * pitch);
            scene.built.push_back({first, {1, street}, wall});
            scene.built.push_back({{first.y, first.x}, {street, 1}, wall});
        }
    }
    return scene;
}

Scene battle(std::uint64_t zombies, std::uint64_t seed) {
    Scene scene = jam(zombies, seed);
    sim::Tuning& tuning = scene.definition.tuning = sim::preset("siege");
    tuning.more_kinds.clear();
    tuning.kinds[0].health = 2000;
    const sim::Kind rival = tuning.add_kind("rival", sim::Kind::walker);
    const sim::Kind gunner = tuning.add_kind("gunner", rival);
    tuning.more_kinds[0].side = tuning.more_kinds[1].side = 1;
    tuning.more_kinds[1].gun = {.range = 30.0F, .damage = 50, .seconds = 0.4F};
    int number = 0;
    for (sim::Spawn& spawn : scene.definition.horde) {
        const bool is_rival = static_cast<int>(spawn.area.low.y / siege_city.street) % 2 == 1;
        spawn.kind = !is_rival ? sim::Kind::walker : ++number % 8 == 0 ? gunner : rival;
        spawn.group = sim::no_group;
    }
    scene.script = [](std::uint64_t /*tick*/) { return sim::Commands{}; };
    return scene;
}

}  // namespace shamble::scenes
