// The quads that compute passes trace, the nearest first.
#include "shaders/render/crowd/flat.glsl"

// Of the eight cells round the view direction and the moment, four are enough to blend without a jump: the
// corners of the tetrahedron that holds it (Kasson et al., "Performing Color Space Conversions with
// Three-Dimensional Linear Interpolation", 1995).
const int taps_a_quad = 4;
const uint share_bits = 7u;  // of each tap, in a pixel's note

struct TracedQuad {
    uvec4 bounds;  // its first pixel and the one past its last, as halves; its nearest depth; its reference
    vec4 reading;  // its mip level, the pixels of a cell, its middle's depth, and the bits of colour_of_cell
    Tap taps[taps_a_quad];  // the greatest share first
    vec4 motion;  // the middle of the first tap's view in the motion atlas, and that atlas's reach in metres
    vec4 warps;   // for each tap, the frames from this moment to its own
    vec2 facing;
    uvec2 rank;  // for the quad of this number in the list: its depth bucket, and its place in that
};

layout(std430, binding = traced_quads_binding) buffer TracedQuads {
    uint quads_by_depth[depth_buckets];
    TracedQuad traced_quads[];
};

// Sixteen to each doubling, from a quarter of a metre.
uint depth_bucket(float depth) {
    return uint(clamp((floatBitsToInt(depth) - floatBitsToInt(0.25)) >> 19, 0, int(depth_buckets) - 1));
}

// How the surface at a point of the first tap's cell moves from the last frame to the next, and its height.
vec4 read_motion(uint quad, Tap first, vec2 point) {
    count_work(work_atlas_fetches, 1u);
    vec4 motion = traced_quads[quad].motion;
    first.middle = motion.xyz;
    Sampling sampling = sampling_of(float(motion_level), traced_quads[quad].reading.y);
    vec4 texel = textureLod(motion_atlas, atlas_coordinates(first, sampling, point), 0.0);
    vec3 move = (255.0 * texel.xyz - 128.0) * (motion.w / 127.0);
    return vec4(world_from_object(traced_quads[quad].facing, move), 2.0 * texel.w - 1.0);
}

#if PLAIN
// The one tap of a flat quad. Its arms are pressed back, so that the first that a pixel meets is nearly always the
// last that it tries.
ScreenRect choose_taps(Impostor impostor, bool stores, uint quad) {
    FlatImpostor picture = flat_impostor_of(impostor);
    if (stores) {
        traced_quads[quad].taps[0] = picture.tap;
    }
    float depth = dot(impostor.centre, view.forward) - 0.15 * impostor.radius * impostor.scale;
    return ScreenRect(picture.footprint.low, picture.footprint.high, max(depth, view.near_depth));
}
#else
// Returns the footprint of all the taps that have a share. If it `stores`, each goes to that quad as soon as it is
// made: holding them all would spill Intel's registers.
ScreenRect choose_taps(Impostor impostor, bool stores, uint quad) {
    // From the first cell to the last, one axis after another moves on: the one that is furthest on first.
    vec3 blend = impostor.blend;
    ivec3 turns = ivec3(int(blend.y > blend.x) + int(blend.z > blend.x), int(blend.x >= blend.y) + int(blend.z > blend.y),
                        int(blend.x >= blend.z) + int(blend.y >= blend.z));
    vec3 sorted = blend * mat3(equal(turns, ivec3(0)), equal(turns, ivec3(1)), equal(turns, ivec3(2)));
    vec4 shares = vec4(1.0, sorted) - vec4(sorted, 0.0);

    ScreenRect whole = ScreenRect(vec2(sky_depth), vec2(-sky_depth), sky_depth);
    for (int tap = 0; tap < taps_a_quad; ++tap) {
        float share = max(max(shares.x, shares.y), max(shares.z, shares.w));
        int corner = shares.x == share ? 0 : shares.y == share ? 1 : shares.z == share ? 2 : 3;
        shares = mix(shares, vec4(-1.0), equal(ivec4(corner), ivec4(0, 1, 2, 3)));
        ivec3 next = ivec3(lessThan(turns, ivec3(corner)));
        BoundedTap bounded = tap_of(impostor, next);
        bounded.tap.share = share;
        if (stores) {
            traced_quads[quad].taps[tap] = bounded.tap;
            traced_quads[quad].warps[tap] = float(next.z) - blend.z;
        }
        if (stores && tap == 0) {
            traced_quads[quad].motion = vec4(middle_of(impostor, cell_of(impostor, next.xy), impostor.last_frame), impostor.motion_reach);
        }
        ScreenRect own = screen_rect_of(view, bounded.centre, bounded.half_edges);
        whole = share > 0.0 ? round_both(whole, own) : whole;
    }
    // A cell's box leans with its view, and reaches well above the head.
    ScreenRect upright = round_both(footprint_of_frame(impostor, int(blend.z == 1.0)), footprint_of_frame(impostor, int(blend.z > 0.0)));
    return ScreenRect(max(whole.low, upright.low), min(whole.high, upright.high), max(whole.depth, upright.depth));
}
#endif
