// Chooses the cells that a quad blends.
#include "shaders/render/crowd/fades.glsl"
#include "shaders/render/crowd/traced.glsl"

void store_reading(uint quad, Impostor impostor) {
    traced_quads[quad].reading = vec4(impostor.level, impostor.cell_pixels, dot(impostor.centre, view.forward),
                                      uintBitsToFloat(packUnorm4x8(vec4(colour_of_cell(impostor), 0.25))));
    traced_quads[quad].turn = impostor.turn;
}

#if PLAIN
// A flat quad's arms are pressed back, so that the first that a pixel meets is nearly always the last that it tries.
ScreenRect footprint_of_quad(uint reference) {
    Impostor impostor = impostor_of(instance_of(reference), 0.0);
    ScreenRect footprint = flat_impostor_of(impostor).footprint;
    float depth = dot(impostor.centre, view.forward) - 0.15 * impostor.radius * impostor.scale;
    return ScreenRect(footprint.low, footprint.high, max(depth, view.near_depth));
}

void store_taps(uint reference, uint quad) {
    Impostor impostor = impostor_of(instance_of(reference), 0.0);
    traced_quads[quad].taps[0] = flat_impostor_of(impostor).tap;
    store_reading(quad, impostor);
}
#else
// The nearest column, row and frame, as for tap_of, and the share of the other.
struct Blend {
    ivec3 nearer;
    vec3 further;
};

Blend blend_of(Impostor impostor) {
    return Blend(ivec3(greaterThan(impostor.blend, vec3(0.5))), min(impostor.blend, 1.0 - impostor.blend));
}

// They are numbered from the greatest share down.
BoundedTap numbered_tap(Impostor impostor, Blend blend, int number) {
    ivec2 away = blend.further.x >= blend.further.y ? ivec2(number & 1, number >> 1) : ivec2(number >> 1, number & 1);
    vec2 shares = mix(1.0 - blend.further.xy, blend.further.xy, vec2(away));
    BoundedTap bounded = tap_of(impostor, ivec3(blend.nearer.xy ^ away, blend.nearer.z), blend.further.z > 0.0);
    bounded.tap.share = shares.x * shares.y;
    return bounded;
}

Instance in_pose(Instance instance, EarlierPose pose) {
    instance.clip = pose.clip;
    instance.frames = uvec2(pose.frame);
    return instance;
}

// Of all the taps that have a share.
ScreenRect footprint_of_quad(uint reference) {
    Instance instance = instance_of(reference);
    EarlierPose earlier = earlier_pose_of(reference, instance);
    Impostor impostor = impostor_of(instance, quad_blending_of(instance.place));
    Blend blend = blend_of(impostor);
    ScreenRect upright = round_both(footprint_of_frame(impostor, blend.nearer.z),
                                    footprint_of_frame(impostor, blend.nearer.z ^ int(blend.further.z > 0.0)));
    if (earlier.share > 0.0) {
        return round_both(upright, footprint_of_frame(impostor_of(in_pose(instance, earlier), 0.0), 0));
    }
    ScreenRect whole = ScreenRect(vec2(sky_depth), vec2(-sky_depth), sky_depth);
    for (int tap = 0; tap < views_a_quad; ++tap) {
        BoundedTap bounded = numbered_tap(impostor, blend, tap);
        ScreenRect own = screen_rect_of(view, bounded.centre, bounded.half_edges);
        whole = bounded.tap.share > 0.0 ? round_both(whole, own) : whole;
    }
    // A cell's box leans with its view, and reaches well above the head.
    return ScreenRect(max(whole.low, upright.low), min(whole.high, upright.high), max(whole.depth, upright.depth));
}

// Two taps leave out the other frame, and the lesser way to the next view.
void store_pose(Impostor impostor, int first, int count, float share, uint quad) {
    Blend blend = blend_of(impostor);
    blend.further *= count == views_a_quad ? vec3(1.0) : vec3(blend.further.x >= blend.further.y, blend.further.x < blend.further.y, 0.0);
    if (first == 0) {
        float to_other = blend.nearer.z == 0 ? 1.0 : -1.0;
        vec3 to_next = (impostor.next_frame - impostor.last_frame) * vec3(character_table.atlas_texel, 1.0);
        traced_quads[quad].other_frame = vec4(to_other * to_next, blend.further.z);
        traced_quads[quad].motion = vec4(middle_of(impostor, cell_of(impostor, blend.nearer.xy), impostor.last_frame),
                                         blend.further.z > 0.0 ? to_other * impostor.motion_reach : 0.0);
        store_reading(quad, impostor);
    }
    for (int number = 0; number < count; ++number) {
        Tap tap = numbered_tap(impostor, blend, number).tap;
        tap.share *= share;
        traced_quads[quad].taps[first + number] = tap;
    }
}

// While its clip changes, each pose gets half of the taps, the stronger one first.
void store_taps(uint reference, uint quad) {
    Instance instance = instance_of(reference);
    EarlierPose earlier = earlier_pose_of(reference, instance);
    int count = earlier.share > 0.0 ? views_a_quad / 2 : views_a_quad;
    for (int first = 0; first < views_a_quad; first += count) {
        bool is_earlier = (first == 0) == (earlier.share > 0.5);
        store_pose(impostor_of(is_earlier ? in_pose(instance, earlier) : instance, quad_blending_of(instance.place)), first, count,
                   is_earlier ? earlier.share : 1.0 - earlier.share, quad);
    }
}
#endif
