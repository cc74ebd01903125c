#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <string>

#include "game/rules/weapons/weapon_table.hpp"

namespace shamble::rules {

enum class EventKind : std::uint8_t {
    footstep,
    swing,
    melee_hit,
    weapon_used,
    bullet_hit,
    ricochet,
    empty_weapon,

    explosion,

    shatter,

    barrier_hit,
    barrier_broken,

    turret_shot,
    heavy_shot,  ///< of a mounted gun
    burst,       ///< a small blast
    flames,      ///< a jet along the direction, or with none a patch
    frost,       ///< likewise
    built,
    refused,  ///< its text says why
    jet,
    breach,  ///< its text is news
    screams,

    kill,
    bite,
    hurt,
    death,
    healing,
    pickup,
    weapon_change,
    torch,
    goggles,
    upgrade,
    wave,
    news,
    victory,
    defeat,
    door,
    speech,
    objective,
    checkpoint,
    sound,  ///< the one that its text names
};

/// Something of one tick that is worth a sound, particles or a line on the screen. No rule reads one.
struct GameEvent {
    EventKind kind = EventKind::news;
    glm::vec3 position{0.0F};
    glm::vec2 direction{0.0F};  ///< of unit length, or zero; for harm, towards where it came from
    float reach = 1.0F;         ///< metres
    std::string text;
    Weapon weapon{};     ///< that was used
    float slope = 0.0F;  ///< metres up for each metre along the direction
};

}  // namespace shamble::rules
