// The numbers of the game. Changing one changes what a recording plays, so raise rules_version with it.
#pragma once

#include "sim/messages.hpp"

namespace shamble::rules {

inline constexpr float tick_seconds = 1.0F / sim::ticks_per_second;

constexpr int ticks_in(float seconds) {
    return static_cast<int>(seconds * sim::ticks_per_second + 0.5F);
}

struct BodyTuning {
    float radius = 0.3F;         ///< metres
    float jog_speed = 4.0F;      ///< metres a second
    float sprint_speed = 6.8F;   ///< metres a second
    float acceleration = 36.0F;  ///< metres a second, each second
    float sprint_seconds = 5.0F;
    float recovery_seconds = 7.0F;  ///< from no stamina to full
    float second_wind = 0.35F;      ///< the stamina at which a winded player can sprint again
};

}  // namespace shamble::rules
