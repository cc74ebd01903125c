#include "game/view/film_cameras.hpp"

#include <algorithm>
#include <cmath>

#include "game/view/camera_rig.hpp"

namespace shamble::view {
namespace {

/// Metres, radians and seconds.
struct FlightTuning {
    float speed = 4.0F;
    float speed_a_height = 0.4F;
    float fast = 3.0F;
    float steepest = 1.55F;
    float lowest = 0.2F;
    float farthest = 1000.0F;  ///< beyond the level, and above it
    float zoom_a_notch = 0.1F;
    float narrowest = 0.1F;
    float widest = 1.8F;
    float longest_step = 0.2F;  ///< so that a stall doesn't throw it across the town
};
constexpr FlightTuning flight;

}  // namespace

render::Camera flown(const render::Camera& camera, const input::FlightInput& input, float seconds,
                     glm::vec2 level_size) {
    // Through a long lens, a turn moves the picture no faster.
    const glm::vec2 turn = input.turn * std::min(camera.field_of_view, 1.0F);
    const float yaw = angle_of(left_of(glm::vec2(camera.right()))) + turn.x;
    const float pitch =
        std::clamp(std::atan2(camera.forward.z, glm::length(glm::vec2(camera.forward))) + turn.y,
                   -flight.steepest, flight.steepest);
    render::Camera moved = render::Camera::orbiting(camera.eye, 0.5F * pi + pitch, yaw + pi, 0.0F);
    moved.field_of_view = std::clamp(camera.field_of_view * std::exp(-flight.zoom_a_notch * input.zoom),
                                     flight.narrowest, flight.widest);

    const float speed = (flight.speed + flight.speed_a_height * std::max(camera.eye.z, 0.0F)) *
                        (input.fast ? flight.fast : 1.0F);
    const glm::vec3 way =
        input.move.x * moved.forward - input.move.y * moved.right() + glm::vec3(0.0F, 0.0F, input.move.z);
    moved.eye = glm::clamp(camera.eye + speed * std::min(seconds, flight.longest_step) * way,
                           glm::vec3(glm::vec2(-flight.farthest), flight.lowest),
                           glm::vec3(level_size, std::max(level_size.x, level_size.y)) + flight.farthest);
    return moved;
}

render::Camera travelling(const CameraPose& from, const CameraPose& to, float share) {
    const double time = glm::smoothstep(0.0F, 1.0F, share);
    // The distance then grows by equal factors in equal times.
    const double growth = std::log(glm::distance(glm::dvec3(to.eye), glm::dvec3(to.target)) /
                                   glm::distance(glm::dvec3(from.eye), glm::dvec3(from.target)));
    const auto way =
        static_cast<float>(growth == 0.0 ? time : std::expm1(growth * time) / std::expm1(growth));
    return looking_at(glm::mix(from.eye, to.eye, way), glm::mix(from.target, to.target, way));
}

}  // namespace shamble::view
