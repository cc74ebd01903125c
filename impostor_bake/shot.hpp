#pragma once

#include "render/renderer.hpp"

namespace shamble::bake {

/// One picture of a character alone, at the world's origin.
struct Shot {
    float phi = 1.35F;  ///< the camera, in radians in world space
    float theta = 0.5F;
    float yaw = 0.0F;  ///< the character's heading
    Role role = Role::walk;
    float seconds = 0.0F;
    render::CrowdDraw tier = render::CrowdDraw::quad;
    render::Channel channel = render::Channel::lit;
};

/// A long lens on the clip's centre, whose square picture just holds the clip.
render::Camera camera_of(const Character& character, const Shot& shot);

/// Draws it through the game's renderer, whose first character it must be, on a transparent background.
void draw_shot(render::Renderer& renderer, const Character& character, const Shot& shot, int pixels);

}  // namespace shamble::bake
