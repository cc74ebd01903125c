#include "game/rules/heading.hpp"

namespace shamble::rules {
namespace {

/// Taylor's series, within 0.000004 up to a quarter turn.
float quadrant_sine(int heading) {
    const float x = radians_of(heading);
    const float square = x * x;
    return x * (1 - square / 6 * (1 - square / 20 * (1 - square / 42 * (1 - square / 72))));
}

}  // namespace

glm::vec2 direction_of(Heading heading) {
    const int rest = heading % quarter_turn;
    glm::vec2 direction = unit({quadrant_sine(quarter_turn - rest), quadrant_sine(rest)});
    for (int quarter = 0; quarter < heading / quarter_turn; ++quarter) {
        direction = left_of(direction);
    }
    return direction;
}

Heading heading_of(glm::vec2 direction) {
    // A binary search: each bit stays if the direction is still to the left of the guess.
    Heading heading = direction.y < 0.0F ? 2 * quarter_turn : 0;
    for (int bit = quarter_turn; bit > 0; bit /= 2) {
        const auto guess = static_cast<Heading>(heading + bit);
        if (glm::dot(left_of(direction_of(guess)), direction) > 0.0F) {
            heading = guess;
        }
    }
    return heading;
}

}  // namespace shamble::rules
