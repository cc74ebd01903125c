#pragma once

#include "game/input/overhead_input.hpp"
#include "game/rules/collider.hpp"
#include "render/camera.hpp"

namespace shamble::view {

/// The view from above, and the glide between it and the player's own.
class OverheadCamera {
public:
    OverheadCamera() = default;
    /// `distance` is in metres from the ground that it looks at, until it is zoomed.
    explicit OverheadCamera(float distance) : distance_(distance), wanted_distance_(distance) {}

    /// Goes up over a point, with the axis nearest to `yaw` up the picture.
    void rise(glm::vec2 point, float yaw);
    void drop() { is_up_ = false; }
    /// Or on its way up.
    bool is_up() const { return is_up_; }

    /// From 0, on foot, to 1.
    float lift() const { return lift_; }

    /// It stays over the level.
    void steer(const input::OverheadInput& input, const Level& level);

    /// The camera for a frame that comes `seconds` after the last, in which the player's own is `on_foot`.
    render::Camera above(const render::Camera& on_foot, const Terrain& terrain, float seconds);

private:
    bool is_up_ = false;
    float lift_ = 0.0F;
    glm::vec2 focus_{0.0F};
    float yaw_ = 0.0F;
    float distance_ = 90.0F;
    float wanted_distance_ = distance_;
};

/// The ground or the top of a wall that shows at a place in the picture, which is given in heights of the
/// picture from its middle, to the right and up. Where that is the sky, it is ground far off.
glm::vec2 ground_at(const rules::Collider& collider, const render::Camera& camera, glm::vec2 place);

}  // namespace shamble::view
