#pragma once

#include "game/rules/bot/senses.hpp"

namespace shamble::rules {

/// The click that the bot would make next from above, if it can afford one. It saves up for a gate.
std::optional<ToolUse> choose_building(const World& world, bool turrets_alone);

}  // namespace shamble::rules
