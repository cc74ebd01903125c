// A character as a flat picture through its middle: the nearest cell of the nearest frame.
#include "shaders/render/crowd/impostor.glsl"

struct FlatImpostor {
    Tap tap;
    Sampling sampling;
    float depth;
    Footprint footprint;  // Its depth is that of the nearest baked surface.
};

FlatImpostor flat_impostor_of(Impostor impostor) {
    BoundedTap bounded = tap_of(impostor, ivec3(impostor.blend));
    mat3 flat_edges = mat3(bounded.half_edges[0], bounded.half_edges[1], vec3(0.0));
    vec3 towards_eye = bounded.tap.cell_from_relative[2].xyz;
    vec3 edge = towards_eye / dot(towards_eye, towards_eye);
    Footprint footprint = footprint_of(view, bounded.centre - edge * dot(bounded.centre - impostor.centre, towards_eye), flat_edges);
    float depth = dot(impostor.centre, view.forward);
    footprint.high = depth < view.near_depth ? footprint.low : footprint.high;
    footprint.depth = max(depth - impostor.radius * impostor.scale, view.near_depth);
    return FlatImpostor(bounded.tap, sampling_of(impostor.level, impostor.cell_pixels), depth, footprint);
}

// Where a ray meets it, or sky_depth. Splats and shadows count the fetch, each as their own.
float meet_flat(FlatImpostor impostor, vec3 ray) {
    CellRay in_cell = ray_in_cell(impostor.tap, ray, impostor.depth);
    Hit hit = read_shape(impostor.tap, impostor.sampling, in_cell.at_middle);
    return hit.inside >= 0.0 ? max(in_cell.middle_depth + in_cell.depth_slope * hit.height, impostor.footprint.depth) : sky_depth;
}
