// The quads that compute passes trace, the nearest first.
#include "shaders/render/crowd/flat.glsl"

// A quad blends the four views round its direction, each in the frames before and after its moment. Read 2 v is of
// view v in the nearer frame, and read 2 v + 1 in the other.
const int views_a_quad = 4;
// A pixel's note has seven bits for each view: how far it is trusted, over two for the other frame's share in that.
const uvec4 trust_shifts = uvec4(0u, 7u, 14u, 21u);
const uint full_trust = 31u;

struct TracedQuad {
    // Its first pixel and the one past its last, as halves; its nearest depth, whose last bits are the share of its
    // pixels that it leaves to its mesh; its reference.
    uvec4 bounds;
    vec4 reading;  // its mip level, the pixels of a cell, its middle's depth, and the bits of colour_of_cell
    Tap taps[views_a_quad];  // in the nearer frame, the greatest share first
    vec4 other_frame;  // the step to it in the atlas, and its share
    vec4 motion;  // the middle of the first view in the motion atlas; the metres that a texel of 1 moves towards the other frame
    vec3 turn;
    // For the quad of this number in the list, before the sort: its depth bucket and its place in that, as halves; its bounds.
    uint rank;
    uvec4 unsorted_bounds;
};

layout(std430, binding = traced_quads_binding) buffer TracedQuads {
    uint quads_by_depth[depth_buckets];
    TracedQuad traced_quads[];
};

// Sixteen to each doubling, from a quarter of a metre.
uint depth_bucket(float depth) {
    return uint(clamp((floatBitsToInt(depth) - floatBitsToInt(0.25)) >> 19, 0, int(depth_buckets) - 1));
}

// How the surface at a point of the first tap's cell moves from the nearer frame to the other, and its height.
vec4 read_motion(uint quad, Tap first, vec2 point) {
    count_work(work_atlas_fetches, 1u);
    vec4 motion = traced_quads[quad].motion;
    first.middle = motion.xyz;
    Sampling sampling = sampling_of(float(motion_level), traced_quads[quad].reading.y);
    vec4 texel = textureLod(motion_atlas, atlas_coordinates(first, sampling, point), 0.0);
    vec3 move = (255.0 * texel.xyz - 128.0) * (motion.w / 127.0);
    return vec4(world_from_object(traced_quads[quad].turn, move), 2.0 * texel.w - 1.0);
}

// With its own share of the blend. `warp` is the frames from the quad's moment to its own, towards the other frame.
Tap tap_of_read(uint quad, int read, out float warp) {
    Tap tap = traced_quads[quad].taps[read >> 1];
    vec4 other = traced_quads[quad].other_frame;
    warp = float(read & 1) - other.w;
    tap.middle += float(read & 1) * other.xyz;
    tap.share *= 1.0 - abs(warp);
    return tap;
}
