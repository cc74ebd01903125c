// The quads that compute passes trace, the nearest first.
#include "shaders/render/crowd/flat.glsl"

// A quad blends the four views round its direction, each in the frames before and after its moment. Read 2 v is of
// view v in the nearer frame, and read 2 v + 1 in the other.
const int views_a_quad = 4;
// A pixel's note has seven bits for each view: how far it is trusted, over two for the other frame's share in that.
const uvec4 trust_shifts = uvec4(0u, 7u, 14u, 21u);
const uint full_trust = 31u;

struct TracedQuad {
    uvec4 bounds;  // its first pixel and the one past its last, as halves; its nearest depth; its reference
    vec4 reading;  // its mip level, the pixels of a cell, its middle's depth, and the bits of colour_of_cell
    Tap taps[views_a_quad];  // in the nearer frame, the greatest share first
    vec4 other_frame;  // the step to it in the atlas, and its share
    vec4 motion;  // the middle of the first view in the motion atlas; the metres that a texel of 1 moves towards the other frame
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

// How the surface at a point of the first tap's cell moves from the nearer frame to the other, and its height.
vec4 read_motion(uint quad, Tap first, vec2 point) {
    count_work(work_atlas_fetches, 1u);
    vec4 motion = traced_quads[quad].motion;
    first.middle = motion.xyz;
    Sampling sampling = sampling_of(float(motion_level), traced_quads[quad].reading.y);
    vec4 texel = textureLod(motion_atlas, atlas_coordinates(first, sampling, point), 0.0);
    vec3 move = (255.0 * texel.xyz - 128.0) * (motion.w / 127.0);
    return vec4(world_from_object(traced_quads[quad].facing, move), 2.0 * texel.w - 1.0);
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
    vec3 blend = impostor.blend;
    ivec3 nearer = ivec3(greaterThan(blend, vec3(0.5)));
    vec3 further = min(blend, 1.0 - blend);  // the share of the other column, row and frame

    ScreenRect whole = ScreenRect(vec2(sky_depth), vec2(-sky_depth), sky_depth);
    for (int tap = 0; tap < views_a_quad; ++tap) {
        ivec2 away = further.x >= further.y ? ivec2(tap & 1, tap >> 1) : ivec2(tap >> 1, tap & 1);
        vec2 shares = mix(1.0 - further.xy, further.xy, vec2(away));
        BoundedTap bounded = tap_of(impostor, ivec3(nearer.xy ^ away, nearer.z), further.z > 0.0);
        bounded.tap.share = shares.x * shares.y;
        if (stores) {
            traced_quads[quad].taps[tap] = bounded.tap;
        }
        ScreenRect own = screen_rect_of(view, bounded.centre, bounded.half_edges);
        whole = bounded.tap.share > 0.0 ? round_both(whole, own) : whole;
    }
    if (stores) {
        float to_other = nearer.z == 0 ? 1.0 : -1.0;
        vec3 to_next = (impostor.next_frame - impostor.last_frame) * vec3(character_table.atlas_texel, 1.0);
        traced_quads[quad].other_frame = vec4(to_other * to_next, further.z);
        traced_quads[quad].motion = vec4(middle_of(impostor, cell_of(impostor, nearer.xy), impostor.last_frame),
                                         further.z > 0.0 ? to_other * impostor.motion_reach : 0.0);
    }
    // A cell's box leans with its view, and reaches well above the head.
    ScreenRect upright = round_both(footprint_of_frame(impostor, int(blend.z == 1.0)), footprint_of_frame(impostor, int(blend.z > 0.0)));
    return ScreenRect(max(whole.low, upright.low), min(whole.high, upright.high), max(whole.depth, upright.depth));
}
#endif
