// The cameras of a player who is in a siege's truck or helicopter.
#pragma once

#include "game/rules/world.hpp"
#include "game/view/camera_rig.hpp"

namespace shamble::view {

/// Null if the player is not manning one.
const rules::Defence* manned_defence(const rules::World& world);

/// Null if the player is not driving.
const rules::Place* driven_truck(const rules::World& world);

/// Swings round the truck with the gaze, far enough back to show what it is ploughing through.
render::Camera truck_camera(const CameraSubject& subject, const rules::Collider& collider);

/// Rises with the last flight, and draws back to look across the quarter at what is left of the horde.
render::Camera lift_off_camera(const rules::World& world, float tick_blend);

}  // namespace shamble::view
