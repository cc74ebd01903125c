#include "game/rules/heading.hpp"

#include "core/exact_maths.hpp"

namespace shamble::rules {

glm::vec2 direction_of(Heading heading) {
    return direction_of_degrees(static_cast<float>(heading) * (90.0F / quarter_turn));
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
