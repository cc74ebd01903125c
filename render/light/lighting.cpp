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

void Lighting::set_level(const Terrain& terrain) {
    wall_shade_.set_level(terrain);
    const FloorMap floors(terrain);
    floor_map_ = floors.texture();
    shadows_.floor_texel = floors.cell_size;
}

void Lighting::set_lamps(std::span<const Light> lamps) {
    lights_.set_prefix(gpu_lights(lamps));
}

void Lighting::draw_shadows(const Frame& frame, CrowdRenderer& crowd) {
    const gpu::Pass pass(timer_, "shadows");
    wall_shade_.bind(frame.atmosphere.to_moon);
    const int side = frame.quality.plain_shading ? 0 : frame.quality.shadow_pixels;
    moon_.draw(moon_camera(frame.camera, frame.atmosphere.to_moon, side), side, frame, crowd);
    torch_.draw(frame.torch ? std::optional(torch_camera(*frame.torch)) : std::nullopt, side / 4, frame,
                crowd);
    const int overhead_side = floor_map_ && side > 0 ? 384 : 0;  // Its blur hides the texels.
    overhead_.draw(overhead_camera(frame.camera, overhead_side), overhead_side, frame, crowd);
}

void Lighting::light(const Frame& frame, const Targets& targets) {
    const gpu::Pass pass(timer_, "lighting");
    const Atmosphere& air = frame.atmosphere;
    atmosphere_.write({air.to_moon, air.sky ? 1.0F : 0.0F, air.moonlight, air.glow, air.sky_light,
                       air.fog_density, air.ground_light, air.fog_height, air.fog_colour});
    atmosphere_.bind_uniform(glsl::atmosphere_binding);
    cull_lights(frame);
    bind_shadows();

    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT |
                    GL_TEXTURE_FETCH_BARRIER_BIT);
    targets.g_buffer.bind_images();
    targets.radiance.bind_image(glsl::output_image, GL_READ_WRITE);
    lighting_.with({{"INTERIORS", floor_map_ ? 1 : 0}, {"PLAIN", frame.quality.plain_shading ? 1 : 0}})
        .dispatch_area(targets.radiance.size());
    targets.g_buffer.tiles.run(sky_, glsl::tiles_of_sky);
}

void Lighting::cull_lights(const Frame& frame) {
    std::vector<glsl::Light> lights = gpu_lights(frame.lights);
    lights.push_back(gpu_light(frame.torch.value_or(Light{.range = 0.0F})));
    lights_.set_rest(lights);
    if (const std::size_t with_counters = lights_.buffer().size() + 1;
        lights_in_view_.size() != with_counters) {
        lights_in_view_ = {"lights in view", with_counters};
    }
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    lights_in_view_.fill(0, 0, sizeof(glsl::LightInView));
    lights_.buffer().bind_storage(glsl::lights_binding);
    lights_in_view_.bind_storage(glsl::lights_in_view_binding);
    glProgramUniform1ui(light_cull_.name(), 0, lights_.size());
    light_cull_.dispatch_threads(lights_.size());
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
    wedges_.bind_storage(glsl::wedges_binding);
    cast_wedges_.dispatch_indirect(lights_in_view_);
    light_texels_.bind(glsl::lights_in_view_unit, lights_in_view_);
    wedge_texels_.bind(glsl::wedges_unit, wedges_);
}

void Lighting::bind_shadows() {
    shadows_.moon = moon_.description();
    shadows_.torch = torch_.description();
    shadows_.overhead = overhead_.description();
    shadows_buffer_.write(shadows_);
    shadows_buffer_.bind_uniform(glsl::shadows_binding);
    moon_.bind(glsl::shadow_maps_unit);
    torch_.bind(glsl::shadow_maps_unit + 1);
    if (floor_map_) {
        overhead_.bind(glsl::shadow_maps_unit + 2);
        floor_map_->bind_sampler(glsl::floor_map_unit);
    }
}

}  // namespace shamble::render
