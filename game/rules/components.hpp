// What entities are made of. Metres, and ticks for all that counts down.
#pragma once

#include "game/rules/entities.hpp"
#include "game/rules/heading.hpp"

namespace shamble::rules {

struct Place {
    glm::vec3 position{0.0F};
    Heading heading = quarter_turn;
    glm::vec3 previous = position;  ///< a tick ago, for drawing between ticks

    glm::vec2 ground() const { return position; }
    glm::vec2 facing() const { return direction_of(heading); }
    glm::vec3 between_ticks(float blend) const { return glm::mix(previous, position, blend); }
};

struct Legs {
    glm::vec2 velocity{0.0F};  ///< metres a second
    float walked = 0.0F;
    float stamina = 1.0F;  ///< from 0 to 1
    bool winded = false;   ///< then there is no sprinting until some stamina is back
    bool sprinting = false;
};

using Entities = EntityStore<Place, Legs>;

}  // namespace shamble::rules
