// What the things that tools put down do by themselves.
#include <algorithm>
#include <cmath>

#include "game/rules/siege/systems.hpp"
#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

/// Questions go to the crowd together, in one tick of so many, since a pass costs the same for one or all.
constexpr int asking_period = 6;
constexpr float biting_range = 7.0F;  ///< metres within which a zombie makes a defence one of the targets
constexpr float chest_height = 1.1F;
constexpr float jet_speed = 90.0F;
constexpr float jet_height = 40.0F;
constexpr int bombs_away = ticks_in(3.0F);
constexpr Glow lure_glow{.colour = {14.0F, 1.0F, 0.6F}, .range = 14.0F, .flicker = 0.6F, .height = 3.2F};
constexpr Glow trap_glow{.colour = {60.0F, 22.0F, 5.0F}, .range = 16.0F, .flicker = 0.4F, .height = 1.5F};

/// The bites that destroy it, or 0 if the horde leaves it alone.
float bites_to_destroy(const World& world, Tool tool) {
    switch (tool) {
        case Tool::turret:
            return 15.0F;
        case Tool::mounted_gun:
            return 60.0F;
        case Tool::tanker:
            return 60.0F * world.toolbox.growth;
        case Tool::truck:
            return 150.0F * world.toolbox.growth;
        default:
            return 0.0F;
    }
}

void fire_turret(World& world, Place& place, const sim::Zombie& zombie) {
    const glm::vec2 offset =
        zombie.position + zombie.velocity * (tick_seconds * (sim::event_delay_ticks + 1)) - place.ground();
    const float distance = glm::length(offset);
    if (distance == 0.0F) {
        return;
    }
    const float seconds = static_cast<float>(defence_tuning.turret_period) * tick_seconds;
    const Round round = round_for(defence_tuning.turret_kills * cubed(world.toolbox.growth) * seconds);
    const glm::vec3 muzzle = place.position + glm::vec3(0.0F, 0.0F, strikes.hand_height);
    // The question found its eyes in sight, and its chest may be behind a wall's edge.
    constexpr float head_height = 1.5F;
    const float slope =
        (zombie.height + (zombie.height < place.position.z ? head_height : chest_height) - muzzle.z) /
        distance;
    place.heading = heading_of(offset);
    shoot(world,
          {.origin = place.ground(),
           .direction = offset / distance,
           .reach = distance + 4.0F,
           .height = muzzle.z,
           .slope = slope,
           .damage = round.damage,
           .burst = round.burst,
           .by = PendingAttack::By::turret},
          0.0F, world.own<Abilities>().piercing);
    world.game_events.push_back({.kind = EventKind::turret_shot,
                                 .position = muzzle,
                                 .direction = offset / distance,
                                 .reach = distance,
                                 .slope = slope});
}

void spring_trap(World& world, const Place& place, Defence& trap) {
    const sim::Sector flames{.apex = place.ground(), .range = trap_radius(world)};
    world.commands.fires.push_back({flames});
    ignite_explosives(world, flames, ticks_in(strikes.cooking_seconds));
    world.game_events.push_back(
        {.kind = EventKind::flames, .position = place.position, .reach = flames.range});
    flash(world, place.position, trap_glow, 1.5F);
    trap.ticks = ticks_in(defence_tuning.trap_seconds);
    const auto charges = static_cast<float>(defence_tuning.trap_charges);
    trap.spent = world.toolbox.supplies ? std::round(trap.spent * charges + 1.0F) / charges : 0.0F;
}

void take_sighting(World& world, Entity entity, const sim::Zombie& zombie) {
    auto& defence = world.entities.get<Defence>(entity);
    auto& place = world.entities.get<Place>(entity);
    if (defence.tool == Tool::fire_trap) {
        if (defence.ticks == 0 && defence.spent < 1.0F && can_strike_again(world) &&
            density_round(world, place.ground()) >= defence_tuning.trap_density) {
            spring_trap(world, place, defence);
        }
        return;
    }
    if (glm::distance(zombie.position, place.ground()) < biting_range) {
        defence.threatened = 2 * defence_tuning.turret_period;
    }
    if (defence.tool == Tool::turret) {
        fire_turret(world, place, zombie);
    }
}

void take_answers(World& world) {
    const sim::Events& events = world.events;
    std::deque<AskedOfCrowd>& asked = world.toolbox.asked;
    if (asked.empty() || asked.front().tick != events.tick) {
        return;
    }
    const AskedOfCrowd of = std::move(asked.front());
    asked.pop_front();
    for (std::size_t index = 0; index < std::min(of.aiming.size(), events.nearest.size()); ++index) {
        const std::optional<sim::Zombie>& zombie = events.nearest[index];
        if (zombie && world.entities.has<Defence>(of.aiming[index])) {
            take_sighting(world, of.aiming[index], *zombie);
        }
    }
    for (std::size_t index = 0; index < std::min(of.bitten.size(), events.target_bites.size()); ++index) {
        if (world.entities.has<Defence>(of.bitten[index])) {
            auto& defence = world.entities.get<Defence>(of.bitten[index]);
            const float harm =
                static_cast<float>(events.target_bites[index]) / bites_to_destroy(world, defence.tool);
            defence.health = std::max(defence.health - harm, 0.0F);
        }
    }
}

void ask_crowd(World& world) {
    AskedOfCrowd asked{.tick = world.tick};
    for (const auto& [entity, defence] : world.entities.all<Defence>()) {
        const bool is_bitten = bites_to_destroy(world, defence.tool) > 0.0F;
        const bool is_armed = defence.tool == Tool::fire_trap && defence.ticks == 0 && defence.spent < 1.0F;
        const std::uint64_t turn =
            world.tick + std::uint64_t{asking_period} * static_cast<std::uint32_t>(entity);
        if ((is_bitten || is_armed) && turn % defence_tuning.turret_period == 0) {
            const float range = is_armed                       ? 0.6F * trap_radius(world)
                                : defence.tool == Tool::turret ? defence_tuning.turret_range
                                                               : biting_range;
            world.commands.nearest.push_back({world.entities.get<Place>(entity).ground(), range, the_horde});
            asked.aiming.push_back(entity);
        }
        if (defence.threatened > 0) {
            const bool is_vehicle = defence.tool == Tool::tanker || defence.tool == Tool::truck;
            world.commands.targets.push_back(
                {world.entities.get<Place>(entity).ground(), is_vehicle ? 2.0F : 0.6F, the_horde});
            asked.bitten.push_back(entity);
        }
    }
    if (!asked.aiming.empty() || !asked.bitten.empty()) {
        world.toolbox.asked.push_back(std::move(asked));
    }
}

/// Its entity is the jet. Bombs land a little behind it.
void fly_strike(World& world, Entity entity, Defence& strike) {
    auto& place = world.entities.get<Place>(entity);
    const int age = ticks_in(defence_tuning.strike_seconds) - strike.ticks;
    strike.spent = static_cast<float>(age) * tick_seconds / defence_tuning.strike_seconds;
    const int along = place.heading == 0 ? 0 : 1;
    const float radius = 0.5F * strike.area.size()[1 - along];
    const auto flown_by = [](int tick) {
        return jet_speed * tick_seconds * static_cast<float>(tick - bombs_away);
    };
    const glm::vec2 first = strike.area.low + radius;
    constexpr float lead = 35.0F;
    place.position = {first + (flown_by(age) + lead) * place.facing(), jet_height};
    place.previous = age == 1 ? place.position : place.previous;
    if (constexpr int heard_before = ticks_in(1.6F); age == bombs_away - heard_before) {
        world.game_events.push_back({EventKind::jet, {strike.area.centre(), jet_height}});
    }
    if (constexpr float out_of_sight = 600.0F; flown_by(age) > strike.area.size()[along] + out_of_sight) {
        world.entities.all<PropModel>().erase(entity);
    }
    const float spacing = 1.3F * radius;
    const float next = std::ceil(flown_by(age - 1) / spacing) * spacing;
    if (next >= 0.0F && next < flown_by(age) && next < strike.area.size()[along] - radius) {
        const glm::vec2 point = first + next * place.facing();
        explode(world, world.collider.standing_at(glm::clamp(point, glm::vec2(0.0F), world.terrain().size())),
                radius);
    }
}

/// False once it is used up or destroyed.
bool run_defence(World& world, Entity entity, Defence& defence) {
    defence.ticks = std::max(defence.ticks - 1, 0);
    defence.threatened = std::max(defence.threatened - 1, 0);
    if (is_barrier(defence.tool)) {
        return run_barrier(world, entity, defence);
    }
    if (defence.tool == Tool::air_strike) {
        fly_strike(world, entity, defence);
        return defence.ticks > 0;
    }
    if (defence.tool == Tool::lure) {
        defence.spent = std::min(defence.spent + tick_seconds / defence_tuning.lure_seconds, 1.0F);
        world.commands.goals.push_back(world.entities.get<Place>(entity).ground());
        return defence.spent < 1.0F;
    }
    return defence.health > 0.0F;
}

}  // namespace

float trap_radius(const World& world) {
    return defence_tuning.trap_radius * std::sqrt(world.toolbox.growth);
}

Round round_for(float kills) {
    constexpr float health = 100.0F;
    if (kills < 1.5F) {
        return {static_cast<int>(std::ceil(health * kills))};
    }
    return {150, std::sqrt((kills - 1.0F) / (pi * defence_tuning.burst_density)) + 0.35F};
}

Entity put_down(World& world, const Place& place, const Defence& defence) {
    const Entity entity = world.entities.create(place, defence);
    if (defence.tool == Tool::lure) {
        world.entities.add(entity, lure_glow);
        world.entities.add(entity, SoundLoop{"siren"});
    } else if (defence.tool == Tool::air_strike) {
        world.entities.add(entity, PropModel{"jet"});
    }
    return entity;
}

Entity put_down(World& world, const Placement& placement) {
    const Tool tool = placement.tool;
    const Entity entity =
        put_down(world, Place{placement.position, placement.heading},
                 {.tool = tool,
                  .area = placement.area.value_or(Rectangle{placement.position, placement.position}),
                  .swing = tool == Tool::gate ? 1.0F : 0.0F,
                  .ticks = tool == Tool::air_strike ? ticks_in(defence_tuning.strike_seconds) : 0,
                  .price = placement.price});
    if (tool == Tool::barricade) {
        set_barrier_cells(world, world.entities.get<Defence>(entity), true);
    } else if (tool == Tool::lure) {
        world.commands.noises.push_back({placement.position, strikes.blast_noise, the_horde});
    }
    return entity;
}

void take_away(World& world, Entity defence) {
    if (auto& own = world.entities.get<Defence>(defence); is_barrier(own.tool)) {
        set_barrier_cells(world, own, false);
    }
    if (world.entities.has<Manning>(world.player) && world.own<Manning>().defence == defence) {
        get_off(world);
    }
    world.entities.destroy(defence);
}

void blow_up_defence(World& world, Entity defence) {
    const Place place = world.entities.get<Place>(defence);
    const bool is_tanker = world.entities.get<Defence>(defence).tool == Tool::tanker;
    const float radius =
        world.toolbox.growth * (is_tanker ? defence_tuning.tanker_radius : defence_tuning.rigged_radius);
    take_away(world, defence);
    explode(world, place.position, radius);
    if (is_tanker) {
        // Those at the rim live long enough to carry it outwards.
        world.commands.fires.push_back({{.apex = place.ground(), .range = 1.25F * radius}});
        light_ground(world, place.position, 0.4F * radius, 2.0F * strikes.ground_fire_seconds);
        world.entities.create(place, PropModel{"tanker_wreck"});
    }
}

void run_defences(World& world) {
    if (world.toolbox.tools.empty()) {
        return;
    }
    take_answers(world);
    std::vector<Entity> ended;
    for (auto& [entity, defence] : world.entities.all<Defence>()) {
        if (!run_defence(world, entity, defence) && !world.entities.has<Fuse>(entity)) {
            ended.push_back(entity);
        }
    }
    for (const Entity entity : ended) {
        const Tool tool = world.entities.get<Defence>(entity).tool;
        if (tool == Tool::tanker ||
            (world.own<Abilities>().has(Perk::rigged) && (tool == Tool::turret || tool == Tool::lure))) {
            world.entities.add(entity, Fuse{});
            continue;
        }
        if (bites_to_destroy(world, tool) > 0.0F) {
            world.game_events.push_back(
                {EventKind::barrier_broken, world.entities.get<Place>(entity).position});
        }
        take_away(world, entity);
    }
    ask_crowd(world);
}

}  // namespace shamble::rules
