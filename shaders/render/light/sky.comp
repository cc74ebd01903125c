// Adds the sky behind the lamps' halos, where nothing was drawn.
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
    return mix(vec3(1.0, 0.85, 0.7), vec3(0.7, 0.85, 1.0), randoms.w) * brightness * exp(-1.2 * pixels_away * pixels_away);
}

vec3 sky_colour(vec3 direction) {
    float height = max(direction.z, 0.0);
    float from_moon = distance(direction, air.to_moon);
    bool on_moon = from_moon < 0.04;
    // One look-up serves the clouds and, on its disc, the moon's seas.
    vec2 overhead = direction.xy / (height + 0.22);
    vec4 noise = smooth_noise(on_moon ? 70.0 * direction.xy : vec2(1.1, 2.3) * overhead + 0.01 * view.seconds);
    float cloud = smoothstep(0.45, 0.95, 0.65 * noise.x + 0.35 * smooth_noise(vec2(4.0, 7.0) * overhead).y);

    vec3 sky = fog_colour(direction) * mix(1.0, 0.16, sqrt(height));
    sky += starlight(direction) * smoothstep(0.03, 0.3, height) * (1.0 - cloud);
    sky += air.moonlight * (0.05 * cloud * smoothstep(0.0, 0.25, height) + 0.35 * exp(-9.0 * from_moon));
    return mix(sky, vec3(2.2, 2.4, 2.7) * (0.55 + 0.45 * noise.x), 1.0 - smoothstep(0.037, 0.04, from_moon));
}

void main() {
    Tile tile = tile_of_group(tiles_of_sky);
    if (tile.is_drawn && drawn_by(imageLoad(surfaces, tile.pixel).xy) == drawn_by_nothing) {
        vec3 sky = sky_colour(normalize(ray_through(vec2(tile.pixel) + 0.5)));
        imageStore(radiance, tile.pixel, imageLoad(radiance, tile.pixel) + vec4(sky, 1.0) * air.sky_opacity);
    }
}
