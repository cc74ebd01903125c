// Adds the sky behind the lamps' halos, where nothing was drawn. PLAIN has coarser clouds.
#include "shaders/render/light/atmosphere.glsl"
#include "shaders/render/surface.glsl"
#include "shaders/render/tiles.glsl"

layout(binding = surface_image, rg32ui) readonly uniform uimage2D surfaces;
layout(binding = output_image, rgba16f) uniform image2D radiance;

// One star in some of the cells of a grid over the sky, never smaller than a pixel.
vec3 starlight(vec3 direction) {
    const float cells = 70.0;
    vec2 cell = floor(to_octahedral(direction) * cells);
    vec4 randoms = random4(ivec2(cell));
    vec3 to_star = from_octahedral((cell + 0.25 + 0.5 * randoms.xy) / cells);
    float pixels_away = distance(direction, to_star) * min(view.focal_length, 1100.0);
    float brightness = pow(randoms.z, 9.0) * (0.8 + 0.2 * sin(2.0 * view.seconds + 40.0 * randoms.w));
    brightness *= min(view.focal_length / 700.0, 1.0);  // In a small picture it is spread over a wider pixel.
    return mix(vec3(1.0, 0.85, 0.7), vec3(0.7, 0.85, 1.0), randoms.w) * brightness * exp(-1.2 * pixels_away * pixels_away);
}

const float highest_hill = 0.05;  // the sine of its angle

// Two ranges, whose feet are lost in the haze. `broad` and `fine` are noises along the horizon.
vec3 with_hills(vec3 sky, vec3 haze, float height, vec2 broad, vec2 fine) {
    vec2 ridges = highest_hill * vec2(1.0, 0.55) * (0.85 * broad * broad + 0.15 * fine);
    vec2 below = clamp((ridges - height) * view.focal_length + 0.5, 0.0, 1.0);
    // They are as clear as the air above the fog.
    vec2 clearness = vec2(0.3, 0.5) * smoothstep(-0.002, 0.014, height) / (1.0 + 150.0 * air.fog_density);
    vec3 hill = 0.1 * air.sky_light * min(4.0 * luminance(air.fog_colour), 1.0);
    return mix(mix(sky, mix(haze, hill, clearness.x), below.x), mix(haze, hill, clearness.y), below.y);
}

vec3 sky_colour(vec3 direction) {
    float height = max(direction.z, 0.0);
    float from_moon = distance(direction, air.to_moon);
    float from_sun = distance(direction, air.to_sun);
    float on_moon = moon_share() * (1.0 - smoothstep(0.037, 0.04, from_moon));
    // The same look-ups serve the clouds, the hills below them and the moon's seas.
    bool is_low = height < highest_hill;
    vec2 overhead = direction.xy / (height + 0.16) + 0.006 * view.seconds;
    vec2 bearing = direction.xy * inversesqrt(dot(direction.xy, direction.xy) + 1e-9);
    vec4 broad = smooth_noise(on_moon > 0.5 ? 70.0 * direction.xy : is_low ? 4.5 * bearing : vec2(0.9, 1.5) * overhead);
    vec4 fine = smooth_noise(is_low ? 23.0 * bearing : mat2(3.1, 1.2, -1.7, 4.3) * overhead);
#if PLAIN
    float thickness = 0.66 * broad.x + 0.34 * fine.y;
#else
    float thickness = 0.6 * broad.x + 0.28 * fine.y + 0.12 * smooth_noise(mat2(9.0, -5.0, 6.0, 12.0) * overhead).x;
#endif
    float cloud = smoothstep(0.5, 0.72, thickness) * smoothstep(highest_hill, 0.14, height);

    vec3 haze = fog_colour(direction);
    vec3 sky = mix(haze, 0.16 * haze + air.zenith, min(mix(1.3, 1.0, air.night) * sqrt(height), 1.0));
    sky += air.night * air.night * starlight(direction) * smoothstep(0.03, 0.3, height);
    sky += air.sun_glow * (0.9 * exp(-14.0 * from_sun) + 14.0 * (1.0 - smoothstep(0.016, 0.02, from_sun)));
    // A cloud's thin edge is bright, and its thick middle is in its own shade.
    float lit = 1.0 - 0.75 * smoothstep(0.58, 0.85, thickness);
    vec3 cloud_colour = 0.6 * haze + lit * (mix(0.15, 0.04, air.night) * air.moonlight + 0.22 * air.sun_glow);
    sky = mix(sky, cloud_colour, 0.9 * cloud);
    sky += air.moonlight * (0.35 * moon_share() * exp(-9.0 * from_moon));
    sky = mix(sky, vec3(2.2, 2.4, 2.7) * (0.55 + 0.45 * broad.x), on_moon);
    return is_low ? with_hills(sky, haze, height, broad.zw, fine.zw) : sky;
}

void main() {
    Tile tile = tile_of_group(tiles_of_sky);
    if (tile.is_drawn && drawn_by(imageLoad(surfaces, tile.pixel).xy) == drawn_by_nothing) {
        vec3 sky = sky_colour(normalize(ray_through(vec2(tile.pixel) + 0.5)));
        imageStore(radiance, tile.pixel, imageLoad(radiance, tile.pixel) + vec4(sky, 1.0) * air.sky_opacity);
    }
}
