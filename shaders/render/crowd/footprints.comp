// Adds a round shade under each near figure that stands.
#define LIST_ACCESS readonly
#include "shaders/render/crowd/crowding.glsl"
#include "shaders/render/crowd/instance.glsl"
#include "shaders/render/crowd/lists.glsl"

layout(local_size_x = 64) in;
layout(binding = output_image, r32ui) uniform uimage2D sums;

// Under the first, which is where ranks end, it has none. Pixels.
const vec2 fading_heights = vec2(14.0, 24.0);

void main() {
    uint reference = lists[ranked_slot(min(gl_GlobalInvocationID.x, tiers.rank_room - 1u))];
    if (gl_GlobalInvocationID.x >= plan.splat_end || source_of(reference) == source_corpses) {
        return;
    }
    Instance instance = instance_of(reference);
    vec3 feet = view.eye + instance.place.feet;
    float ground = terrain_below(feet + vec3(0.0, 0.0, 0.5));
    bool is_figure = clip_entry(instance.clip).frame_count > 1u && instance.clip != clip_of(instance.place.character, role_die);
    float strength = smoothstep(fading_heights.x, fading_heights.y, pixels_tall(instance.place)) * clamp(1.5 - feet.z + ground, 0.0, 1.0);
    if (!is_figure || length(instance.place.feet) > footprints_reach || strength == 0.0) {
        return;
    }
    vec2 place = feet.xy / footprint_texel;
    for (int number = 0; number < 9; ++number) {
        ivec2 texel = ivec2(round(place)) + ivec2(number % 3, number / 3) - 1;
        vec2 off = (vec2(texel) - place) / 1.5;
        vec2 shares = 1.0 - off * off;
        imageAtomicAdd(sums, texel & (footprints_side - 1), uint(footprint_units * strength * shares.x * shares.y) << (ground > 0.5 ? 16u : 0u));
    }
}
