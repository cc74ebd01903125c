#pragma once

#include "game/rules/tuning.hpp"
#include "game/ui/canvas.hpp"

namespace shamble::ui {

/// The first are the weapons, in their order.
enum class Icon : std::uint8_t { gun, bomb, flame, snowflake, eye, cross, torch, goggles, diamond, key, bat };

constexpr Icon icon_of(rules::Weapon weapon) {
    return static_cast<Icon>(weapon);
}

/// `radius` is half its width.
void draw_icon(Canvas& canvas, Icon icon, glm::vec2 centre, float radius, Colour colour);

}  // namespace shamble::ui
