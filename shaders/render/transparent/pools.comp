// Turns the G-buffer's ground dark red and glossy where the map holds blood, so that it takes the light.
#include "shaders/render/common.glsl"
#include "shaders/render/surface.glsl"
#include "shaders/render/tiles.glsl"
#include "shaders/render/transparent/pool_map.glsl"

layout(location = 1) uniform bool on_tops;  // of the walls, in place of the street
layout(binding = surface_image, rg32ui) uniform uimage2D surfaces;
layout(binding = depth_image, r32f) readonly uniform image2D depths;

const vec3 thin_blood = vec3(0.52, 0.05, 0.04);  // sRGB
const vec3 deep_blood = vec3(0.36, 0.02, 0.025);
const float blood_roughness = 0.3;
const float fading_metres = 12.0;  // at the map's edge

float blood_at(vec2 place) {
    ivec2 texel = ivec2(place);
    uvec4 both = uvec4(imageLoad(pool_map, texel).r, imageLoad(pool_map, texel + ivec2(1, 0)).r,
                       imageLoad(pool_map, texel + ivec2(0, 1)).r, imageLoad(pool_map, texel + 1).r);
    vec4 corners = on_tops ? vec4(both >> top_shift) / full_depth_on_top : vec4(both & ((1u << top_shift) - 1u)) / full_depth;
    vec2 rows = mix(corners.xz, corners.yw, fract(place.x));
    return mix(rows.x, rows.y, fract(place.y));
}

void main() {
    Tile tile = tile_of_group(on_tops ? tiles_of_roofs : tiles_of_ground);
    ivec2 pixel = tile.pixel;
    if (!tile.is_drawn) {
        return;
    }
    uvec2 bits = imageLoad(surfaces, pixel).xy;
    float depth = imageLoad(depths, pixel).r;
    vec2 from_eye = depth * ray_through(vec2(pixel) + 0.5).xy;
    vec2 place = map_place(from_eye);
    Surface surface = unpack_surface(bits);
    bool is_level = on_tops ? drawn_by(bits) == drawn_by_wall && surface.normal.z > 0.85 : drawn_by(bits) == drawn_by_ground;
    float blood = is_level && map_margin(place) > 0.0 ? blood_at(place) : 0.0;
    if (blood == 0.0) {
        return;
    }
    // It finds the low places of the ground.
    vec2 point = view.eye.xy + from_eye;
    blood -= 0.04 + 0.34 * smooth_noise(2.6 * point).x + 0.1 * smooth_noise(8.0 * point).x;
    float cover = clamp(blood / (0.015 + depth / view.focal_length), 0.0, 1.0) *
                  min(map_margin(place) / fading_metres, 1.0);

    surface.colour = mix(surface.colour, mix(thin_blood, deep_blood, smoothstep(0.0, 0.3, blood)), cover);
    surface.normal = normalize(mix(surface.normal, vec3(0.0, 0.0, 1.0), cover));
    surface.roughness = mix(surface.roughness, blood_roughness, cover);
    surface.emission *= 1.0 - cover;
    imageStore(surfaces, pixel, uvec4(pack_surface(surface, drawn_by(bits)), 0u, 0u));
}
