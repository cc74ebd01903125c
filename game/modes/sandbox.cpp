// The sandbox: the whole horde is there at once, and the player has every weapon without limit and can't die.
// Every tool is free.
#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "game/modes/modes.hpp"
#include "game/rules/siege/systems.hpp"
#include "game/rules/systems.hpp"
#include "scenes/masses.hpp"
#include "scenes/scene.hpp"

namespace shamble::modes {
namespace {

using namespace rules;

constexpr std::array sandbox_tools{Tool::zombies,    Tool::civilians,   Tool::soldiers, Tool::outbreak,
                                   Tool::gate,       Tool::barricade,   Tool::turret,   Tool::fire_trap,
                                   Tool::lure,       Tool::mounted_gun, Tool::tanker,   Tool::truck,
                                   Tool::air_strike, Tool::remove};
constexpr float civilian_density = 0.15F;  ///< a square metre of the level, walls included

/// By which its tools are sized.
std::uint32_t scale_of(const RunSetup& setup) {
    constexpr std::uint32_t least = 10'000;
    return std::max(setup.zombies + setup.civilians, least);
}

/// With room to paint more.
std::uint32_t sandbox_capacity(const RunSetup& setup) {
    constexpr std::uint32_t least_room = 10'000;
    const std::uint32_t at_first = setup.zombies + setup.civilians;
    return std::max(std::min(at_first + least_room + at_first / 16, sim::most_zombies), at_first);
}

class SandboxScript : public Script {
public:
    explicit SandboxScript(RunSetup setup) : setup_(std::move(setup)) {}

    void begin(World& world) override {
        besiege(world);
        world.own<Health>().immortal = true;
        world.own<Inventory>().endless = true;
        std::fill_n(world.own<Inventory>().ammunition.begin(), world.available_weapons.size(), 1);
        if (world.versioned.sandbox_has_tools) {
            open_toolbox(world, sandbox_tools, scale_of(setup_), sandbox_capacity(setup_));
            world.toolbox.heads = {setup_.zombies, setup_.civilians};
        }
    }

    void update(World& world) override {
        world.toolbox.heart = world.own<Place>().ground();
        // They were set down in the player's group, and so only where a way leads to the others.
        if (world.tick == 0 && setup_.civilians > 0) {
            world.commands.orders.push_back({sim::no_group});
        }
    }

private:
    RunSetup setup_;
};

/// From 0 to 1: how much stands round a place.
float built_up_at(const Level& level, glm::vec2 point) {
    constexpr int reach = 3;        // strides
    constexpr float stride = 8.0F;  // metres
    constexpr float lowest_house = 2.5F;
    constexpr float built_in_a_town = 12.0F;  // of the places that are tried
    float built = 0.0F;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const glm::ivec2 cell = level.cell_at(point + stride * glm::vec2(x, y));
            built += level.contains(cell) &&
                             wall_height_step * static_cast<float>(level.walls[level.index_of(cell)]) >=
                                 lowest_house
                         ? 1.0F
                         : 0.0F;
        }
    }
    return std::min(built / built_in_a_town, 1.0F);
}

/// In a real town, they are where its buildings are.
std::vector<sim::Spawn> civilians_by_buildings(const Level& level, std::uint32_t count) {
    constexpr float density = 0.3F;  // a square metre of street
    constexpr float tile_side = 8.0F;
    scenes::GatheringGround ground(level, {level.player_start, level.player_start}, 0.0F, tile_side);
    std::vector<sim::Spawn> spawns = ground.spread(
        level.player_start, count, density, [&level](glm::vec2 point) { return built_up_at(level, point); });
    std::erase_if(spawns, [](const sim::Spawn& spawn) { return spawn.count == 0; });
    for (sim::Spawn& spawn : spawns) {
        spawn.kind = sim::Kind::civilian;
        spawn.chasing = false;
    }
    return spawns;
}

/// Round the player's start, as widely as their number asks.
std::vector<sim::Spawn> civilians_in(const Level& level, std::uint32_t count) {
    const float open_area =
        static_cast<float>(std::ranges::count(level.walls, 0)) * level.cell_size * level.cell_size;
    if (const auto room = static_cast<std::uint32_t>(2.0F * open_area); count > room) {
        throw InputError("{} has room for at most {} civilians", level.name, room);
    }
    if (!level.ground_shapes.empty()) {
        return civilians_by_buildings(level, count);
    }
    const glm::vec2 half =
        glm::min(glm::vec2(0.5F * std::sqrt(static_cast<float>(count) / civilian_density) + 20.0F),
                 0.5F * level.size());
    const glm::vec2 middle = glm::clamp(level.player_start, half, level.size() - half);
    return {{.area = {middle - half, middle + half},
             .count = count,
             .kind = sim::Kind::civilian,
             .chasing = false}};
}

/// Where there is room, the scene's rows give way to streams.
void stream_in(scenes::Scene& scene, const RunSetup& setup) {
    constexpr float density = 1.8F;  // a square metre
    const glm::vec2 start = scene.player;
    const float radius = std::sqrt(static_cast<float>(setup.zombies) / (pi * density));
    scenes::GatheringGround ground(scene.level, {start, start}, 12.0F, std::max(0.02F * radius, 2.5F));
    std::vector<sim::Spawn> streams = ground.take_as_streams(start, std::clamp(0.5F * radius, 6.0F, 24.0F),
                                                             setup.zombies, density, setup.seed);
    std::uint32_t placed = 0;
    for (const sim::Spawn& spawn : streams) {
        placed += spawn.count;
    }
    if (placed == setup.zombies) {
        std::erase_if(streams, [](const sim::Spawn& spawn) { return spawn.count == 0; });
        scene.horde = {start, start};
        for (const sim::Spawn& spawn : streams) {
            scene.horde.include_all(spawn.area);
        }
        scene.definition.horde = std::move(streams);
    }
}

CrowdSetup sandbox_crowd(const Level& level, const RunSetup& setup) {
    scenes::Scene scene = scenes::sandbox(level, setup.zombies, setup.seed, barriers_in(setup));
    scene.definition.tuning = horde_tuning(setup);
    constexpr std::uint32_t fewest_to_stream = 1000;  // fewer would all be stragglers
    if (tuning_of_version(setup.rules_version).sandbox_has_streams && setup.zombies >= fewest_to_stream) {
        stream_in(scene, setup);
    }
    if (tuning_of_version(setup.rules_version).sandbox_has_tools) {
        scene.definition.tuning = tuning_with_the_living(scale_of(setup));
        scene.definition.capacity = sandbox_capacity(setup);
        if (setup.civilians > 0) {
            for (const sim::Spawn& spawn : civilians_in(level, setup.civilians)) {
                scene.definition.horde.push_back(spawn);
                scene.horde.include_all(spawn.area);
            }
        }
    }
    return {std::move(scene.definition), scene.horde};
}

}  // namespace

constexpr Mode sandbox{.name = "sandbox",
                       .texts = {.menu = "Sandbox", .editor = "As a sandbox"},
                       .default_level = "town",
                       .script = make_script<SandboxScript>,
                       .crowd = sandbox_crowd,
                       // It is for measuring, so its map keeps the very walls that it came with.
                       .dress = dress_street_keeping_walls,
                       .horde_in_software = 5000,
                       .is_contest = false,
                       .takes_civilians = true,
                       .hud = HudLayout::tools,
                       .has_people = true,
                       .hour = [](float /*ticks*/) { return 17.0F; }};

}  // namespace shamble::modes
