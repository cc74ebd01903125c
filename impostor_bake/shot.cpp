#include "impostor_bake/shot.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_transform.hpp>

#include "core/geometry.hpp"
#include "impostor_bake/figure/resample.hpp"
#include "impostor_bake/reference.hpp"
#include "shaders/shared/impostor.h"

namespace shamble::bake {

bool choose_clip(std::size_t clip, Character& character, Shot& shot) {
    const auto* role = std::ranges::find(character.clip_of_role, static_cast<int>(clip));
    if (role != character.clip_of_role.end()) {
        shot.role = static_cast<Role>(role - character.clip_of_role.begin());
        return false;
    }
    character.clip_of_role[static_cast<std::size_t>(shot.role)] = static_cast<int>(clip);
    return true;
}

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

Image draw_source(const Figure& figure, const Character& character, const Shot& shot, int pixels) {
    constexpr int most_drawn = 768;  // pixels a side; a larger picture is enlarged from that
    constexpr float ambient = 0.25F;
    const Clip& clip = character.clip(shot.role);
    const render::Camera camera = camera_of(character, shot);
    const glm::mat4 world_from_object = glm::rotate(glm::mat4(1.0F), shot.yaw, {0.0F, 0.0F, 1.0F});
    const glm::vec3 to_eye = -camera.forward * glm::mat3(world_from_object);
    const float seconds = clip.loops && clip.seconds > 0.0F ? std::fmod(shot.seconds, clip.seconds)
                                                            : std::min(shot.seconds, clip.seconds);
    const FigurePose pose = std::ranges::find(figure.clips, clip.name, &FigureClip::name)->pose_at(seconds);
    Image image(std::min(pixels, most_drawn), std::min(pixels, most_drawn));
    std::ranges::transform(
        draw_reference(figure, pose,
                       glm::translate(camera.clip_from_relative(1.0F), -camera.eye) * world_from_object,
                       image.width),
        image.pixels.begin(), [&](const ReferencePixel& pixel) {
            const float light = shot.channel == render::Channel::lit
                                    ? std::lerp(ambient, 1.0F, std::abs(glm::dot(pixel.normal, to_eye)))
                                    : 1.0F;
            return glm::u8vec4(srgb_from_linear(light * pixel.colour), byte_of(pixel.coverage));
        });
    return pixels > most_drawn ? resampled(image, glm::ivec2(pixels), Texels::masked_colour) : image;
}

}  // namespace shamble::bake
