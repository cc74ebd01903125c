// The parts of the HUD that show only the world as it is now.
#pragma once

#include "game/input/bindings.hpp"
#include "game/modes/mode.hpp"
#include "game/ui/canvas.hpp"
#include "render/camera.hpp"

namespace shamble::ui {

inline constexpr float hud_margin = 32.0F;

struct HudView {
    const rules::World& world;
    const render::Camera& camera;
    const input::Bindings& bindings;
    input::DeviceKind device = input::DeviceKind::keyboard;
    float tick_blend = 1.0F;
    bool hints = true;
    modes::HudLayout layout = modes::HudLayout::waves;
    bool from_above = false;
    bool prompts = true;  ///< whether anybody is there to be told what to press

    std::string button_for(input::Action action) const {
        return input::button_name(device, bindings.button(device, action));
    }
    /// The number key that chooses a weapon or a tool; empty if none does.
    std::string number_for(std::size_t index) const {
        const bool has_key = device == input::DeviceKind::keyboard && index < input::number_keys &&
                             bindings.is_spare(device, input::number_key(index));
        return has_key ? input::button_name(device, input::number_key(index)) : "";
    }
};

/// Health, stamina and gear, at the bottom left.
void draw_vitals(Canvas& canvas, const HudView& view);
/// At the bottom right.
void draw_weapons(Canvas& canvas, const HudView& view);
/// The wave, the kills and the zombies alive, at the top left.
void draw_stats(Canvas& canvas, const HudView& view);
/// At the top, and as a mark in the picture.
void draw_objective(Canvas& canvas, const HudView& view);
/// A diamond over a point of the world, with the metres to go.
void draw_mark(Canvas& canvas, const HudView& view, glm::vec3 point, float distance);
/// The upgrades to choose from, on the left.
void draw_offer(Canvas& canvas, const HudView& view);
/// Of the level, if it has one, in the bottom right corner.
void draw_credit(Canvas& canvas, std::string_view credit);
void draw_inventory(Canvas& canvas, const HudView& view);

/// Where a point of the world shows. For one behind the camera, a place far off the canvas on its side.
glm::vec2 project(const Canvas& canvas, const render::Camera& camera, glm::vec3 point);
/// The same, but clear of the panels at the edges.
glm::vec2 kept_in_view(const Canvas& canvas, const HudView& view, glm::vec3 point);

/// Rounded up to whole seconds.
std::string countdown_text(int ticks);
std::string upper_case(std::string_view text);

}  // namespace shamble::ui
