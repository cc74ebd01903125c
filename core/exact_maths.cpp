#include "core/exact_maths.hpp"

#include <cmath>
#include <cstdint>

#include "core/geometry.hpp"

namespace shamble {

glm::vec2 direction_of_degrees(float degrees) {
    const float quarters = std::floor(degrees / 90.0F + 0.5F);
    const float angle = (degrees - 90.0F * quarters) * (pi / 180.0F);
    // Taylor series: within 45 degrees, the first terms left out are below 4e-7.
    const float square = angle * angle;
    glm::vec2 direction(
        1.0F - square / 2.0F * (1.0F - square / 12.0F * (1.0F - square / 30.0F * (1.0F - square / 56.0F))),
        angle * (1.0F - square / 6.0F * (1.0F - square / 20.0F * (1.0F - square / 42.0F))));
    for (auto turns = static_cast<std::uint64_t>(static_cast<std::int64_t>(quarters)) % 4; turns > 0;
         --turns) {
        direction = left_of(direction);
    }
    return direction;
}

}  // namespace shamble
