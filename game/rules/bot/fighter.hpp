#pragma once

#include "game/rules/bot/senses.hpp"

namespace shamble::rules {

/// The bot's weapons. It knows each by WeaponRow::bot alone.
class BotFighter {
public:
    /// Sets the weapons' buttons, and returns the way to face if it matters.
    std::optional<glm::vec2> fight(const World& world, const Threat& threat, Controls& controls);
    bool is_throwing() const { return throw_.has_value(); }

private:
    struct AimedThrow {
        Weapon weapon{};
        glm::vec2 direction{0.0F};
    };

    /// Null if none suits.
    const WeaponRow* choose_weapon(const World& world, const Threat& threat) const;
    void go_on_throwing(const World& world, Weapon weapon, bool zombie_in_reach, Controls& controls);
    void rest_after(const World& world, const WeaponRow& weapon);

    std::optional<AimedThrow> throw_;
    std::uint64_t rested_tick_ = 0;
    int close_ticks_ = 0;  ///< for which the bat has had something to hit, since the last kill
};

}  // namespace shamble::rules
