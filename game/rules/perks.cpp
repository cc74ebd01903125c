#include "game/rules/perks.hpp"

#include <algorithm>

#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

/// Metres and seconds. The first three are the mean damage that bullets do between one effect and the next.
struct PerkTuning {
    std::uint32_t frost_every = 1200;
    std::uint32_t fire_every = 2000;
    std::uint32_t ricochet_every = 160;
    float frost_radius = 1.7F;
    float ignition_radius = 0.9F;
    float ricochet_range = 12.0F;
    float shatter_radius = 1.8F;
    std::uint32_t burnt_a_pyre = 24;
    float napalm_share = 0.5F;  ///< of the blast's radius, as are the next two
    float bomblet_share = 0.45F;
    float cold_share = 1.4F;
    float napalm_seconds = 8.0F;
    int bomblets = 3;
    float bloodlust_range = 6.0F;
    float bloodlust_health = 2.0F;
    sim::Harm stampede{.damage = 25, .knock_back = 7.0F, .sides = the_horde};
};
constexpr PerkTuning perk_tuning;

void freeze_round(World& world, glm::vec3 point, float radius) {
    world.commands.freezes.push_back({{.apex = point, .range = radius, .height = point.z}});
    note_ice(world, point, radius);
    world.game_events.push_back({.kind = EventKind::frost, .position = point, .reach = radius});
}

void ignite_round(World& world, glm::vec3 point) {
    world.commands.fires.push_back(
        {{.apex = point, .range = perk_tuning.ignition_radius, .height = point.z}});
    world.game_events.push_back(
        {.kind = EventKind::flames, .position = point, .reach = perk_tuning.ignition_radius});
}

void follow_kill(World& world, const sim::Kill& kill) {
    const auto& abilities = world.own<Abilities>();
    const glm::vec3 chest(kill.position, kill.height + strikes.hand_height);
    if (abilities.has(Perk::bloodlust) &&
        glm::distance(chest, hand_of(world)) < perk_tuning.bloodlust_range) {
        float& health = world.own<Health>().points;
        health = std::min(health + perk_tuning.bloodlust_health, abilities.most_health);
    }
    if (!can_strike_again(world)) {
        return;
    }
    if (kill.cause == sim::Cause::fire) {
        if (abilities.has(Perk::pyres) && world.random.below(perk_tuning.burnt_a_pyre) == 0) {
            ignite_round(world, chest);
        }
    } else if (abilities.has(Perk::brittle_ice) && is_on_ice(world, kill.position)) {
        // Any damage at all shatters the frozen, whose deaths come back here.
        world.commands.blasts.push_back(
            {kill.position, perk_tuning.shatter_radius, {.damage = 2, .sides = the_horde}, chest.z});
        world.game_events.push_back({.kind = EventKind::shatter, .position = chest});
    }
}

}  // namespace

void after_hit(World& world, const PendingAttack& shot, glm::vec3 point) {
    const auto happens = [&](Perk perk, std::uint32_t every) {
        return world.own<Abilities>().has(perk) && can_strike_again(world) &&
               world.random.below(every) < static_cast<std::uint32_t>(shot.damage);
    };
    if (happens(Perk::frost_rounds, perk_tuning.frost_every)) {
        freeze_round(world, point, perk_tuning.frost_radius + shot.burst);
    } else if (happens(Perk::incendiary_rounds, perk_tuning.fire_every)) {
        ignite_round(world, point);
    }
    if (shot.by != PendingAttack::By::ricochet && happens(Perk::ricochets, perk_tuning.ricochet_every)) {
        const glm::vec2 way =
            unit(shot.direction + world.random.between(-1.5F, 1.5F) * left_of(shot.direction));
        constexpr float clear_of_the_body = 0.7F;
        shoot(world,
              {.origin = glm::vec2(point) + clear_of_the_body * way,
               .direction = way,
               .reach = perk_tuning.ricochet_range,
               .height = point.z,
               .damage = 100,
               .by = PendingAttack::By::ricochet},
              0.0F, false);
    }
}

void after_explosion(World& world, glm::vec3 point, float radius) {
    const auto& abilities = world.own<Abilities>();
    if (abilities.has(Perk::napalm)) {
        light_ground(world, world.collider.standing_at(point), perk_tuning.napalm_share * radius,
                     perk_tuning.napalm_seconds);
    }
    if (abilities.has(Perk::cold_snap) && can_strike_again(world)) {
        freeze_round(world, point, perk_tuning.cold_share * radius);
    }
    for (int bomblet = 0; abilities.has(Perk::cluster_bombs) && bomblet < perk_tuning.bomblets; ++bomblet) {
        const glm::vec2 way = direction_of(static_cast<Heading>(world.random.next()));
        const float flight = world.collider.wall_distance(point, {way, 0.0F}, 1.3F * radius);
        burst(world, point + 0.95F * flight * glm::vec3(way, 0.0F), perk_tuning.bomblet_share * radius);
    }
}

void use_perks(World& world) {
    const auto& abilities = world.own<Abilities>();
    if (abilities.perks == 0 || world.outcome != RunOutcome::playing) {
        return;
    }
    for (const sim::Kill& kill : world.events.killed) {
        if (is_zombie(kill.kind)) {
            follow_kill(world, kill);
        }
    }
    if (const auto& movement = world.own<Movement>(); abilities.has(Perk::stampede) && movement.sprinting &&
                                                      world.tick % sim::event_delay_ticks == 0 &&
                                                      movement.velocity != glm::vec2(0.0F)) {
        world.commands.cones.push_back(
            {{world.own<Place>().ground(), 1.5F, unit(movement.velocity), 0.0F, hand_of(world).z},
             perk_tuning.stampede});
    }
}

}  // namespace shamble::rules
