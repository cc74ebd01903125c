#include "game/view/vehicle_cameras.hpp"

#include <algorithm>
#include <cmath>

namespace shamble::view {

const rules::Defence* manned_defence(const rules::World& world) {
    if (!world.entities.has<rules::Manning>(world.player)) {
        return nullptr;
    }
    const rules::Entity defence = world.own<rules::Manning>().defence;
    return world.entities.has<rules::Defence>(defence) ? &world.entities.get<rules::Defence>(defence)
                                                       : nullptr;
}

const rules::Place* driven_truck(const rules::World& world) {
    const rules::Defence* manned = manned_defence(world);
    return manned != nullptr && manned->tool == rules::Tool::truck
               ? &world.entities.get<rules::Place>(world.own<rules::Manning>().defence)
               : nullptr;
}

render::Camera truck_camera(const CameraSubject& subject, const rules::Collider& collider) {
    constexpr float boom = 13.0F;  // metres
    constexpr float wall_margin = 0.4F;
    constexpr float tilt = 0.4F;  // radians down, at a level gaze
    const glm::vec3 pivot = subject.feet + glm::vec3(0.0F, 0.0F, 4.0F);
    const float pitch = std::clamp(subject.gaze.pitch - tilt, -1.3F, 0.0F);
    render::Camera camera = render::Camera::orbiting(pivot, 0.5F * pi + pitch, subject.gaze.yaw + pi, 0.0F);
    const float room = collider.wall_distance(pivot, -camera.forward, boom + wall_margin) - wall_margin;
    camera.eye -= std::max(room, 0.0F) * camera.forward;
    camera.field_of_view = subject.field_of_view;
    return camera;
}

render::Camera lift_off_camera(const rules::World& world, float tick_blend) {
    constexpr float rising_seconds = 13.0F;
    constexpr float turn_a_second = 0.03F;  // radians
    const rules::SiegeState& siege = *world.siege;
    const float seconds = (static_cast<float>(siege.lift_off.value_or(0)) + tick_blend) * rules::tick_seconds;
    const float risen = glm::smoothstep(0.0F, rising_seconds, seconds);
    const auto& place = world.entities.get<rules::Place>(siege.helicopter.value_or(world.player));
    const glm::vec3 helicopter = place.between_ticks(tick_blend) + glm::vec3(0.0F, 0.0F, 2.0F);

    // From the far side, so that the helicopter, the quarter and the horde's ground are in one picture.
    const glm::vec2 heart = world.toolbox.heart;
    const float yaw =
        angle_of(0.5F * world.level().size() - heart) + turn_a_second * (seconds - rising_seconds);
    const glm::vec3 eye = helicopter + glm::vec3(-glm::mix(13.0F, 34.0F, risen) * direction_of_radians(yaw),
                                                 glm::mix(6.0F, 30.0F, risen));
    render::Camera camera = looking_at(eye, helicopter - glm::vec3(0.0F, 0.0F, 8.0F * risen));
    camera.field_of_view = glm::mix(1.0F, 1.2F, risen);
    return camera;
}

}  // namespace shamble::view
