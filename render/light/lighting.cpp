#include "render/light/lighting.hpp"

#include <algorithm>
#include <cmath>

#include "render/world/floor_map.hpp"
#include "shaders/shared/world.h"

namespace shamble::render {
namespace {

glsl::Light gpu_light(const Light& light) {
    return {light.position, light.range,     light.colour,
            light.flicker,  light.direction, light.cone >= pi ? -1.0F : std::cos(light.cone)};
}

std::vector<glsl::Light> gpu_lights(std::span<const Light> lights) {
    std::vector<glsl::Light> converted(lights.size());
    std::ranges::transform(lights, converted.begin(), gpu_light);
    return converted;
}

}  // namespace

Lighting::Lighting(gpu::PassTimer& timer)
    : timer_(timer), wall_heights_("wall heights", {.format = GL_R8UI}) {
    wall_heights_.clear();
}

void Lighting::set_level(const Level& level) {
    std::vector<std::uint8_t> heights = level.walls;
    std::ranges::replace(heights, under_prop, 0);
    wall_heights_ = gpu::Texture("wall heights", {.format = GL_R8UI, .size = level.cells});
    wall_heights_.write(heights);
    shadows_.cell_size = level.cell_size;
    shadows_.tallest_wall = wall_height_step * static_cast<float>(std::ranges::max(heights));
    const FloorMap floors(level);
    floor_map_ = floors.texture();
    shadows_.floor_texel = floors.cell_size;
}

void Lighting::set_lamps(std::span<const Light> lamps) {
    lights_.set_prefix(gpu_lights(lamps));
}

void Lighting::draw_shadows(const Frame& frame, CrowdRenderer& crowd) {
    const gpu::Pass pass(timer_, "shadows");
    const int side = frame.quality.shadow_pixels;
    moon_.draw(moon_camera(frame.camera, frame.atmosphere.to_moon, side), side, frame, crowd);
    torch_.draw(frame.torch ? std::optional(torch_camera(*frame.torch)) : std::nullopt, side / 4, frame,
                crowd);
    const int overhead_side = floor_map_ && side > 0 ? 384 : 0;  // Its blur hides the texels.
    overhead_.draw(overhead_camera(frame.camera, overhead_side), overhead_side, frame, crowd);
}

void Lighting::light(const Frame& frame, const Targets& targets) {
    const gpu::Pass pass(timer_, "lighting");
    cull_lights(frame);
    bind_shadows(frame);
    const Atmosphere& air = frame.atmosphere;
    atmosphere_.write({air.to_moon, air.sky ? 1.0F : 0.0F, air.moonlight, air.glow, air.sky_light,
                       air.fog_density, air.ground_light, air.fog_height, air.fog_colour});
    atmosphere_.bind_uniform(glsl::atmosphere_binding);

    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT);
    targets.g_buffer.bind_images();
    targets.radiance.bind_image(glsl::output_image, GL_WRITE_ONLY);
    lighting_.for_level(floor_map_.has_value()).dispatch_area(targets.radiance.size());
}

void Lighting::cull_lights(const Frame& frame) {
    lights_.set_rest(gpu_lights(frame.lights));
    if (const std::size_t with_count = lights_.buffer().size() + 1; lights_in_view_.size() != with_count) {
        lights_in_view_ = gpu::Buffer<glsl::Light>("lights in view", with_count);
    }
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    glClearNamedBufferSubData(lights_in_view_.name(), GL_R32UI, 0, sizeof(GLuint), GL_RED_INTEGER,
                              GL_UNSIGNED_INT, nullptr);
    lights_.buffer().bind_storage(glsl::lights_binding);
    lights_in_view_.bind_storage(glsl::lights_in_view_binding);
    glProgramUniform1ui(light_cull_.name(), 0, lights_.size());
    light_cull_.dispatch_threads(lights_.size());
}

void Lighting::bind_shadows(const Frame& frame) {
    shadows_.moon = moon_.description();
    shadows_.torch = torch_.description();
    shadows_.overhead = overhead_.description();
    shadows_.torch_light = gpu_light(frame.torch.value_or(Light{.range = 0.0F}));
    shadows_.torch_light.position -= frame.camera.eye;
    shadows_buffer_.write(shadows_);
    shadows_buffer_.bind_uniform(glsl::shadows_binding);
    moon_.bind(glsl::moon_shadow_binding);
    torch_.bind(glsl::torch_shadow_binding);
    wall_heights_.bind_sampler(glsl::wall_heights_unit);
    if (floor_map_) {
        overhead_.bind(glsl::overhead_shadow_binding);
        floor_map_->bind_sampler(glsl::floor_map_unit);
    }
}

}  // namespace shamble::render
