#include "game/ui/icons.hpp"

#include <cmath>

namespace shamble::ui {

void draw_icon(Canvas& canvas, const rules::Icon& icon, glm::vec2 centre, float radius, Colour colour) {
    using Shape = rules::IconStroke::Shape;
    constexpr float arc_width = 0.16F;
    for (int copy = 0; copy < icon.copies; ++copy) {
        const float turn = 2.0F * pi * static_cast<float>(copy) / static_cast<float>(icon.copies);
        const glm::mat2 turned(std::cos(turn), std::sin(turn), -std::sin(turn), std::cos(turn));
        for (const rules::IconStroke& stroke : icon.strokes) {
            auto points = stroke.points;
            for (glm::vec2& point : points) {
                point = centre + radius * (turned * point);
            }
            const glm::vec2 sweep = turn + pi * stroke.sweep;
            switch (stroke.shape) {
                case Shape::none:
                    break;
                case Shape::line:
                    canvas.line(points[0], points[1], stroke.size * radius, colour);
                    break;
                case Shape::disc:
                    canvas.disc(points[0], stroke.size * radius, colour);
                    break;
                case Shape::arc:
                    canvas.arc(points[0], stroke.size * radius, sweep.x, sweep.y, arc_width * radius, colour);
                    break;
                case Shape::polygon:
                    canvas.polygon(std::span(points).first(stroke.point_count), colour);
                    break;
            }
        }
    }
}

}  // namespace shamble::ui
