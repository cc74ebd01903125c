#include "game/ui/player_mark.hpp"

#include <algorithm>
#include <array>

#include "game/view/camera_rig.hpp"

namespace shamble::ui {
namespace {

constexpr float mark_margin = 18.0F;  ///< from the picture's edge

/// From 0, plain to see, to 1.
float how_lost(const rules::World& world, glm::vec3 eye, glm::vec3 head) {
    constexpr float own_eyes = 0.8F;  // metres
    const float distance = glm::distance(eye, head);
    if (distance < own_eyes) {
        return 0.0F;
    }
    if (world.collider.view_distance(head, (eye - head) / distance, std::min(distance, 30.0F)) < distance) {
        return 1.0F;
    }
    return std::max(glm::smoothstep(12.0F, 24.0F, distance),
                    glm::smoothstep(0.3F, 0.6F, view::crowding_round_player(world)));
}

}  // namespace

void draw_player_mark(Canvas& canvas, const HudView& view) {
    const glm::vec3 feet = view.world.own<rules::Place>().between_ticks(view.tick_blend);
    const float opacity = how_lost(view.world, view.camera.eye, feet + glm::vec3(0.0F, 0.0F, 1.6F));
    if (opacity == 0.0F) {
        return;
    }
    const glm::vec3 over_head = feet + glm::vec3(0.0F, 0.0F, rules::body.height + 0.15F);
    const glm::vec3 offset = over_head - view.camera.eye;
    const glm::vec2 centre = 0.5F * canvas.size();
    const glm::vec2 shown =
        glm::dot(offset, view.camera.forward) > view.camera.near_depth
            ? project(canvas, view.camera, over_head) - centre
            : 1e4F * unit({glm::dot(offset, view.camera.right()), -glm::dot(offset, view.camera.up)});
    const glm::vec2 beyond = glm::abs(shown) / (centre - mark_margin);
    const float outside = std::max({beyond.x, beyond.y, 1.0F});
    const glm::vec2 tip = centre + shown / outside;
    const glm::vec2 way = outside > 1.0F ? unit(shown) : glm::vec2(0.0F, 1.0F);
    const auto arrow = [&](float grown, Colour colour) {
        const glm::vec2 base = tip - (16.0F + grown) * way;
        const glm::vec2 wing = (9.0F + 1.7F * grown) * left_of(way);
        canvas.polygon(std::array{tip + 2.0F * grown * way, base + wing, base - wing},
                       faded(colour, opacity));
    };
    arrow(2.0F, palette::ink);
    arrow(0.0F, palette::frost);
}

}  // namespace shamble::ui
