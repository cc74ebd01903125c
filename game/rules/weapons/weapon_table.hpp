// The special weapons. The bat is always to hand. docs/game.md says how to add one.
#pragma once

#include "game/rules/versions.hpp"
#include "game/rules/weapons/weapon.hpp"
#include "level/story/story.hpp"

namespace shamble::rules {

enum class Weapon : std::uint8_t { gun, bomb, flamethrower, freeze, x_ray, count };
inline constexpr auto weapon_count = static_cast<std::size_t>(Weapon::count);

// These are in firing.cpp.
std::optional<float> fire_gun(World& world);
std::optional<float> throw_bomb(World& world);
std::optional<float> spray_fire(World& world);
std::optional<float> spray_frost(World& world);
std::optional<float> start_x_ray(World& world);

/// By Weapon.
inline constexpr std::array<WeaponRow, weapon_count> weapons{{
    {.item = "gun",
     .name = "Gun",
     .since = 1,
     .trigger = WeaponTrigger::held,
     .fire = fire_gun,
     .cooldown_ticks = 8,
     .ammunition = {.name = "rounds", .starting = 150, .in_a_drop = 60, .most = 400},
     .drop = {.model = "ammo", .weight = 3.0F, .colour = {2.4F, 2.0F, 0.7F}},
     .model = {.name = "gun"},
     .look = {.held = "_gun",
              .sound = "gunshot",
              .effects = {"muzzle_flash", "tracer"},
              .shake = 0.12F,
              .icon = {{stroke::line({-0.9F, -0.4F}, {1.0F, -0.4F}, 0.44F),
                        stroke::polygon({{-0.72F, -0.2F}, {-0.18F, -0.2F}, {-0.42F, 0.78F}, {-0.98F, 0.78F}}),
                        stroke::arc({-0.12F, -0.16F}, 0.36F, 0.0F, 0.6F)}}},
     .hint = {.text = "Shoot. The noise draws them, and red barrels explode", .zombie_within = 12.0F},
     .bot = {.preference = 1, .farthest = 5.0F}},

    {.item = "bomb",
     .name = "Bomb",
     .since = 1,
     .trigger = WeaponTrigger::released,
     .fire = throw_bomb,
     .cooldown_ticks = 30,
     .ammunition = {.name = "bombs", .starting = 3, .in_a_drop = 2, .most = 9},
     .drop = {.model = "bomb", .weight = 2.0F, .colour = {3.0F, 0.7F, 0.4F}},
     .model = {.name = "bomb"},
     .look = {.held = "_bomb",
              .sound = "bomb_throw",
              .effects = {},
              .icon = {{stroke::disc({-0.12F, 0.24F}, 0.7F),
                        stroke::line({0.2F, -0.24F}, {0.42F, -0.56F}, 0.42F),
                        stroke::arc({0.76F, -0.5F}, 0.34F, 1.1F, 1.8F)}}},
     .hint = {.text = "Hold for the range, let go to throw"},
     .bot = {.preference = 4, .nearest = 4.5F, .farthest = 11.0F, .needs_crowd = true, .rest = 2.5F}},

    {.item = "flamethrower",
     .name = "Flamethrower",
     .since = 1,
     .trigger = WeaponTrigger::held,
     .fire = spray_fire,
     .cooldown_ticks = 4,
     .ammunition = {.name = "fuel", .starting = 60, .in_a_drop = 45, .most = 240},
     .drop = {.model = "fuel", .weight = 2.0F, .colour = {3.0F, 1.3F, 0.3F}},
     .model = {.name = "fuel"},
     .look =
         {.held = "_flamethrower",
          .sound = "flamethrower",
          .sound_loops = true,
          .effects = {"flame"},
          .icon = {{stroke::polygon({{0.1F, -1.0F},
                                     {0.6F, -0.15F},
                                     {0.7F, 0.35F},
                                     {0.5F, 0.78F},
                                     {0.0F, 0.98F},
                                     {-0.45F, 0.5F},
                                     {-0.35F, -0.25F}}),
                    stroke::polygon(
                        {{-0.66F, -0.45F}, {0.1F, 0.3F}, {0.0F, 0.98F}, {-0.52F, 0.78F}, {-0.72F, 0.3F}})}}},
     .hint = {.text = "Fire spreads through a packed crowd"},
     .bot = {.preference = 3, .farthest = 6.5F, .needs_crowd = true, .rest = 1.8F}},

    {.item = "freeze",
     .name = "Freeze",
     .since = 1,
     .trigger = WeaponTrigger::held,
     .fire = spray_frost,
     .cooldown_ticks = 4,
     .ammunition = {.name = "coolant", .starting = 60, .in_a_drop = 45, .most = 240},
     .drop = {.model = "fuel", .weight = 1.0F, .colour = {0.5F, 1.8F, 3.4F}},
     .model = {.name = "fuel"},
     .look = {.held = "_freeze",
              .sound = "freeze_spray",
              .sound_loops = true,
              .effects = {"frost"},
              .icon = {{stroke::line({0.0F, 0.0F}, {0.0F, 1.0F}, 0.15F),
                        stroke::line({0.0F, 0.52F}, {-0.28F, 0.78F}, 0.12F),
                        stroke::line({0.0F, 0.52F}, {0.28F, 0.78F}, 0.12F)},
                       6}},
     .hint = {.text = "The frozen block the rest, and shatter at a blow"},
     .bot = {.preference = 2, .farthest = 4.0F, .needs_crowd = true, .rest = 1.8F}},

    {.item = "x_ray",
     .name = "X-ray",
     .since = 1,
     .trigger = WeaponTrigger::held,
     .fire = start_x_ray,
     .cooldown_ticks = 30,
     .ammunition = {.name = "x-ray charges", .starting = 2, .in_a_drop = 1, .most = 5},
     .drop = {.model = "ammo", .weight = 0.3F, .colour = {1.8F, 0.8F, 3.2F}},
     .model = {.name = "monitor", .scale = 0.4F},
     .look = {.held = "",
              .sound = "x_ray",
              .effects = {},
              .icon = {{stroke::arc({0.0F, 0.55F}, 1.12F, 1.16F, 1.84F),
                        stroke::arc({0.0F, -0.55F}, 1.12F, 0.16F, 0.84F),
                        stroke::disc({0.0F, 0.0F}, 0.33F)}}},
     .hint = {.text = "See through walls for a while"},
     .bot = {.preference = 0}},
}};

static_assert(std::ranges::is_sorted(weapons, {}, &WeaponRow::since) &&
                  weapons.back().since <= latest_version,
              "a new weapon goes last, and comes with the latest rules");
static_assert(std::ranges::all_of(weapons,
                                  [](const WeaponRow& weapon) {
                                      return std::ranges::count(known_items, weapon.item) == 1;
                                  }),
              "levels and the editor know a weapon by known_items in level/story/story.hpp");

/// By Weapon.
inline constexpr auto weapon_items = [] {
    std::array<std::string_view, weapon_count> items;
    std::ranges::transform(weapons, items.begin(), &WeaponRow::item);
    return items;
}();

/// For a row of `weapons`.
constexpr Weapon weapon_of(const WeaponRow& weapon) {
    return static_cast<Weapon>(&weapon - weapons.data());
}

}  // namespace shamble::rules
