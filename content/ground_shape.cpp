#include "content/ground_shape.hpp"

#include "content/polygon.hpp"
#include "core/geometry.hpp"

namespace shamble {

std::string_view street_name_at(std::span<const GroundShape> shapes, glm::vec2 point) {
    // Metres from the kerb.
    constexpr float on_pavement = 3.0F;
    constexpr float farthest = 12.0F;

    std::string_view street;
    std::string_view square;
    float nearest = farthest;
    for (const GroundShape& shape : shapes) {
        if (shape.name.empty() || shape.is_mark()) {
            continue;
        }
        if (!shape.is_line() && polygon_holds(shape.points, point)) {
            square = shape.name;
        }
        for (std::size_t index = 1; shape.is_line() && index < shape.points.size(); ++index) {
            const float distance = Segment{shape.points[index - 1], shape.points[index]}.distance_to(point) -
                                   0.5F * static_cast<float>(shape.width);
            if (distance < nearest) {
                nearest = distance;
                street = shape.name;
            }
        }
    }
    return nearest < on_pavement || square.empty() ? street : square;
}

}  // namespace shamble
