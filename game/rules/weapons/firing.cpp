// What each special weapon does when it is used.
#include <algorithm>

#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

constexpr Glow muzzle_glow{.colour = {5.0F, 3.2F, 1.3F}, .range = 10.0F};
constexpr Glow flame_glow{.colour = {18.0F, 7.0F, 1.6F}, .range = 12.0F, .flicker = 0.4F};
constexpr Glow frost_glow{.colour = {2.0F, 5.0F, 9.0F}, .range = 9.0F};
constexpr float ice_seconds = 6.0F;  ///< as long as the crowd keeps a zombie frozen

float free_reach(const World& world, float range) {
    const auto& place = world.own<Place>();
    if (!world.follows_heights) {
        return world.collider.wall_distance({place.ground(), 0.0F}, {place.facing(), 0.0F}, range);
    }
    const float slope = aim_slope(world);
    const float to_street = slope < 0.0F ? hand_of(world).z / -slope : range;
    return world.collider.wall_distance(hand_of(world), {place.facing(), slope}, std::min(range, to_street));
}

glm::vec3 along_aim(const World& world, float distance) {
    return hand_of(world) + distance * glm::vec3(world.own<Place>().facing(), aim_slope(world));
}

/// Shoots straight ahead, up to the first wall or barrel. Returns how far that is.
float shoot_bullet(World& world, float range, const sim::Harm& harm) {
    const auto& place = world.own<Place>();
    PendingAttack shot{world.tick, true, place.ground(), place.facing(), free_reach(world, range)};
    for (const auto& [barrel, explosive] : world.entities.all<Explosive>()) {
        const glm::vec2 offset = world.entities.get<Place>(barrel).ground() - shot.origin;
        const float along = glm::dot(offset, shot.direction);
        if (along > 0.0F && along < shot.reach &&
            std::abs(glm::dot(offset, left_of(shot.direction))) < strikes.barrel_target) {
            shot.reach = along;
            shot.barrel = barrel;
        }
    }
    shot.is_stopped = shot.reach < range;
    shot.height = hand_of(world).z;
    shot.slope = aim_slope(world);
    world.commands.rays.push_back({shot.origin, shot.direction, shot.reach, harm,
                                   world.own<Abilities>().piercing, shot.height, shot.slope});
    world.pending_attacks.push_back(shot);
    flash(world, along_aim(world, std::min(1.0F, 0.5F * shot.reach)), muzzle_glow, 0.07F);
    return shot.reach;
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
    const float reach = free_reach(world, sector.range);
    const glm::vec2 middle = sector.apex + 0.5F * reach * sector.direction;
    flash(world, along_aim(world, 0.5F * reach), glow, 0.25F);
    return {sector, reach, middle};
}

}  // namespace

std::optional<float> fire_gun(World& world) {
    world.commands.noises.push_back({world.own<Place>().ground(), strikes.gun_noise});
    return shoot_bullet(world, strikes.gun_range, strikes.bullet);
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
    world.ice = jet.middle;
    world.thaw_tick = world.tick + ticks_in(ice_seconds);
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
