// Bombs, barrels and the fires that they leave.
#include <algorithm>

#include "game/rules/perks.hpp"
#include "game/rules/siege/systems.hpp"
#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

constexpr Glow blast_glow{.colour = {420.0F, 190.0F, 60.0F}, .range = 32.0F};
constexpr Glow ground_fire_glow{
    .colour = {22.0F, 8.0F, 2.0F}, .range = 12.0F, .flicker = 0.4F, .height = 1.0F};

// However many barrels a level has, a tick stays within sim::most_strikes_a_tick.
constexpr std::size_t most_barrels_a_tick = 4;
constexpr std::size_t most_ground_fires = 24;
constexpr std::size_t most_optional_strikes = 110;
constexpr sim::Harm burst_harm{.damage = 200, .knock_back = 4.0F, .sides = the_horde, .lift = 6.0F};
constexpr int ground_fire_period = 15;  ///< ticks
constexpr float landed_height = 0.2F;   ///< metres

/// Moves a bomb on by a tick. False once it has arrived or hit something.
bool keeps_flying(const Collider& collider, Place& place, Projectile& bomb) {
    const glm::vec3 move = bomb.velocity * tick_seconds;
    const float length = glm::length(move);
    // The margin keeps the blast outside the wall, which would smother it.
    const float free = length + 0.1F;
    if (length > 0.0F && (collider.wall_distance(place.position, move / length, free) < free ||
                          collider.in_prop(place.position + move))) {
        return false;
    }
    place.position += move;
    bomb.velocity.z -= strikes.gravity * tick_seconds;
    // One that was thrown from a height goes on falling.
    return --bomb.ticks_left > 0 || place.position.z > collider.floor_at(place.ground()) + landed_height;
}

}  // namespace

bool can_strike_again(const World& world) {
    const sim::Commands& commands = world.commands;
    return commands.blasts.size() + commands.fires.size() + commands.freezes.size() < most_optional_strikes &&
           commands.rays.size() < sim::most_rays_a_tick / 2;
}

void burst(World& world, glm::vec3 point, float radius) {
    if (can_strike_again(world)) {
        point.z = std::max(point.z, world.collider.floor_at(point) + 0.5F);
        world.commands.blasts.push_back({point, radius, burst_harm, point.z});
        world.game_events.push_back({.kind = EventKind::burst, .position = point, .reach = radius});
    }
}

void explode(World& world, glm::vec3 point, float radius) {
    const glm::vec2 centre(point);
    const float floor = world.collider.floor_at(centre);
    const float height = std::max(point.z, floor + strikes.hand_height);
    world.commands.blasts.push_back({centre, radius, strikes.blast, height});
    world.commands.noises.push_back({centre, strikes.blast_noise, the_horde});
    after_explosion(world, {centre, height}, radius);
    ignite_explosives(world, {.apex = centre, .range = radius}, 1);
    world.game_events.push_back(
        {.kind = EventKind::explosion, .position = {centre, floor + 0.5F}, .reach = radius});
    flash(world, {centre, floor + 2.5F}, blast_glow, 0.6F);

    const glm::vec2 player = world.own<Place>().ground();
    if (const float distance = glm::distance(glm::vec3(centre, floor), world.own<Place>().position);
        distance < radius && world.collider.clear_between(centre, player)) {
        hurt_player(world, strikes.blast_self_harm * (1.0F - distance / radius), unit(centre - player));
    }
}

void light_ground(World& world, glm::vec3 point, float radius, float seconds) {
    if (world.entities.all<GroundFire>().size() < most_ground_fires) {
        world.entities.create(Place{point}, GroundFire{radius}, ground_fire_glow, SoundLoop{"camp_fire"},
                              Lifetime{ticks_in(seconds)});
    }
}

std::vector<ExplosiveThing> explosives_in(const World& world) {
    constexpr float tanker_target = 2.0F;
    std::vector<ExplosiveThing> found;
    for (const auto& [entity, explosive] : world.entities.all<Explosive>()) {
        found.push_back({entity, world.level().props[explosive.prop].position, strikes.barrel_target});
    }
    for (const auto& [entity, defence] : world.entities.all<Defence>()) {
        if (defence.tool == Tool::tanker) {
            found.push_back({entity, world.entities.get<Place>(entity).ground(), tanker_target});
        }
    }
    return found;
}

std::pair<Place, Projectile> bomb_thrown(const World& world, float range) {
    // It is lobbed, so that it clears the heads of those in between.
    constexpr float release_height = 1.9F;
    const auto& thrower = world.own<Place>();
    const int ticks = ticks_in(0.5F + 0.4F * range / strikes.longest_throw);
    const float seconds = static_cast<float>(ticks) * tick_seconds;
    const float climb = 0.5F * strikes.gravity * (seconds - tick_seconds) - release_height / seconds;
    return {
        Place{{thrower.ground(), thrower.position.z + release_height}, thrower.heading},
        Projectile{{thrower.facing() * range / seconds, climb}, ticks, world.own<Abilities>().bomb_radius}};
}

glm::vec2 bomb_landing(const World& world, float range) {
    auto [place, bomb] = bomb_thrown(world, range);
    while (keeps_flying(world.collider, place, bomb)) {
    }
    return place.ground();
}

void fly_projectiles(World& world) {
    std::vector<Entity> spent;
    for (auto& [entity, bomb] : world.entities.all<Projectile>()) {
        auto& place = world.entities.get<Place>(entity);
        if (!keeps_flying(world.collider, place, bomb)) {
            explode(world, place.position, bomb.blast_radius);
            spent.push_back(entity);
        }
    }
    for (const Entity entity : spent) {
        world.entities.destroy(entity);
    }
}

void ignite_explosives(World& world, const sim::Sector& sector, int delay) {
    for (const auto& [entity, at, target] : explosives_in(world)) {
        const float distance = glm::distance(at, sector.apex);
        const bool within = distance <= sector.range &&
                            (sector.cos_half_angle <= -1.0F || glm::dot(at - sector.apex, sector.direction) >=
                                                                   sector.cos_half_angle * distance);
        if (within && !world.entities.has<Fuse>(entity) && world.collider.clear_between(sector.apex, at)) {
            world.entities.add(entity, Fuse{delay + ticks_in(distance / strikes.chain_speed)});
        }
    }
}

void burn_fuses(World& world) {
    std::vector<Entity> due;
    for (auto& [entity, fuse] : world.entities.all<Fuse>()) {
        if (--fuse.ticks_left <= 0 && due.size() < most_barrels_a_tick) {
            due.push_back(entity);
        }
    }
    for (const Entity barrel : due) {
        if (world.entities.has<Defence>(barrel)) {
            blow_up_defence(world, barrel);
            continue;
        }
        const glm::vec3 at = world.collider.standing_at(world.entities.get<Place>(barrel).ground());
        for (const CellChange& opened :
             world.collider.remove_prop(world.entities.get<Explosive>(barrel).prop)) {
            if (world.versioned.explosions_open_cells) {
                world.change_cells(opened);
            }
        }
        world.entities.destroy(barrel);
        explode(world, at, strikes.barrel_radius);
        light_ground(world, at, strikes.ground_fire_radius, strikes.ground_fire_seconds);
    }
}

void burn_ground_fires(World& world) {
    if (world.tick % ground_fire_period == 0) {
        for (const auto& [entity, fire] : world.entities.all<GroundFire>()) {
            world.commands.fires.push_back(
                {{.apex = world.entities.get<Place>(entity).ground(), .range = fire.radius}});
        }
    }
}

}  // namespace shamble::rules
