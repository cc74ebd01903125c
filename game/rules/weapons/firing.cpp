// What each special weapon does when it is used.
#include <algorithm>

#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

constexpr Glow muzzle_glow{.colour = {5.0F, 3.2F, 1.3F}, .range = 10.0F};
constexpr Glow flame_glow{.colour = {18.0F, 7.0F, 1.6F}, .range = 12.0F, .flicker = 0.4F};
constexpr Glow frost_glow{.colour = {2.0F, 5.0F, 9.0F}, .range = 9.0F};

float free_reach(const World& world, glm::vec2 direction, float range) {
    if (!world.follows_heights) {
        return world.collider.wall_distance({world.own<Place>().ground(), 0.0F}, {direction, 0.0F}, range);
    }
    const float slope = aim_slope(world);
    const float to_street = slope < 0.0F ? hand_of(world).z / -slope : range;
    return world.collider.wall_distance(hand_of(world), {direction, slope}, std::min(range, to_street));
}

glm::vec3 along_aim(const World& world, float distance) {
    return hand_of(world) + distance * glm::vec3(world.own<Place>().facing(), aim_slope(world));
}

struct SprayJet {
    sim::Sector sector;
    float reach = 0.0F;  ///< up to the first wall
    glm::vec2 middle{0.0F};
};

SprayJet light_jet(World& world, const Glow& glow) {
    const auto& place = world.own<Place>();
    const sim::Sector sector{place.ground(), world.own<Abilities>().spray_range, place.facing(),
                             strikes.spray_cos_half_angle, hand_of(world).z};
    const float reach = free_reach(world, sector.direction, sector.range);
    const glm::vec2 middle = sector.apex + 0.5F * reach * sector.direction;
    flash(world, along_aim(world, 0.5F * reach), glow, 0.25F);
    return {sector, reach, middle};
}

}  // namespace

float aim_slope(const World& world) {
    constexpr int steepest = 8 * quarter_turn / 9;
    const glm::vec2 aim =
        direction_of(static_cast<Heading>(std::clamp<int>(world.controls.pitch, -steepest, steepest)));
    return world.follows_heights ? aim.y / aim.x : 0.0F;
}

void shoot(World& world, PendingAttack shot, float knock_back, bool piercing) {
    shot.tick = world.tick;
    shot.is_shot = true;
    shot.ray = world.commands.rays.size();
    world.commands.rays.push_back({shot.origin,
                                   shot.direction,
                                   shot.reach,
                                   {shot.damage, knock_back, the_horde},
                                   piercing,
                                   shot.height,
                                   shot.slope});
    world.pending_attacks.push_back(shot);
}

float shoot_from_hand(World& world, float range, const sim::Harm& harm, float burst, float aside) {
    const auto& place = world.own<Place>();
    const glm::vec2 direction = direction_of(place.heading + heading_of_radians(aside));
    PendingAttack shot{.origin = place.ground(),
                       .direction = direction,
                       .reach = free_reach(world, direction, range),
                       .height = hand_of(world).z,
                       .slope = aim_slope(world),
                       .damage = harm.damage,
                       .burst = burst};
    for (const ExplosiveThing& explosive : explosives_in(world)) {
        const glm::vec2 offset = explosive.place - shot.origin;
        const float along = glm::dot(offset, direction);
        constexpr float highest_explosive = 3.5F;
        if (along > 0.0F && along < shot.reach &&
            std::abs(glm::dot(offset, left_of(direction))) < explosive.radius &&
            shot.height + along * shot.slope < world.collider.floor_at(explosive.place) + highest_explosive) {
            shot.reach = along;
            shot.barrel = explosive.entity;
        }
    }
    shot.is_stopped = shot.reach < range;
    shoot(world, shot, harm.knock_back, world.own<Abilities>().piercing);
    flash(world, along_aim(world, std::min(1.0F, 0.5F * shot.reach)), muzzle_glow, 0.07F);
    return shot.reach;
}

std::optional<float> fire_gun(World& world) {
    world.commands.noises.push_back({world.own<Place>().ground(), strikes.gun_noise, the_horde});
    return shoot_from_hand(world, strikes.gun_range, strikes.bullet);
}

std::optional<float> throw_bomb(World& world) {
    const float range = world.own<WeaponState>().throw_range.value_or(0.0F);
    const auto [place, projectile] = bomb_thrown(world, range);
    world.entities.create(place, projectile, PropModel{"bomb"},
                          Glow{.colour = {3.0F, 0.6F, 0.2F}, .range = 4.0F});
    return range;
}

std::optional<float> spray_fire(World& world) {
    const SprayJet jet = light_jet(world, flame_glow);
    world.commands.fires.push_back({jet.sector});
    ignite_explosives(world, jet.sector, ticks_in(strikes.cooking_seconds));
    return jet.reach;
}

std::optional<float> spray_frost(World& world) {
    const SprayJet jet = light_jet(world, frost_glow);
    world.commands.freezes.push_back({jet.sector});
    note_ice(world, jet.middle, 0.7F * jet.sector.range);
    return jet.reach;
}

std::optional<float> start_x_ray(World& world) {
    int& ticks_left = world.own<WeaponState>().x_ray;
    if (ticks_left > 0) {
        return std::nullopt;
    }
    ticks_left = ticks_in(strikes.x_ray_seconds);
    return 0.0F;
}

}  // namespace shamble::rules
