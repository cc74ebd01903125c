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

glsl::Door gpu_door(const DoorPanel& door, const Frame& frame) {
    const glm::vec3 to_moon = frame.atmosphere.to_moon;
    const glm::vec3 eye = frame.camera.eye;
    const glm::vec2 half_span = 0.5F * (door.span.to - door.span.from);
    const glm::vec2 middle = door.span.from + half_span - glm::vec2(eye);
    const glm::vec3 half_shade = -0.5F * door.top * to_moon / std::max(to_moon.z, 0.05F);
    return {.middle = middle,
            .half_span = half_span,
            .shade_centre = glm::vec3(middle, door.top - eye.z) + half_shade,
            .shade_radius = glm::length(half_shade) + glm::length(half_span),
            .top = door.top - eye.z};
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
    lamp_count_ = static_cast<std::uint32_t>(lamps.size());
}

void Lighting::bind_atmosphere(const Atmosphere& air) {
    const float sky_brightness =
        air.sky ? glm::dot(air.sky_light, glm::vec3(0.2126F, 0.7152F, 0.0722F)) : 0.0F;
    atmosphere_.write({.to_moon = air.to_moon,
                       .sky_opacity = air.sky ? 1.0F : 0.0F,
                       .moonlight = air.moonlight,
                       .glow = air.glow,
                       .sky_light = air.sky_light,
                       .fog_density = air.fog_density,
                       .ground_light = air.ground_light,
                       .fog_height = air.fog_height,
                       .fog_colour = air.fog_colour,
                       .to_sun = air.to_sun,
                       .night = air.night,
                       .sun_glow = air.sun_glow,
                       .lamps = air.lamps,
                       .zenith = air.zenith,
                       .horde_tint = air.horde_tint,
                       .horde_sheen = sky_brightness * air.horde_sheen});
    atmosphere_.bind_uniform(glsl::atmosphere_binding);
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

void Lighting::light(const Frame& frame, const Targets& targets,
                     const gpu::Buffer<glsl::Light>* made_on_gpu) {
    const gpu::Pass pass(timer_, "lighting");
    bind_doors(frame);
    bind_shadows();
    cull_lights(frame, made_on_gpu);

    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT |
                    GL_TEXTURE_FETCH_BARRIER_BIT);
    targets.g_buffer.bind_images();
    targets.radiance.bind_image(glsl::output_image, GL_READ_WRITE);
    const int plain = frame.quality.plain_shading ? 1 : 0;
    lighting_.with({{"INTERIORS", floor_map_ ? 1 : 0}, {"PLAIN", plain}})
        .dispatch_area(targets.radiance.size());
    targets.g_buffer.tiles.run(sky_.with({{"PLAIN", plain}}), glsl::tiles_of_sky);
}

void Lighting::cull_lights(const Frame& frame, const gpu::Buffer<glsl::Light>* made_on_gpu) {
    std::vector<glsl::Light> lights = gpu_lights(frame.lights);
    const std::size_t made = made_on_gpu != nullptr ? made_on_gpu->size() : 0;
    lights.resize(lights.size() + made);
    lights.push_back(gpu_light(frame.torch.value_or(Light{.range = 0.0F})));
    lights_.set_rest(lights);
    if (const std::size_t with_counters = lights_.buffer().size() + 1;
        lights_in_view_.size() != with_counters) {
        lights_in_view_ = {"lights in view", with_counters};
    }
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    if (made_on_gpu != nullptr) {
        glCopyNamedBufferSubData(made_on_gpu->name(), lights_.buffer().name(), 0,
                                 static_cast<GLintptr>((lights_.size() - 1 - made) * sizeof(glsl::Light)),
                                 static_cast<GLsizeiptr>(made * sizeof(glsl::Light)));
    }
    lights_in_view_.fill(0, 0, sizeof(glsl::LightInView));
    lights_.buffer().bind_storage(glsl::lights_binding);
    lights_in_view_.bind_storage(glsl::lights_in_view_binding);
    const gpu::ComputeProgram& light_cull = light_cull_.with({{"INTERIORS", floor_map_ ? 1 : 0}});
    glProgramUniform1ui(light_cull.name(), 0, lights_.size());
    glProgramUniform1ui(light_cull.name(), 1, lamp_count_);
    light_cull.dispatch_threads(lights_.size());
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
    wedges_.bind_storage(glsl::wedges_binding);
    cast_wedges_.dispatch_indirect(lights_in_view_);
    light_texels_.bind(glsl::lights_in_view_unit, lights_in_view_);
    wedge_texels_.bind(glsl::wedges_unit, wedges_);
}

void Lighting::bind_doors(const Frame& frame) {
    std::vector<DoorPanel> nearest(std::min<std::size_t>(frame.doors.size(), glsl::most_doors));
    const auto distance = [&](const DoorPanel& door) { return door.span.distance_to(frame.camera.eye); };
    std::ranges::partial_sort_copy(frame.doors, nearest, {}, distance, distance);
    std::vector<glsl::Door> doors(nearest.size());
    std::ranges::transform(nearest, doors.begin(),
                           [&](const DoorPanel& door) { return gpu_door(door, frame); });
    doors_.write(doors);
    doors_.bind_uniform(glsl::doors_binding);
    shadows_.door_count = static_cast<std::uint32_t>(doors.size());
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
