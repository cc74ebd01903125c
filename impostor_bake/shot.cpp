#include "impostor_bake/shot.hpp"

#include <cmath>

#include "core/geometry.hpp"
#include "shaders/shared/impostor.h"

namespace shamble::bake {

render::Camera camera_of(const Character& character, const Shot& shot) {
    constexpr float field_of_view = 0.2F;
    const Clip& clip = character.clip(shot.role);
    const glm::vec3 centre = glsl::world_from_object(direction_of_radians(shot.yaw), clip.bounds.centre());
    render::Camera camera =
        render::Camera::orbiting(centre, shot.phi, shot.theta, clip.radius / std::sin(0.5F * field_of_view));
    camera.field_of_view = field_of_view;
    camera.near_depth = clip.radius;
    return camera;
}

void draw_shot(render::Renderer& renderer, const Character& character, const Shot& shot, int pixels) {
    const Clip& clip = character.clip(shot.role);
    const render::Actor actor{.heading = shot.yaw,
                              .role = shot.role,
                              .phase = clip.seconds > 0.0F ? shot.seconds / clip.seconds : 0.0F};
    const render::Camera camera = camera_of(character, shot);
    renderer.draw({.camera = camera,
                   .actors = {&actor, 1},
                   .atmosphere = render::Atmosphere::studio(-camera.forward),
                   .post = {.tone_mapping = false, .bloom = false, .fxaa = false},
                   .quality = {.crowd = {.draw = shot.tier}, .shadow_pixels = 0},
                   .channel = shot.channel},
                  glm::ivec2(pixels));
}

}  // namespace shamble::bake
