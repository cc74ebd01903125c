// The cameras that follow nobody.
#pragma once

#include "game/input/flight_input.hpp"
#include "render/camera.hpp"

namespace shamble::view {

/// A replay's free camera after a frame of `seconds`. It passes through walls, goes faster the higher it is,
/// and stays above the ground and near a level of that size.
render::Camera flown(const render::Camera& camera, const input::FlightInput& input, float seconds,
                     glm::vec2 level_size);

struct CameraPose {
    glm::vec3 eye{0.0F};
    glm::vec3 target{0.0F};  ///< another point
};

/// The camera when a `share` of the time has passed in which it travels straight from one pose to another. It
/// starts and stops gently, and its speed keeps in step with its distance from its target, so that the
/// picture shrinks as evenly at 200 m as at 1 m.
render::Camera travelling(const CameraPose& from, const CameraPose& to, float share);

}  // namespace shamble::view
