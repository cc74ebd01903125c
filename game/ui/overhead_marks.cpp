#include "game/ui/overhead_marks.hpp"

#include <algorithm>

#include "game/ui/tool_icons.hpp"

namespace shamble::ui {
namespace {

constexpr float outline_width = 2.0F;

bool is_in_front(const render::Camera& camera, glm::vec3 point) {
    return glm::dot(point - camera.eye, camera.forward) > 1.0F;
}

bool is_shown(const Canvas& canvas, glm::vec2 point) {
    return Rectangle{glm::vec2(0.0F), canvas.size()}.contains(point);
}

}  // namespace

void draw_area(Canvas& canvas, const render::Camera& camera, const Rectangle& area, float height,
               Colour colour) {
    std::array corners{area.low, glm::vec2(area.low.x, area.high.y), area.high,
                       glm::vec2(area.high.x, area.low.y)};
    for (glm::vec2& corner : corners) {
        if (!is_in_front(camera, {corner, height})) {
            return;
        }
        corner = project(canvas, camera, {corner, height});
    }
    canvas.polygon(corners, faded(colour, 0.25F));
    for (std::size_t side = 0; side < corners.size(); ++side) {
        canvas.line(corners[side], corners[(side + 1) % corners.size()], outline_width, colour);
    }
}

void draw_ring(Canvas& canvas, const render::Camera& camera, glm::vec3 centre, float radius, Colour colour) {
    constexpr int sides = 48;
    const auto corner = [&](int index) {
        return centre +
               glm::vec3(radius * direction_of_radians(2.0F * pi * static_cast<float>(index) / sides), 0.0F);
    };
    for (int side = 0; side < sides; ++side) {
        if (is_in_front(camera, corner(side)) && is_in_front(camera, corner(side + 1))) {
            canvas.line(project(canvas, camera, corner(side)), project(canvas, camera, corner(side + 1)),
                        outline_width, colour);
        }
    }
}

void draw_tag(Canvas& canvas, glm::vec2 centre, std::string_view words, Colour colour, TextStyle type) {
    if (words.empty()) {
        return;
    }
    const glm::vec2 half(0.5F * canvas.width_of(words, type) + 7.0F,
                         type == TextStyle::label ? 10.0F : 14.0F);
    centre = glm::clamp(centre, half, canvas.size() - half);
    canvas.box(centre - half, 2.0F * half, faded(palette::ink, 0.75F * colour.a), 4.0F);
    canvas.text(centre, words, type, colour, align::centre);
}

void draw_defence_marks(Canvas& canvas, const HudView& view) {
    constexpr glm::vec2 bar(30.0F, 5.0F);
    for (const auto& [entity, defence] : view.world.entities.all<rules::Defence>()) {
        const glm::vec3 position =
            view.world.entities.get<rules::Place>(entity).between_ticks(view.tick_blend);
        const glm::vec2 at =
            project(canvas, view.camera, position + glm::vec3(0.0F, 0.0F, 2.0F)) - glm::vec2(0.0F, 14.0F);
        if (defence.tool == rules::Tool::air_strike || !is_shown(canvas, at)) {
            continue;
        }
        canvas.disc(at, 10.0F, faded(palette::ink, 0.6F));
        draw_icon(canvas, rules::row(icons::tools, defence.tool), at, 6.5F, palette::frost);
        if (defence.health < 1.0F) {
            const glm::vec2 corner = at - glm::vec2(0.5F * bar.x, 17.0F);
            canvas.box(corner - 1.0F, bar + 2.0F, faded(palette::ink, 0.7F), 2.0F);
            canvas.bar(corner, bar, defence.health,
                       glm::mix(palette::blood, palette::signal, defence.health));
        }
    }
}

void draw_air_strikes(Canvas& canvas, const HudView& view) {
    constexpr float bombs_fallen = 0.2F;  // of its run
    for (const auto& [entity, defence] : view.world.entities.all<rules::Defence>()) {
        if (defence.tool == rules::Tool::air_strike && defence.spent < bombs_fallen) {
            draw_area(canvas, view.camera, defence.area, 0.0F, faded(palette::amber, 0.7F));
        }
    }
}

void draw_open_gateways(Canvas& canvas, const HudView& view) {
    for (const Gateway& each : view.world.toolbox.gateways) {
        const Rectangle& gateway = each.area;
        const auto shuts = [&gateway](const auto& entry) {
            const rules::Defence& defence = entry.second;
            const bool bars = defence.tool == rules::Tool::gate || defence.tool == rules::Tool::barricade;
            return bars && !defence.open && gateway.contains(defence.area.centre());
        };
        if (std::ranges::any_of(view.world.entities.all<rules::Defence>(), shuts)) {
            continue;
        }
        draw_area(canvas, view.camera, gateway, 0.0F, palette::amber);
        if (const glm::vec2 at = project(canvas, view.camera, {gateway.centre(), 0.0F});
            is_shown(canvas, at)) {
            draw_tag(canvas, at + glm::vec2(0.0F, 18.0F), "OPEN", palette::amber);
        }
    }
}

void draw_own_mark(Canvas& canvas, const HudView& view, float bitten) {
    const rules::World& world = view.world;
    const glm::vec2 at = kept_in_view(
        canvas, view, world.own<rules::Place>().between_ticks(view.tick_blend) + glm::vec3(0.0F, 0.0F, 2.0F));
    const Colour colour = glm::mix(palette::bone, palette::blood, std::min(bitten, 1.0F));
    canvas.polygon(std::array{at, at + glm::vec2(-7.0F, -11.0F), at + glm::vec2(7.0F, -11.0F)}, colour);
    draw_tag(canvas, at - glm::vec2(0.0F, 28.0F), bitten > 0.0F ? "YOU ARE BEING BITTEN" : "YOU", colour);
    const float health = world.own<rules::Health>().points / world.own<rules::Abilities>().most_health;
    canvas.bar(at - glm::vec2(22.0F, 17.0F), {44.0F, 4.0F}, health, colour);
}

}  // namespace shamble::ui
