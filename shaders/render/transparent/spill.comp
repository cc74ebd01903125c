// Adds each corpse's pool to the map. It spreads for some seconds, and dries up as the corpse sinks.
#include "shaders/render/crowd/instance.glsl"
#include "shaders/render/transparent/pool_map.glsl"
#include "shaders/shared/dispatch.glsl"

layout(local_size_x = 64) in;
layout(std430, binding = source_count_binding) readonly buffer CorpseCount { uint corpse_count; };

const float widest_pool = 1.15;  // metres from its middle to where it adds nothing
const float spreading_seconds = 2.0;

void main() {
    uint reference = (source_corpses << source_shift) | linear_thread();
    if (linear_thread() >= corpse_count || seconds_as_corpse(reference) >= corpse_seconds) {
        return;
    }
    // The bounds of the fall tell which way from its feet a character comes to lie.
    Instance corpse = instance_of(reference);
    vec4 randoms = random4(body_of(reference).id + 1u);
    vec2 middle = map_place(corpse.place.feet.xy + corpse.facing * clip_entry(corpse.clip).centre.x +
                            0.4 * (randoms.xy - 0.5));
    if (map_margin(middle) < widest_pool) {
        return;
    }
    float seconds = seconds_as_corpse(reference);
    float grown = (1.0 - exp(-seconds / spreading_seconds)) * min((corpse_seconds - seconds) / sinking_seconds, 1.0);
    float radius = widest_pool * mix(0.7, 1.0, randoms.z) * sqrt(grown) / pool_texel_metres;
    bool is_on_top = terrain_height(view.eye.xy + corpse.place.feet.xy) > 0.0;
    ivec2 first = ivec2(ceil(middle - radius));
    ivec2 last = ivec2(floor(middle + radius));
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            float depth = 1.0 - distance(vec2(x, y), middle) / max(radius, 1e-3);
            if (depth > 0.0) {
                imageAtomicAdd(pool_map, ivec2(x, y), is_on_top ? uint(full_depth_on_top * depth) << top_shift : uint(full_depth * depth));
            }
        }
    }
}
