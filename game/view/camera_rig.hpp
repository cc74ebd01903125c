#pragma once

#include <array>
#include <optional>
#include <utility>

#include "game/input/input_mapper.hpp"
#include "game/rules/world.hpp"
#include "render/camera.hpp"

namespace shamble::view {

enum class CameraMode : std::uint8_t { third, first, aerial };
inline constexpr std::array camera_mode_names{"third", "first", "aerial"};

/// What a camera follows in one frame.
struct CameraSubject {
    glm::vec3 feet{0.0F};
    input::Gaze gaze;
    float aspect = 1.0F;          ///< of the picture
    float field_of_view = 1.05F;  ///< radians, from bottom to top
    float shake = 0.0F;           ///< from 0 to 1
    /// Indoors the camera keeps close and low: under ceilings, lintels and the tops of walls.
    bool confined = false;
    bool close = false;     ///< it does so in the open too, until there is a crowd
    float crowding = 0.0F;  ///< from 0 to 1
};

/// From 0, with nobody near, to 1, in a packed crowd.
float crowding_round_player(const rules::World& world);

/// The player's three cameras.
class CameraRig {
public:
    /// The aerial camera starts looking across `overview`, and zooms out to all of it.
    CameraRig(CameraMode first_mode, const Rectangle& overview) : mode(first_mode), overview_(overview) {}

    /// Moves the aerial camera in by so many notches of a mouse wheel, or out by a negative number.
    void zoom(float notches);

    /// The camera for a frame that comes `seconds` after the last.
    render::Camera follow(const CameraSubject& subject, const rules::Collider& collider, float seconds);

    CameraMode mode;

private:
    render::Camera from_behind(const CameraSubject& subject, const rules::Collider& collider, float seconds);
    render::Camera from_above(const CameraSubject& subject, const rules::Collider& collider, float seconds);
    void choose_opening(const CameraSubject& subject, const Level& level);
    /// The aerial camera at the present zoom, and the point that it looks at.
    std::pair<render::Camera, glm::vec3> aerial_view(const CameraSubject& subject) const;
    float overview_radius() const;

    Rectangle overview_;
    float boom_share_ = 1.0F;           ///< how much of its length the third-person boom has room for
    std::optional<float> confinement_;  ///< from 0 to 1
    std::optional<float> lift_;         ///< likewise: how far it has risen, for a crowd or a view
    std::optional<float> edge_;         ///< metres ahead to where it leans, when the player looks down
    /// The aerial camera's distance as a logarithm: 0 is low over the horde's edge.
    float zoom_ = 0.0F;
    float wanted_zoom_ = 0.0F;
    std::optional<float> opening_side_;  ///< metres that it starts to the right, to look down a street
    std::optional<float> feet_height_;   ///< eased, so that stairs do not jolt
    float clock_ = 0.0F;
};

/// Moves `value` towards `target`, by 63% of the way in each `time_constant`.
float eased(float value, float target, float seconds, float time_constant);

/// Looks back at a vehicle that set off `seconds` ago, and rises to show what it is leaving behind.
render::Camera ride_camera(glm::vec3 vehicle, glm::vec2 facing, float seconds, bool indoors,
                           const rules::Collider& collider);

/// A camera at `eye` with Z up.
render::Camera looking_at(glm::vec3 eye, glm::vec3 target);

}  // namespace shamble::view
