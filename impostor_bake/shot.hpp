#pragma once

#include "impostor_bake/figure/figure.hpp"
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

/// Makes the shot play one of the character's clips. The renderer knows clips by their roles alone, so one
/// that has none takes the shot's, and a renderer must then be made anew; returns whether that is so.
bool choose_clip(std::size_t clip, Character& character, Shot& shot);

/// A long lens on the clip's centre, whose square picture just holds the clip.
render::Camera camera_of(const Character& character, const Shot& shot);

/// Draws it through the game's renderer, whose first character it must be, on a transparent background.
void draw_shot(render::Renderer& renderer, const Character& character, const Shot& shot, int pixels);

/// The same picture of the figure that it was baked from, with every triangle and texel, drawn on the CPU.
/// The figure must have the clip.
Image draw_source(const Figure& figure, const Character& character, const Shot& shot, int pixels);

}  // namespace shamble::bake
