#include "game/ui/replay_bar.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/ui/story_panels.hpp"

namespace shamble::ui {
namespace {

struct ReplayButton {
    input::Action action;
    std::string_view label;
};
constexpr std::array<ReplayButton, 7> replay_buttons{{{input::Action::replay_slower, "SLOWER"},
                                                      {input::Action::replay_pause, "PAUSE"},
                                                      {input::Action::replay_faster, "FASTER"},
                                                      {input::Action::camera, "CAMERA"},
                                                      {input::Action::free_camera, "FLY"},
                                                      {input::Action::hide_interface, "HIDE"},
                                                      {input::Action::photo, "PHOTO"}}};

// It fits between the HUD's health and its weapons.
constexpr glm::vec2 replay_button_extent{82.0F, 48.0F};
constexpr float replay_clock_height = 28.0F;
constexpr float replay_margin = 6.0F;

Rectangle replay_button(glm::vec2 canvas_size, std::size_t index) {
    const float place = static_cast<float>(index) - 0.5F * static_cast<float>(replay_buttons.size());
    const glm::vec2 corner(0.5F * canvas_size.x + place * replay_button_extent.x,
                           canvas_size.y - replay_margin - replay_button_extent.y);
    return {corner, corner + replay_button_extent};
}

void draw_replay_clock(Canvas& canvas, const Rectangle& panel, const ReplayBar& bar) {
    constexpr float side = 12.0F;
    constexpr float clock_width = 124.0F;
    constexpr float speed_width = 104.0F;
    const auto clock = [](std::uint64_t ticks) {
        return clock_text(static_cast<int>((ticks + sim::ticks_per_second - 1) / sim::ticks_per_second));
    };
    const std::uint64_t tick = std::min(bar.tick, bar.ticks);
    const glm::vec2 left = panel.low + glm::vec2(side, 0.5F * replay_clock_height + 1.0F);
    const float width = panel.size().x - 2.0F * side;
    canvas.text(left, fmt::format("{} / {}", clock(tick), clock(bar.ticks)), TextStyle::label, palette::bone);
    canvas.bar(left + glm::vec2(clock_width, -2.0F), {width - clock_width - speed_width, 4.0F},
               static_cast<float>(tick) / std::max(static_cast<float>(bar.ticks), 1.0F), palette::amber);
    const std::string speed =
        bar.rate < 1.0F ? fmt::format("1/{:.0f}", 1.0F / bar.rate) : fmt::format("{:.0f}", bar.rate);
    canvas.text(left + glm::vec2(width, 0.0F),
                bar.ended    ? "THE END"
                : bar.paused ? "PAUSED"
                             : "SPEED " + speed,
                TextStyle::label, palette::amber, align::right);
}

}  // namespace

std::optional<input::Action> replay_button_at(glm::vec2 canvas_size, glm::vec2 point) {
    for (std::size_t index = 0; index < replay_buttons.size(); ++index) {
        if (replay_button(canvas_size, index).contains(point)) {
            return replay_buttons[index].action;
        }
    }
    return std::nullopt;
}

void draw_replay_bar(Canvas& canvas, const HudView& view, const ReplayBar& bar) {
    const Rectangle panel{replay_button(canvas.size(), 0).low - glm::vec2(0.0F, replay_clock_height),
                          replay_button(canvas.size(), replay_buttons.size() - 1).high};
    canvas.box(panel.low, panel.size(), faded(palette::ink, 0.75F), 6.0F);
    draw_replay_clock(canvas, panel, bar);
    for (std::size_t index = 0; index < replay_buttons.size(); ++index) {
        const auto [action, label] = replay_buttons[index];
        const Rectangle button = replay_button(canvas.size(), index);
        const bool is_pause = action == input::Action::replay_pause;
        const bool is_on = bar.flying && action == input::Action::free_camera;
        if (is_on || (!bar.flying && button.contains(canvas.pointer()))) {
            canvas.box(button.low, button.size(), faded(palette::amber, 0.3F), 6.0F);
        }
        if (const std::string key = view.button_for(action); !key.empty()) {
            canvas.key(button.centre() - glm::vec2(0.0F, 10.0F), key, align::centre, 0.8F);
        }
        canvas.text(button.centre() + glm::vec2(0.0F, 13.0F),
                    is_pause && bar.ended    ? "AGAIN"
                    : is_pause && bar.paused ? "PLAY"
                                             : label,
                    TextStyle::label, palette::bone, align::centre);
    }
    if (bar.flying) {
        draw_hint(
            canvas, view,
            fmt::format(
                "{{move}} Fly   {{look}} Look   {{fly_up}} Up   {{fly_down}} Down   {{fly_fast}} Fast{}",
                view.device == input::DeviceKind::keyboard ? "   The wheel zooms" : ""),
            panel.size().y - 14.0F);
    }
}

}  // namespace shamble::ui
