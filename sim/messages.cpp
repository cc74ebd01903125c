#include "sim/messages.hpp"

#include <algorithm>

namespace shamble::sim {

glm::vec2 Press::resist(glm::vec2 velocity) const {
    constexpr float blocking_mass = 3.0F;  // walkers, straight ahead
    constexpr float diagonal = 0.70710678F;
    constexpr std::array<float, octants> cosines{1, diagonal, 0, -diagonal, -1, -diagonal, 0, diagonal};

    const float speed = glm::length(velocity);
    float in_the_way = 0.0F;
    for (std::size_t octant = 0; octant < octants && speed > 0.0F; ++octant) {
        const glm::vec2 towards(cosines[octant], cosines[(octant + 6) % octants]);
        in_the_way += mass[octant] * std::max(glm::dot(towards, velocity) / speed, 0.0F);
    }
    return velocity * std::max(1.0F - in_the_way / blocking_mass, 0.0F) + push;
}

}  // namespace shamble::sim
