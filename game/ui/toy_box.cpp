#include "game/ui/toy_box.hpp"

#include "game/ui/battle_plot.hpp"

namespace shamble::ui {
namespace {

constexpr float toy_margin = 16.0F;
constexpr glm::vec2 plot_extent{340.0F, 160.0F};
constexpr std::size_t plotted_seconds = 180;
constexpr Rectangle profiler_button{{toy_margin, toy_margin}, {toy_margin + 116.0F, toy_margin + 34.0F}};

Rectangle speed_button(glm::vec2 canvas_size, std::size_t speed) {
    constexpr glm::vec2 extent(plot_extent.x / time_speeds.size(), 30.0F);
    const glm::vec2 corner(canvas_size.x - toy_margin - plot_extent.x + extent.x * static_cast<float>(speed),
                           toy_margin + plot_extent.y + 6.0F);
    return {corner, corner + extent};
}

}  // namespace

std::optional<std::size_t> speed_button_at(glm::vec2 canvas_size, glm::vec2 point) {
    for (std::size_t speed = 0; speed < time_speeds.size(); ++speed) {
        if (speed_button(canvas_size, speed).contains(point)) {
            return speed;
        }
    }
    return std::nullopt;
}

bool is_on_profiler_button(glm::vec2 point) {
    return profiler_button.contains(point);
}

void draw_toy_box(Canvas& canvas, const HudView& view, std::size_t speed) {
    const rules::Toolbox& toolbox = view.world.toolbox;
    const std::size_t first = toolbox.history.size() - std::min(toolbox.history.size(), plotted_seconds);
    draw_battle_plot(canvas, {canvas.size().x - toy_margin - plot_extent.x, toy_margin}, plot_extent,
                     {std::span(toolbox.history).subspan(first), toolbox.heads, static_cast<int>(first)});
    for (std::size_t index = 0; index < time_speeds.size(); ++index) {
        const Rectangle button = speed_button(canvas.size(), index);
        canvas.box(button.low + 1.0F, button.size() - 2.0F,
                   index == speed ? palette::amber : faded(palette::ink, 0.7F), 4.0F);
        canvas.text(button.centre(), time_speeds[index].name, TextStyle::label,
                    index == speed ? palette::ink : palette::bone, align::centre);
    }
    glm::vec2 pen = speed_button(canvas.size(), time_speeds.size() - 1).high + glm::vec2(0.0F, 17.0F);
    for (const auto& [action, meaning] :
         {std::pair(input::Action::third_choice, "Faster"), std::pair(input::Action::second_choice, "Pause"),
          std::pair(input::Action::first_choice, "Slower")}) {
        pen.x -= canvas.text(pen, meaning, TextStyle::note, palette::bone, align::right) + 6.0F;
        pen.x -= canvas.key(pen, view.button_for(action), align::right, 0.7F) + 16.0F;
    }

    canvas.box(profiler_button.low, profiler_button.size(), faded(palette::ink, 0.7F), 4.0F);
    pen = {profiler_button.low.x + 7.0F, profiler_button.centre().y};
    pen.x += canvas.key(pen, "F2", align::left, 0.7F) + 8.0F;
    canvas.text(pen, "Profiler", TextStyle::note, palette::bone);
}

}  // namespace shamble::ui
