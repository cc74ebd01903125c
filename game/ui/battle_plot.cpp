#include "game/ui/battle_plot.hpp"

#include <algorithm>

namespace shamble::ui {
namespace {

using rules::HeadCount;

struct PlotLine {
    std::string_view name;
    std::uint32_t HeadCount::*count;
    Colour colour;
};
constexpr std::array<PlotLine, 4> plot_lines{{{"ZOMBIES", &HeadCount::zombies, palette::blood},
                                              {"CIVILIANS", &HeadCount::civilians, palette::bone},
                                              {"SOLDIERS", &HeadCount::soldiers, palette::frost},
                                              {"SAVED", &HeadCount::saved, palette::signal}}};

/// The tops of the scales of the zombies and of the people.
std::pair<std::uint32_t, std::uint32_t> peaks_of(std::span<const HeadCount> history) {
    constexpr std::uint32_t far_more = 4;
    std::uint32_t zombies = 1;
    std::uint32_t people = 0;
    for (const HeadCount& heads : history) {
        zombies = std::max(zombies, heads.zombies);
        people = std::max({people, heads.civilians, heads.soldiers, heads.saved});
    }
    const std::uint32_t both = std::max(zombies, people);
    return people > 0 && zombies > far_more * people ? std::pair(zombies, people) : std::pair(both, both);
}

}  // namespace

void draw_battle_plot(Canvas& canvas, glm::vec2 corner, glm::vec2 extent, const BattlePlot& plot) {
    constexpr float padding = 12.0F;
    constexpr std::size_t most_points = 120;
    const std::span lines = std::span(plot_lines).first(plot.now.saved > 0 ? 4 : 3);
    canvas.box(corner, extent, faded(palette::ink, 0.7F), 8.0F);
    glm::vec2 pen = corner + glm::vec2(padding, 18.0F);
    for (const PlotLine& line : lines) {
        canvas.text(pen, line.name, TextStyle::label, line.colour);
        canvas.text(pen + glm::vec2(0.0F, 20.0F), grouped(plot.now.*line.count), TextStyle::note,
                    palette::bone);
        pen.x += (extent.x - padding) / static_cast<float>(lines.size());
    }

    const glm::vec2 origin = corner + glm::vec2(padding, extent.y - 26.0F);
    const glm::vec2 span(extent.x - 2.0F * padding, 98.0F - extent.y);
    const std::size_t last = std::max<std::size_t>(plot.history.size(), 2) - 1;
    const auto at = [&](std::size_t second, float share) {
        return origin +
               span * glm::vec2(static_cast<float>(std::min(second, last)) / static_cast<float>(last), share);
    };
    canvas.line(at(0, 0.0F), at(last, 0.0F), 1.0F, faded(palette::bone, 0.3F));
    const glm::vec2 below(0.0F, 13.0F);
    canvas.text(at(0, 0.0F) + below, clock_text(plot.first_second), TextStyle::label, palette::ash);
    canvas.text(at(last, 0.0F) + below, clock_text(plot.first_second + static_cast<int>(plot.history.size())),
                TextStyle::label, palette::ash, align::right);
    for (const int breach : plot.breaches) {
        const std::size_t second = std::max(breach - plot.first_second, 0);
        canvas.line(at(second, 0.0F), at(second, 1.0F), 1.5F, faded(palette::amber, 0.6F));
    }
    if (!plot.breaches.empty()) {
        canvas.text(origin + glm::vec2(0.5F * span.x, below.y), "BREACHES: " + grouped(plot.breaches.size()),
                    TextStyle::label, palette::amber, align::centre);
    }

    const auto [zombies, people] = peaks_of(plot.history);
    const glm::vec2 above(0.0F, -11.0F);
    canvas.text(at(0, 1.0F) + above, grouped(zombies), TextStyle::label,
                zombies == people ? palette::ash : palette::blood);
    if (zombies != people) {
        canvas.text(at(last, 1.0F) + above, grouped(people), TextStyle::label, palette::bone, align::right);
    }
    const std::size_t stride = 1 + last / most_points;
    for (const PlotLine& line : lines) {
        const auto top = static_cast<float>(line.count == &HeadCount::zombies ? zombies : people);
        const auto point = [&](std::size_t second) {
            return at(second, static_cast<float>(plot.history[std::min(second, last)].*line.count) / top);
        };
        for (std::size_t second = 0; second + 1 < plot.history.size(); second += stride) {
            canvas.line(point(second), point(second + stride), 2.0F, line.colour);
        }
    }
}

}  // namespace shamble::ui
