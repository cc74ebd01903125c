#pragma once

#include <array>

#include "game/rules/bot/senses.hpp"

namespace shamble::rules {

/// How the bot plays a siege. The last two are there to show that they lose.
enum class BotStyle : std::uint8_t { full, turrets, hiding };
inline constexpr std::array bot_style_names{"full", "turrets", "hiding"};

/// The bot on the walls. It builds from above, which takes it as long as a quick person, and fires the
/// mounted gun at what the minimap shows.
class BotDefender {
public:
    explicit BotDefender(BotStyle style) : style_(style) {}

    /// Nothing while it has to fight on foot or to go somewhere, as it would in any mode.
    std::optional<Controls> play(const World& world, const Threat& threat);

private:
    std::optional<Controls> build(const World& world);
    Controls walk_to(const World& world, glm::vec2 place);
    Controls fire_gun(const World& world, const Defence& gun);

    BotStyle style_;
    std::optional<ToolUse> click_;
    std::uint64_t click_tick_ = 0;
    std::optional<std::pair<glm::vec2, Route>> way_;
    std::optional<glm::vec3> mark_;
    bool resting_ = false;  ///< the gun, until it is cool
};

}  // namespace shamble::rules
