// A character as a flat picture through its middle: the nearest cell of the nearest frame.
#include "shaders/render/crowd/impostor.glsl"

struct FlatImpostor {
    Tap tap;
    Sampling sampling;
    mat3 cell_from_pixel;  // gives the way of the pixel's ray in the cell's space, where the eye is at
    vec3 eye;
    ScreenRect footprint;
};

FlatImpostor flat_impostor_of(Impostor impostor) {
    BoundedTap bounded = tap_of(impostor, ivec3(impostor.blend), false);
    mat3 flat_edges = mat3(bounded.half_edges[0], bounded.half_edges[1], vec3(0.0));
    vec3 towards_eye = bounded.tap.cell_from_relative[2].xyz;
    vec3 edge = towards_eye / dot(towards_eye, towards_eye);
    ScreenRect footprint =
        screen_rect_of(view, bounded.centre - edge * dot(bounded.centre - impostor.centre, towards_eye), flat_edges);
    float depth = dot(impostor.centre, view.forward);
    footprint.high = depth < view.near_depth ? footprint.low : footprint.high;
    footprint.depth = max(depth - impostor.radius * impostor.scale, view.near_depth);

    mat4x3 to_cell = transpose(bounded.tap.cell_from_relative);
    mat3 ray_from_pixel = mat3(view.right / view.focal_length, view.up / view.focal_length, ray_through(vec2(0.5)));
    return FlatImpostor(bounded.tap, sampling_of(impostor.level, impostor.cell_pixels), mat3(to_cell) * ray_from_pixel,
                        to_cell[3], footprint);
}

// Where a pixel's ray crosses the picture: the point in the cell, its depth, and how that changes with height.
vec4 crossing_of(FlatImpostor impostor, ivec2 pixel) {
    vec3 along = impostor.cell_from_pixel * vec3(pixel, 1.0);
    float depth_slope = 1.0 / min(along.z, -1e-6);
    float depth = -impostor.eye.z * depth_slope;
    return vec4(impostor.eye.xy + depth * along.xy, depth, depth_slope);
}

float depth_of_hit(FlatImpostor impostor, vec4 crossing, ImpostorHit hit) {
    return hit.inside >= 0.0 ? max(crossing.z + crossing.w * hit.height, impostor.footprint.depth) : sky_depth;
}

// The depth at which a pixel shows it, or sky_depth.
float meet_flat(FlatImpostor impostor, ivec2 pixel) {
    count_work(work_atlas_fetches, 1u);
    vec4 crossing = crossing_of(impostor, pixel);
    return depth_of_hit(impostor, crossing, read_shape(impostor.tap, impostor.sampling, crossing.xy));
}

// The same from one texel, which will do for a shadow map: that is filtered when it is read.
float meet_shadow(FlatImpostor impostor, ivec2 pixel) {
    count_work(work_shadow_taps, 1u);
    vec4 crossing = crossing_of(impostor, pixel);
    return depth_of_hit(impostor, crossing, read_nearest_shape(impostor.tap, impostor.sampling, crossing.xy));
}
