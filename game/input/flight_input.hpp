#pragma once

#include "game/input/input_mapper.hpp"

namespace shamble::input {

/// What a frame's input means to a replay's free camera, from whichever device.
struct FlightInput {
    glm::vec3 move{0.0F};  ///< ahead, to the left and up, each from -1 to 1
    glm::vec2 turn{0.0F};  ///< radians, anticlockwise and up
    float zoom = 0.0F;     ///< notches of a wheel, inwards
    bool fast = false;
};

FlightInput read_flight(const Devices& devices, const Preferences& preferences, float seconds);

}  // namespace shamble::input
