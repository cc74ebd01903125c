// The siege: the player holds a walled quarter against six assaults, until its civilians are flown out.
#include <algorithm>
#include <cmath>
#include <limits>

#include "core/error.hpp"
#include "game/modes/modes.hpp"
#include "game/rules/siege/systems.hpp"
#include "game/rules/systems.hpp"
#include "scenes/masses.hpp"

namespace shamble::modes {
namespace {

using namespace rules;

constexpr std::array siege_tools{Tool::gate,  Tool::barricade,  Tool::turret,      Tool::fire_trap,
                                 Tool::lure,  Tool::soldiers,   Tool::mounted_gun, Tool::tanker,
                                 Tool::truck, Tool::air_strike, Tool::remove};

std::uint32_t civilians_for(std::uint32_t zombies) {
    return static_cast<std::uint32_t>(siege_tuning.civilians * siege_growth(zombies) * siege_growth(zombies));
}

/// On each of three sides.
std::uint32_t guards_for(std::uint32_t zombies) {
    return static_cast<std::uint32_t>(siege_tuning.garrison * siege_growth(zombies) / 3.0F);
}

std::uint32_t capacity_for(std::uint32_t zombies) {
    const float squad = std::round(defence_tuning.squad * siege_growth(zombies));
    return zombies + civilians_for(zombies) + 3 * guards_for(zombies) +
           siege_tuning.most_squads * static_cast<std::uint32_t>(squad);
}

/// Out of the turrets' range, if so many fit there.
scenes::GatheringGround ground_before(const Level& level, std::uint32_t zombies) {
    const Rectangle quarter = level.properties.quarter.value_or(Quarter()).outer;
    scenes::GatheringGround ground(level, quarter, 1.5F * defence_tuning.turret_range);
    return ground.room() >= zombies ? ground : scenes::GatheringGround(level, quarter, 2.0F);
}

/// From the quarter's middle, through the side on which the player starts.
glm::vec2 front_of(const World& world) {
    const Rectangle quarter = quarter_of(world).outer;
    const glm::vec2 offset = (world.level().player_start - quarter.centre()) / quarter.size();
    return std::abs(offset.x) > std::abs(offset.y) ? glm::vec2(offset.x < 0.0F ? -1.0F : 1.0F, 0.0F)
                                                   : glm::vec2(0.0F, offset.y < 0.0F ? -1.0F : 1.0F);
}

/// As far ahead as the same floor goes, within reach, so that a gun there sees the foot of the wall.
glm::vec3 edge_before(const World& world, const Place& place) {
    glm::vec2 edge = place.ground();
    for (int step = 0;
         step < 8 && world.collider.floor_at(edge + 0.5F * place.facing()) == place.position.z &&
         world.collider.has_room(edge + 0.25F * place.facing(), body.radius);
         ++step) {
        edge += 0.25F * place.facing();
    }
    return {edge, place.position.z};
}

/// Sets the horde down in masses, and times each so that it is at the walls when its assault is due.
void gather_horde(World& world, SiegeState& siege) {
    const Rectangle quarter = quarter_of(world).outer;
    scenes::GatheringGround ground = ground_before(world.level(), siege.horde);
    const float density = ground.density_for(siege.horde, siege_tuning.horde_density * world.toolbox.growth);
    const float speed = sim::preset("siege").kind(0).speed * row(difficulties, world.difficulty).zombie_speed;
    const float mirror = world.random.below(2) == 0 ? 1.0F : -1.0F;
    double share = 0.0;
    std::uint32_t ids = 0;
    for (const AssaultTuning& tuning : assault_tunings) {
        share += tuning.share;
        const auto end_id = &tuning == &assault_tunings.back()
                                ? siege.horde
                                : static_cast<std::uint32_t>(std::round(share * siege.horde));
        Assault assault;
        float nearest = std::numeric_limits<float>::max();
        for (int mass = 0; mass < tuning.masses; ++mass) {
            const std::uint32_t count = (end_id - ids) / (tuning.masses - mass);
            const glm::vec2 way =
                turned_by(front_of(world), direction_of_degrees(mirror * tuning.bearings[mass]));
            const glm::vec2 point = world.level().player_start + tuning.distance * way;
            assault.from = mass == 0 ? point : assault.from;
            for (sim::Spawn& spawn : ground.take(point, count, density, world.random.next())) {
                // The first assault teaches the controls, so no runner is ahead of it.
                spawn.kind = siege.plan.empty() ? std::optional(sim::Kind::walker) : std::nullopt;
                const glm::vec2 middle = spawn.area.centre();
                nearest = std::min(nearest, glm::distance(middle, quarter.nearest_to(middle)));
                ids += spawn.count;
                world.commands.spawns.push_back(spawn);
            }
        }
        const float walk = std::min(nearest / speed, tuning.arrival);
        assault.end_id = ids;
        assault.arrival_tick = ticks_in(tuning.arrival);
        assault.release_tick = ticks_in(tuning.arrival - walk + siege_tuning.advance_seconds);
        siege.plan.push_back(assault);
    }
    siege.plan.front().release_tick = 0;
}

/// They are set down as passengers, and so only where there is a way to the landing place.
void settle_civilians(World& world, SiegeState& siege) {
    constexpr float off_the_walls = 4.0F;
    siege.first_civilian = siege.plan.back().end_id;
    siege.end_civilian = siege.first_civilian + siege.civilians;
    world.commands.spawns.push_back({.area = grown(quarter_of(world).outer, -off_the_walls),
                                     .count = siege.civilians,
                                     .kind = sim::Kind::civilian,
                                     .chasing = false,
                                     .group = passengers});
    world.commands.orders.push_back({sim::no_group, siege.first_civilian, siege.end_civilian - 1});
}

/// On the inner wall, to the front and the flanks. Without them one stray zombie would end a siege.
void post_garrison(World& world, const SiegeState& siege) {
    const Rectangle walk = grown(quarter_of(world).inner, -0.8F);
    const glm::vec2 front = front_of(world);
    for (const glm::vec2 out : {front, left_of(front), right_of(front)}) {
        const glm::vec2 middle = walk.centre() + 0.5F * out * walk.size();
        const glm::vec2 half = 0.5F * glm::abs(left_of(out)) * walk.size() + 0.3F;
        world.commands.spawns.push_back({.area = {middle - half, middle + half},
                                         .count = guards_for(siege.horde),
                                         .kind = sim::Kind::soldier,
                                         .group = sim::no_group});
    }
}

Objective objective_of(const World& world, const SiegeState& siege) {
    constexpr int time_to_run = ticks_in(40.0F);
    const auto tick = static_cast<int>(world.tick);
    const glm::vec2 pad = landing_place(world);
    if (siege.lift_off) {
        return {};
    }
    if (siege.ticks_to_last_flight == 0) {
        return {"Board the last flight", pad, run_tuning.boarding_radius,
                landing_of(siege_tuning.flights) + ticks_in(siege_tuning.last_ground_seconds) - tick,
                static_cast<float>(siege.boarding_ticks) / ticks_in(run_tuning.boarding_seconds)};
    }
    if (siege.ticks_to_last_flight < time_to_run || siege.overrun > 0.0F) {
        return {siege.overrun > 0.0F ? "Clear the landing place" : "Get to the landing place", pad,
                run_tuning.boarding_radius, siege.ticks_to_last_flight};
    }
    const int wave = world.stats.wave;
    if (siege.outer_breached || !siege.ticks_to_assault ||
        (wave > 0 && tick < siege.plan[wave - 1].arrival_tick + ticks_in(siege_tuning.assault_seconds))) {
        return {.text = siege.outer_breached ? "Keep them from the inner line" : "Keep them off the walls",
                .ticks_left = siege.ticks_to_last_flight};
    }
    return {.text = "Build for the next assault", .ticks_left = siege.ticks_to_assault};
}

class SiegeScript : public Script {
public:
    explicit SiegeScript(const RunSetup& setup) : zombies_(setup.zombies) {}

    void begin(World& world) override {
        equip_for_a_run(world);
        besiege(world);
        open_toolbox(world, siege_tools, zombies_, capacity_for(zombies_));
        Toolbox& toolbox = world.toolbox;
        toolbox.supplies = row(siege_difficulties, world.difficulty).at_first * toolbox.growth;
        toolbox.heart = landing_place(world);
        toolbox.heads.civilians = civilians_for(zombies_);
        for (const Rectangle& line : {quarter_of(world).outer, quarter_of(world).inner}) {
            std::ranges::copy(gateways_of(world.level(), line), std::back_inserter(toolbox.gateways));
        }
        world.siege = {.horde = zombies_,
                       .civilians = toolbox.heads.civilians,
                       .assaults = assault_tunings.size(),
                       .ticks_to_last_flight = landing_of(siege_tuning.flights)};

        auto& player = world.own<Place>();
        player.heading = heading_of(front_of(world));
        put_down(
            world,
            {.tool = Tool::mounted_gun, .position = edge_before(world, player), .heading = player.heading});
    }

    void update(World& world) override {
        if (!world.siege) {
            return;
        }
        SiegeState& siege = *world.siege;
        const HeadCount& heads = world.toolbox.heads;
        if (world.tick == 0) {
            gather_horde(world, siege);
            settle_civilians(world, siege);
            post_garrison(world, siege);
        } else if (world.events.tick == 0) {
            siege.civilians = heads.civilians;
        }
        run_assaults(world, siege);
        if (!siege.lift_off) {
            run_flights(world, siege);
        }
        if (world.outcome != RunOutcome::playing) {
            return;
        }
        world.set_objective(objective_of(world, siege));
        if (!siege.lift_off && siege.overrun >= 1.0F) {
            world.end(RunOutcome::lost, "The landing place has fallen");
        } else if (!siege.lift_off && siege.lost(heads) > siege.civilians / 2) {
            world.end(RunOutcome::lost, "Half of the civilians are lost");
        }
    }

private:
    std::uint32_t zombies_;
};

CrowdSetup siege_crowd(const Level& level, const RunSetup& setup) {
    CrowdSetup crowd = empty_crowd_of(tuning_with_the_living(setup.zombies), level, setup);
    sim::CrowdDefinition& definition = crowd.definition;
    const float growth = siege_growth(setup.zombies);
    definition.tuning.behaviour.catch_seconds = siege_tuning.catch_seconds / (growth * std::sqrt(growth));
    sim::SteeringTuning& steering = definition.tuning.steering;
    steering.crowding = siege_tuning.crowding;
    steering.jam_cost = siege_tuning.jam_cost;
    steering.standing_gap = siege_tuning.standing_gap;
    steering.time_gap = siege_tuning.time_gap;
    definition.tuning.behaviour.wander_speed = siege_tuning.wander_speed;
    for (sim::KindTuning& kind : definition.tuning.kinds) {
        kind.claws *= row(siege_difficulties, setup.difficulty).claws;
    }
    // Runners would catch every civilian in a small quarter, and leave no time to answer a breach.
    for (sim::KindTuning& kind : definition.tuning.more_kinds) {
        kind.turns_into = sim::Kind::walker;
    }
    definition.capacity = capacity_for(setup.zombies);
    definition.goals = {level.rescue.value_or(level.player_start)};
    definition.groups = {{definition.goals, {.climbs = false, .breaks = false}}, {}};
    // The ground before the wall on which the player starts.
    const glm::vec2 front =
        unit(level.player_start - level.properties.quarter.value_or(Quarter()).outer.centre());
    const glm::vec2 middle = level.player_start + 40.0F * growth * front;
    crowd.overview = grown({middle, middle}, 60.0F * growth);
    return crowd;
}

void fortify_for(Level& level, const RunSetup& setup) {
    fortify(level, setup.zombies);
    if (setup.zombies > 0 && ground_before(level, 1).room() == 0) {
        throw InputError("{}: no spawn area outside the quarter leads to it", level.name);
    }
}

HordeSizes siege_sizes(const Level& level, std::uint32_t /*asked*/) {
    const HordeSizes unfortified = sizes_for_open_ground(level, 0);
    std::uint32_t room = 0;
    try {
        Level fortified = level;
        fortify(fortified, unfortified.suitable);
        room = ground_before(fortified, sim::most_zombies).room();
    } catch (const InputError&) {
        return unfortified;  // A run that is started there gives the cause, as it does if there is no room.
    }
    return room == 0 ? unfortified : HordeSizes{room / 3 + 1, room};
}

double siege_points(const World& world) {
    return world.toolbox.heads.saved;
}

/// From the afternoon, through the night, to a sunrise as the last flight lands. It lingers at dusk and dawn.
float siege_hour(float ticks) {
    // Shares of the time until that landing, and their hours.
    constexpr std::array<glm::vec2, 6> clock{
        {{0.0F, 17.0F}, {0.36F, 19.0F}, {0.52F, 20.4F}, {0.78F, 28.2F}, {1.0F, 30.0F}, {1.2F, 30.8F}}};
    const float share =
        std::clamp(ticks / static_cast<float>(landing_of(siege_tuning.flights)), 0.0F, clock.back().x);
    const auto* const next =
        std::find_if(clock.data() + 1, &clock.back(), [share](glm::vec2 key) { return key.x >= share; });
    return std::lerp(next[-1].y, next->y, (share - next[-1].x) / (next->x - next[-1].x));
}

}  // namespace

constexpr Mode siege{
    .name = "siege",
    .texts = {.menu = "Hold the siege", .editor = "As a siege", .won = "LIFT-OFF", .lost = "OVERRUN"},
    .default_level = generated_quarter,
    .script = make_script<SiegeScript>,
    .crowd = siege_crowd,
    .fit_level = fortify_for,
    .horde_sizes = siege_sizes,
    .horde_in_software = 5000,
    .points = siege_points,
    .scoring = {.file = "siege-scores.json",
                .heading = "SIEGE",
                .points = "SAVED",
                .stage = "Assault",
                .by_difficulty = false},
    .can_be_saved = true,
    .hud = HudLayout::siege,
    .has_people = true,
    .hour = siege_hour};

}  // namespace shamble::modes
