#include "game/view/camera_rig.hpp"

#include <algorithm>
#include <cmath>

#include "core/geometry.hpp"
#include "game/rules/systems.hpp"

namespace shamble::view {
namespace {

/// Metres and radians.
struct RigTuning {
    float eye_height = 1.65F;
    float pivot_height = 1.95F;
    float boom = 4.2F;
    float shoulder = 0.6F;    ///< to the right, at the boom's end
    float boom_tilt = 0.22F;  ///< down, at a level gaze
    float confined_pivot = 1.75F;
    float confined_boom = 2.7F;
    float confined_tilt = 0.1F;
    float headroom = 2.1F;  ///< the highest that a confined camera goes: a doorway is 2.3 m high
    // What a packed crowd adds. The pivot is then out of a brute's reach.
    float lifted_rise = 1.5F;
    float lifted_boom = 2.6F;
    float lifted_tilt = 0.14F;
    float cramped_tilt = 0.3F;
    float rising_seconds = 0.45F;
    float sinking_seconds = 2.0F;
    float overlook_lift = 0.5F;  ///< as a share of that, before a drop
    float least_drop = 2.0F;
    float farthest_edge = 6.0F;
    float lean_from = 0.2F;  ///< down: between these gazes the camera moves out over the edge
    float lean_by = 0.8F;
    float past_edge = 0.7F;
    float leaning_rise = 2.6F;
    float steepest = 1.5F;
    float wall_margin = 0.25F;
    float ease_seconds = 0.35F;
    float stair_seconds = 0.08F;
    float most_lag = 0.5F;  ///< above or below the feet
    float nearest_aerial = 0.55F;
    float face_ahead = 0.9F;   ///< where a zombie stands that is biting the player
    float aerial_phi = 0.42F;  ///< from the vertical: steep enough to see into streets
    float least_overview = 45.0F;
    float opening_phi = 1.15F;
    float opening_distance = 0.4F;  ///< in radii of the horde
    float opening_offset = 0.58F;   ///< likewise, from its centre towards the camera
    float over_roofs = 1.3F;        ///< it starts at least this many times as high as the tallest wall
    float gliding_zoom = 2.2F;
    float rising_zoom = 1.8F;
    float farthest_zoom = 3.4F;
    float zoom_a_notch = 0.22F;
    float hardest_shake = 0.035F;
};
constexpr RigTuning rig;

render::Camera gazing_from(glm::vec3 eye, float yaw, float pitch) {
    return render::Camera::orbiting(eye, 0.5F * pi + pitch, yaw + pi, 0.0F);
}

/// How far a camera can go from `pivot` along `boom`, as a share of it, and keep clear of walls and ground.
float room_along(const rules::Collider& collider, glm::vec3 pivot, glm::vec3 boom, glm::vec3 right) {
    const float length = glm::length(boom);
    float room = boom.z < 0.0F ? std::min(length, (pivot.z - rig.wall_margin) * length / -boom.z) : length;
    for (const float side : {-1.0F, 0.0F, 1.0F}) {
        const glm::vec3 direction = glm::normalize(boom + side * rig.wall_margin * right);
        room = std::min(room,
                        collider.view_distance(pivot, direction, length + rig.wall_margin) - rig.wall_margin);
    }
    return std::max(room, 0.0F) / length;
}

/// Metres to a drop before the player, beyond any parapet that they can see over.
std::optional<float> edge_ahead(const Terrain& terrain, glm::vec3 feet, glm::vec2 ahead) {
    constexpr float stride = 0.125F;
    for (int step = 0; feet.z >= rig.least_drop && static_cast<float>(step) * stride < rig.farthest_edge;
         ++step) {
        const float distance = static_cast<float>(step) * stride;
        const Cell cell = terrain.at(terrain.cell_at(glm::vec2(feet) + distance * ahead));
        const float top = wall_height_step * static_cast<float>(cell.top());
        if (top > feet.z + rig.pivot_height) {
            break;
        }
        if (top <= feet.z - rig.least_drop) {
            return distance;
        }
    }
    return std::nullopt;
}

/// The offset to the right, in metres, that puts the most open ground just in front of an eye.
float side_with_a_view(const Level& level, glm::vec2 eye, glm::vec2 ahead, float radius) {
    const glm::vec2 right = right_of(ahead);
    float best_side = 0.0F;
    int most_open = 0;
    for (const float side : {0.0F, -0.15F, 0.15F, -0.3F, 0.3F, -0.45F, 0.45F}) {
        int open = 0;
        for (int index = 0; index < 81; ++index) {
            const glm::vec2 offset = glm::vec2(glm::ivec2(index % 9 - 4, index / 9 + 3)) * 0.05F;
            const glm::vec2 point = eye + radius * ((side + offset.x) * right + offset.y * ahead);
            open += level.is_built(level.cell_at(point)) ? 0 : 1;
        }
        if (open > most_open) {
            most_open = open;
            best_side = side;
        }
    }
    return best_side * radius;
}

}  // namespace

float eased(float value, float target, float seconds, float time_constant) {
    return glm::mix(target, value, std::exp(-seconds / time_constant));
}

float crowding_round_player(const rules::World& world) {
    constexpr float nearby = 5.0F;  // metres
    constexpr float packed = 1.5F;  // zombies a square metre
    float sides = 0.0F;
    for (const std::optional<float> distance : world.events.press.nearest) {
        sides += 1.0F - glm::smoothstep(0.5F * nearby, nearby, distance.value_or(nearby));
    }
    // Any one that is near may be a brute. A crowd that is not near may be behind a wall.
    const float density = rules::density_round(world, world.own<rules::Place>().ground());
    return std::min(
        0.15F * sides + glm::mix(0.5F, 1.0F, std::min(sides, 1.0F)) * std::min(density / packed, 1.0F), 1.0F);
}

void CameraRig::zoom(float notches) {
    wanted_zoom_ -= mode == CameraMode::aerial ? notches * rig.zoom_a_notch : 0.0F;
}

render::Camera CameraRig::follow(const CameraSubject& subject, const rules::Collider& collider,
                                 float seconds) {
    if (mode == CameraMode::aerial) {
        return from_above(subject, collider, seconds);
    }
    clock_ = std::fmod(clock_ + seconds, 1000.0F);
    CameraSubject shaken = subject;
    const float feet = subject.feet.z;
    shaken.feet.z = std::clamp(eased(feet_height_.value_or(feet), feet, seconds, rig.stair_seconds),
                               feet - rig.most_lag, feet + rig.most_lag);
    feet_height_ = shaken.feet.z;
    shaken.gaze.yaw += rig.hardest_shake * subject.shake * std::sin(61.0F * clock_);
    shaken.gaze.pitch += rig.hardest_shake * subject.shake * std::sin(47.0F * clock_);
    render::Camera camera = mode == CameraMode::third
                                ? from_behind(shaken, collider, seconds)
                                : gazing_from(shaken.feet + glm::vec3(0.0F, 0.0F, rig.eye_height),
                                              shaken.gaze.yaw, shaken.gaze.pitch);
    camera.field_of_view = subject.field_of_view;
    return camera;
}

render::Camera CameraRig::from_behind(const CameraSubject& subject, const rules::Collider& collider,
                                      float seconds) {
    const auto ease = [seconds](std::optional<float>& value, float wanted, float time_constant) {
        return *(value = eased(value.value_or(wanted), wanted, seconds, time_constant));
    };
    // It closes in at once, since a ceiling won't wait, and opens out gently.
    const float closeness = subject.confined ? 1.0F : subject.close ? 1.0F - subject.crowding : 0.0F;
    confinement_ = subject.confined ? 1.0F : confinement_;
    const float confined = ease(confinement_, closeness, rig.ease_seconds);

    const glm::vec2 ahead = direction_of_radians(subject.gaze.yaw);
    const std::optional<float> edge = edge_ahead(collider.terrain(), subject.feet, ahead);
    const float wanted_lift = std::max(subject.crowding, edge ? rig.overlook_lift : 0.0F);
    const float lift = (1.0F - confined) *
                       ease(lift_, wanted_lift,
                            wanted_lift > lift_.value_or(0.0F) ? rig.rising_seconds : rig.sinking_seconds);

    const glm::vec3 up(0.0F, 0.0F, 1.0F);
    const glm::vec3 head = subject.feet + rig.confined_pivot * up;
    const float rise = (1.0F - confined) * (rig.pivot_height - rig.confined_pivot) + lift * rig.lifted_rise;
    const glm::vec3 pivot = head + rise * up;
    const float tilt = glm::mix(rig.boom_tilt, rig.confined_tilt, confined) + lift * rig.lifted_tilt;
    const float pitch = std::max(subject.gaze.pitch - tilt, -rig.steepest);
    render::Camera camera = gazing_from(pivot, subject.gaze.yaw, pitch);
    glm::vec3 boom =
        rig.shoulder * camera.right() -
        (glm::mix(rig.boom, rig.confined_boom, confined) + lift * rig.lifted_boom) * camera.forward;
    // Looking up would swing it down among the crowd.
    boom.z = glm::mix(boom.z, std::max(boom.z, 0.0F), glm::smoothstep(0.0F, rig.overlook_lift, lift));
    boom.z = glm::mix(boom.z, std::min(boom.z, rig.headroom - rig.confined_pivot), confined);

    // From behind, a wall's own top would hide its foot.
    const float leaning =
        (1.0F - confined) * glm::smoothstep(rig.lean_from, rig.lean_by, -subject.gaze.pitch);
    const float reach = ease(edge_, edge ? *edge + rig.past_edge : 0.0F, rig.ease_seconds);
    boom = glm::mix(boom, glm::vec3(reach * ahead, rig.leaning_rise),
                    leaning * std::min(reach / rig.past_edge, 1.0F));

    const float room = room_along(collider, pivot, boom, camera.right());
    boom_share_ = std::min(room, eased(boom_share_, room, seconds, rig.ease_seconds));
    // With its back to a wall it is over the player's head, and so it looks further down.
    const float cramped = lift * (1.0F - boom_share_);
    return gazing_from(pivot + boom_share_ * boom, subject.gaze.yaw,
                       std::max(pitch - cramped * rig.cramped_tilt, -rig.steepest));
}

float CameraRig::overview_radius() const {
    return std::max({0.5F * overview_.size().x, 0.5F * overview_.size().y, rig.least_overview});
}

// At zoom 0 it is low over the horde's near edge, where single zombies can be made out. On its way out it
// rises over the horde's centre; on its way in it glides over to the player, and then comes down and levels
// out.
std::pair<render::Camera, glm::vec3> CameraRig::aerial_view(const CameraSubject& subject) const {
    const float opening = rig.opening_distance * overview_radius();
    const float glided = std::clamp(-zoom_ / rig.gliding_zoom, 0.0F, 1.0F);
    const float distance = opening * std::exp(zoom_ + glided * rig.gliding_zoom);
    const float risen = glm::smoothstep(0.0F, rig.rising_zoom, zoom_);
    const glm::vec2 ahead = direction_of_radians(subject.gaze.yaw);
    const glm::vec2 off_centre =
        opening_side_.value_or(0.0F) * right_of(ahead) - rig.opening_offset * overview_radius() * ahead;
    const glm::vec3 horde(overview_.centre() + (1.0F - risen) * off_centre, 1.0F);
    const glm::vec3 face = subject.feet + glm::vec3(rig.face_ahead * ahead, 1.45F);
    const glm::vec3 target = glm::mix(horde, face, glided);

    const float height =
        glm::smoothstep(std::log(rig.nearest_aerial), std::log(std::min(opening, 50.0F)), std::log(distance));
    const float lifted_phi = glm::mix(rig.opening_phi, rig.aerial_phi, risen);
    const float phi =
        std::clamp(glm::mix(0.48F * pi, lifted_phi, height) + subject.gaze.pitch, 0.0F, 0.49F * pi);
    return {render::Camera::orbiting(target, phi, subject.gaze.yaw + pi, distance), target};
}

void CameraRig::choose_opening(const CameraSubject& subject, const Level& level) {
    const glm::vec2 ahead = direction_of_radians(subject.gaze.yaw);
    opening_side_ = side_with_a_view(level, aerial_view(subject).first.eye, ahead, overview_radius());
    const float tallest_wall = wall_height_step * static_cast<float>(std::ranges::max(level.walls));
    while (aerial_view(subject).first.eye.z < rig.over_roofs * tallest_wall && zoom_ < rig.rising_zoom) {
        zoom_ += 0.05F;
    }
    wanted_zoom_ += zoom_;
}

render::Camera CameraRig::from_above(const CameraSubject& subject, const rules::Collider& collider,
                                     float seconds) {
    if (!opening_side_) {
        choose_opening(subject, collider.level());
    }
    const float nearest_zoom =
        std::log(rig.nearest_aerial / (rig.opening_distance * overview_radius())) - rig.gliding_zoom;
    wanted_zoom_ = std::clamp(wanted_zoom_, nearest_zoom, rig.farthest_zoom);
    zoom_ = eased(zoom_, wanted_zoom_, seconds, 0.12F);

    auto [camera, target] = aerial_view(subject);
    if (collider.level().contains(collider.level().cell_at(camera.eye)) &&
        collider.wall_distance(camera.eye, {0.0F, 0.0F, 1.0F}, 1.0F) == 0.0F) {
        camera.eye =
            glm::mix(target, camera.eye, room_along(collider, target, camera.eye - target, camera.right()));
    }
    return camera;
}

render::Camera ride_camera(glm::vec3 vehicle, glm::vec2 facing, float seconds, bool indoors,
                           const rules::Collider& collider) {
    constexpr float rising_seconds = 11.0F;
    const float risen = indoors ? 0.0F : glm::smoothstep(0.0F, rising_seconds, seconds);
    const glm::vec3 pivot = vehicle + glm::vec3(0.0F, 0.0F, 1.5F);
    // In the open it starts over the heads of those on the road.
    const glm::vec3 boom(glm::mix(9.0F, 17.0F, risen) * facing + 3.0F * left_of(facing),
                         indoors ? 0.4F : glm::mix(2.4F, 9.5F, risen));
    const float length = glm::length(boom);
    const float room = collider.wall_distance(pivot, boom / length, length + 1.0F) - 1.0F;
    return looking_at(pivot + boom * std::max(room, 0.5F) / length,
                      pivot - glm::vec3(6.0F * risen * facing, 0.0F));
}

render::Camera looking_at(glm::vec3 eye, glm::vec3 target) {
    const glm::vec3 line = target - eye;
    const float across = glm::length(glm::vec2(line));
    return gazing_from(eye, across > 0.0F ? angle_of(line) : 0.5F * pi, std::atan2(line.z, across));
}

}  // namespace shamble::view
