// Draws the nearest wall at each pixel as blue glass with bright edges, and lights up whoever is behind it.
#include "shaders/render/light/atmosphere.glsl"
#include "shaders/render/transparent/paint.glsl"

layout(binding = raster_depth_unit) uniform sampler2D wall_depths;

const vec3 glass_light = vec3(0.10, 0.52, 1.0);
const vec3 body_light = vec3(1.0, 0.26, 0.05);
const float glass_opacity = 0.45;
const float storey_metres = 3.0;

float nearness_at(ivec2 pixel) {
    return texelFetch(wall_depths, clamp(pixel, ivec2(0), view.size - 1), 0).r;
}

// Raster depth is linear across a plane, so its second difference is zero except at corners and outlines.
float bend_at(ivec2 pixel, ivec2 stride) {
    bool fits = all(greaterThanEqual(pixel, stride)) && on_screen(pixel + stride);
    return fits ? abs((nearness_at(pixel - stride) + nearness_at(pixel + stride)) / nearness_at(pixel) - 2.0) : 0.0;
}

vec4 glass_at(ivec2 pixel, vec3 point, float depth) {
    int width = 1 + view.size.y / 900;
    float bend = max(bend_at(pixel, ivec2(width, 0)), bend_at(pixel, ivec2(0, width))) * view.focal_length;
    float edge = smoothstep(0.2, 0.9, bend);
    // Lines at each storey, and a band that sweeps upwards, show how the glass lies.
    float height = view.eye.z + point.z;
    float from_storey = abs(fract(height / storey_metres) - 0.45) * storey_metres * view.focal_length / depth;
    float sweep = pow(fract(height / 12.0 - 0.5 * view.seconds) + 1e-6, 10.0);
    float glow = 0.025 + 0.07 * exp(-0.8 * max(height, 0.0)) + 0.04 * sweep +
                 0.12 * max(1.0 - from_storey, 0.0) + 1.3 * edge;
    return vec4(glow * fog_transmittance(point) * glass_light, glass_opacity);
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!on_screen(pixel)) {
        return;
    }
    float wall = depth_from_raster(nearness_at(pixel));
    if (wall >= imageLoad(depths, pixel).r) {
        return;
    }
    vec3 ray = ray_through(vec2(pixel) + 0.5);
    vec4 colour = glass_at(pixel, wall * ray, wall);
    uvec2 bits = imageLoad(surfaces, pixel).xy;
    if (drawn_by(bits) >= drawn_by_mesh) {
        // Brightest at the outline, which parts one figure from the next.
        float outline = 1.0 - abs(dot(unpack_surface(bits).normal, normalize(ray)));
        float clearness = mix(0.25, 1.0, fog_transmittance(imageLoad(depths, pixel).r * ray));
        colour = over(vec4(clearness * (0.3 + 2.2 * outline * outline) * body_light, 0.6), colour);
    }
    paint(pixel, colour);
}
