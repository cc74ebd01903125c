#include "simulator/plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "simulator/plot_surface.hpp"

namespace shamble::simulator {
namespace {

/// Lengths are in pixels.
struct PlotStyle {
    glm::vec2 largest_map{1280, 1024};
    glm::ivec2 top_left_margin{72, 84};
    glm::ivec2 bottom_right_margin{36, 104};
    int least_width = 760;
    float title_size = 24;
    float label_size = 14;
    float least_tick_gap = 70;

    Ink paper{15, 17, 24, 1};
    Ink wall{74, 82, 102, 1};
    Ink water{30, 72, 112, 1};
    Ink title{238, 240, 246, 1};
    Ink label{160, 168, 186, 1};
    Ink trail{150, 226, 255, 1};
    Ink zombie{255, 255, 255, 1};
    Ink goal{96, 255, 150, 1};
    /// For 0, 1, 2 and more zombies a square metre.
    std::array<Ink, 6> density{Ink{26, 29, 40, 1},  Ink{66, 32, 104, 1},  Ink{132, 38, 108, 1},
                               Ink{204, 66, 72, 1}, Ink{246, 140, 30, 1}, Ink{252, 232, 130, 1}};
};
const PlotStyle style;

Ink density_ink(float density) {
    const float step = std::clamp(density, 0.0F, style.density.size() - 1.0F);
    const std::size_t lower = std::min(static_cast<std::size_t>(step), style.density.size() - 2);
    return glm::mix(style.density[lower], style.density[lower + 1], step - static_cast<float>(lower));
}

/// The least of 1, 2, 5, 10, 20... metres, or tenths of them, that is no shorter than a length.
float round_length(float metres) {
    const float decade = std::pow(10.0F, std::floor(std::log10(metres)));
    return decade * (metres <= decade ? 1 : metres <= 2 * decade ? 2 : metres <= 5 * decade ? 5 : 10);
}

std::vector<glm::vec2> goals_in(const Scenario& scenario) {
    std::vector<glm::vec2> goals = scenario.definition.goals;
    for (const sim::Group& group : scenario.definition.groups) {
        goals.insert(goals.end(), group.goals.begin(), group.goals.end());
    }
    return goals;
}

/// What the crowd and the goals cover, with some surroundings; the whole level if that is most of it.
Rectangle area_of_interest(const Scenario& scenario, const CrowdHistory& history) {
    constexpr float least_surroundings = 10.0F;  // metres
    Rectangle area = history.bounds();
    for (const glm::vec2 goal : goals_in(scenario)) {
        area.include(goal);
    }
    const glm::vec2 whole = scenario.level.size();
    const float surroundings = least_surroundings + 0.1F * std::max(area.size().x, area.size().y);
    area = {glm::max(area.low - surroundings, 0.0F), glm::min(area.high + surroundings, whole)};
    return area.size().x * area.size().y > 0.5F * whole.x * whole.y ? Rectangle{{0, 0}, whole} : area;
}

class Plotter {
public:
    Plotter(const Scenario& scenario, const CrowdHistory& history)
        : scenario_(scenario),
          history_(history),
          area_(area_of_interest(scenario, history)),
          pixels_a_metre_(
              std::min(style.largest_map.x / area_.size().x, style.largest_map.y / area_.size().y)),
          map_end_(style.top_left_margin + glm::max(glm::ivec2(area_.size() * pixels_a_metre_ + 0.5F), 1)),
          size_(glm::max(map_end_ + style.bottom_right_margin, glm::ivec2(style.least_width, 0))),
          surface_(size_, style.paper) {}

    Image draw(std::string_view caption) {
        const glm::vec2 corner = style.top_left_margin;
        surface_.text({corner.x, 38}, scenario_.level.name, style.title_size, style.title);
        surface_.text({corner.x, 64}, caption, style.label_size, style.label);
        surface_.text(size_ - 8, scenario_.level.properties.credit, style.label_size, style.label, 1);
        draw_axes();
        draw_key({corner.x, size_.y - 42});
        surface_.clip(style.top_left_margin, map_end_);
        draw_ground();
        draw_trails();
        draw_goals();
        return surface_.finish();
    }

private:
    glm::vec2 pixel_of(glm::vec2 point) const {
        const glm::vec2 offset = (point - area_.low) * pixels_a_metre_;
        return {style.top_left_margin.x + offset.x, map_end_.y - offset.y};
    }

    glm::vec2 point_of(glm::vec2 pixel) const {
        return area_.low +
               glm::vec2(pixel.x - style.top_left_margin.x, map_end_.y - pixel.y) / pixels_a_metre_;
    }

    /// From at least one sample a cell, so that a thin wall on a large map fades and doesn't break up.
    float wall_coverage(glm::vec2 pixel) const {
        const Level& level = scenario_.level;
        const int samples = 2 + static_cast<int>(1.0F / (pixels_a_metre_ * level.cell_size));
        int walls = 0;
        for (int sample = 0; sample < samples * samples; ++sample) {
            const glm::ivec2 place(sample % samples, sample / samples);
            const glm::vec2 point = point_of(pixel + (glm::vec2(place) + 0.5F) / static_cast<float>(samples));
            walls += level.is_wall(level.cell_at(point)) ? 1 : 0;
        }
        return static_cast<float>(walls) / static_cast<float>(samples * samples);
    }

    void draw_ground() {
        surface_.fill(style.top_left_margin, map_end_, [&](glm::vec2 pixel) {
            const Ink ground = density_ink(history_.peak_density(point_of(pixel + 0.5F)));
            const bool is_water = scenario_.level.is_water(scenario_.level.cell_at(point_of(pixel + 0.5F)));
            return glm::mix(ground, is_water ? style.water : style.wall, wall_coverage(pixel));
        });
    }

    void draw_trails() {
        // The more there are, the fainter, so that the density still shows through.
        const float opacity = std::min(0.9F, 4.0F / std::sqrt(history_.trails().size() + 1.0F));
        for (const CrowdHistory::Trail& trail : history_.trails()) {
            std::vector<glm::vec2> pixels;
            for (const glm::vec2 point : trail.points) {
                pixels.push_back(pixel_of(point));
            }
            surface_.path(pixels, 1.2F, {glm::vec3(style.trail), opacity});
        }
        const float radius =
            std::clamp(scenario_.definition.tuning.steering.radius * pixels_a_metre_, 1.2F, 4.0F);
        for (const CrowdHistory::Trail& trail : history_.trails()) {
            if (trail.present) {
                surface_.disc(pixel_of(trail.points.back()), radius, style.zombie);
            }
        }
    }

    void draw_goal_mark(glm::vec2 at) {
        surface_.disc(at, 8, style.paper);
        surface_.ring(at, 6, 2, style.goal);
        surface_.disc(at, 2.5F, style.goal);
    }

    void draw_goals() {
        for (const glm::vec2 goal : goals_in(scenario_)) {
            surface_.ring(pixel_of(goal), scenario_.definition.exit_radius * pixels_a_metre_, 1.5F,
                          style.goal);
            draw_goal_mark(pixel_of(goal));
        }
    }

    void draw_axes() {
        const float step = round_length(style.least_tick_gap / pixels_a_metre_);
        const glm::ivec2 first(glm::ceil(area_.low / step));
        const glm::ivec2 last(area_.high / step);
        for (int tick = first.x; tick <= last.x; ++tick) {
            const glm::vec2 at = glm::floor(pixel_of({tick * step, area_.low.y})) + 0.5F;
            surface_.line(at, at + glm::vec2(0, 5), 1, style.label);
            surface_.text(at + glm::vec2(0, 22), fmt::format("{:g} m", tick * step), style.label_size,
                          style.label, 0.5F);
        }
        for (int tick = first.y; tick <= last.y; ++tick) {
            const glm::vec2 at = glm::floor(pixel_of({area_.low.x, tick * step})) + 0.5F;
            surface_.line(at, at - glm::vec2(6, 0), 1, style.label);
            surface_.text(at + glm::vec2(-11, 5), fmt::format("{:g} m", tick * step), style.label_size,
                          style.label, 1);
        }
    }

    /// From `at` rightwards.
    void draw_key(glm::vec2 at) {
        const auto label = [&](float gap, std::string_view words) {
            at.x += gap;
            at.x += surface_.text(at + glm::vec2(0, 5), words, style.label_size, style.label) + 12;
        };
        label(0, "Peak density, per m²");
        constexpr int pixels_a_step = 40;
        const int steps = std::ssize(style.density) - 1;
        const glm::ivec2 bar(at);
        surface_.fill(bar - glm::ivec2(0, 6), bar + glm::ivec2(steps * pixels_a_step + 1, 6),
                      [&](glm::ivec2 pixel) {
                          return density_ink(static_cast<float>(pixel.x - bar.x) / pixels_a_step);
                      });
        for (int step = 0; step <= steps; ++step) {
            surface_.text(at + glm::vec2(step * pixels_a_step, 22), fmt::format("{}", step), style.label_size,
                          style.label, 0.5F);
        }
        at.x += steps * pixels_a_step + 32;
        surface_.line(at, at + glm::vec2(28, 0), 1.2F, style.trail);
        surface_.disc(at + glm::vec2(28, 0), 3, style.zombie);
        label(40, fmt::format("Trails of {}", history_.trails().size()));
        draw_goal_mark(at + glm::vec2(20, 0));
        label(36, "Goal");
    }

    const Scenario& scenario_;
    const CrowdHistory& history_;
    Rectangle area_;
    float pixels_a_metre_;
    glm::ivec2 map_end_;
    glm::ivec2 size_;
    PlotSurface surface_;
};

}  // namespace

Image draw_plot(const Scenario& scenario, const CrowdHistory& history, std::string_view caption) {
    return Plotter(scenario, history).draw(caption);
}

}  // namespace shamble::simulator
