// Drops what the camera can't see, and lists the rest under the tier that suits its height on screen.
#include "shaders/render/crowd/instance.glsl"
#include "shaders/render/crowd/lists.glsl"
#include "shaders/shared/dispatch.glsl"

layout(local_size_x = 256) in;
layout(location = 0) uniform uint source;
layout(std430, binding = source_count_binding) readonly buffer SourceCount { uint source_count; };
layout(binding = occluders_unit) uniform sampler2D occluders;

// One thread draws a splat up to this tall; a whole group draws a taller one.
const float small_splat_pixels = 14.0;

const uint small_splat = 0u;
const uint quad = 1u;
const uint speck = 2u;
const uint listed_already = 3u;

// The tiers that can hold millions are counted, and reserve their slots, a group at a time.
shared uint group_counts[3];
shared uint group_firsts[2];

// Whether walls cover all of a sphere. At the right level of the pyramid it spans at most 2 x 2 texels.
bool hidden_by_walls(vec3 centre, float radius) {
    float depth = dot(centre, view.forward);
    float nearest = max(depth - radius, view.near_depth);
    vec2 slope = vec2(dot(centre, view.right), dot(centre, view.up)) / max(depth, view.near_depth);
    vec2 middle = 0.5 * vec2(view.size) + slope * view.focal_length;
    vec2 spread = radius * sqrt(1.0 + slope * slope) * view.focal_length / nearest;
    int wanted_level = int(ceil(log2(max(2.0 * max(spread.x, spread.y) / float(occluder_texel), 1.0))));
    int level = min(wanted_level, occluder_levels - 1);
    ivec4 box = ivec4(clamp(vec4(middle - spread, middle + spread), vec4(0.0), vec4(view.size - 1, view.size - 1)));
    box = (box / occluder_texel) >> level;
    float farthest = min(min(texelFetch(occluders, box.xy, level).r, texelFetch(occluders, box.zy, level).r),
                         min(texelFetch(occluders, box.xw, level).r, texelFetch(occluders, box.zw, level).r));
    return level == wanted_level && depth_from_raster(farthest) < nearest;
}

// Whether a zombie on its feet falls between the pixels' centres, as most of a far horde do.
bool misses_every_pixel(Placement place) {
    vec3 cylinder = place.scale * troupe.characters[place.character].cylinder;
    vec3 centre = place.feet + vec3(0.0, 0.0, cylinder.y);
    float depth = dot(centre, view.forward);
    float nearest = depth - cylinder.x - cylinder.z;
    vec2 slope = vec2(dot(centre, view.right), dot(centre, view.up)) / max(depth, view.near_depth);
    vec3 across = view.right - slope.x * view.forward;
    vec3 upwards = view.up - slope.y * view.forward;
    vec2 reach = cylinder.x * vec2(length(across.xy), length(upwards.xy)) + cylinder.z * abs(vec2(across.z, upwards.z));
    vec2 to_pixel_centre = abs(fract(0.5 * vec2(view.size) + slope * view.focal_length) - 0.5);
    return any(greaterThan(to_pixel_centre * nearest, reach * view.focal_length));
}

uint choose_tier(uint reference) {
    Placement place = placement_of(reference);
    float radius = place.scale * troupe.characters[place.character].reach;
    if (!sphere_in_frustum(middle_of(place), radius) || seconds_as_corpse(reference) > corpse_seconds ||
        (tiers.tests_occlusion != 0u && hidden_by_walls(middle_of(place), radius))) {
        return listed_already;
    }
    float pixels = pixels_tall(place);
    // Actors are few and the player is one, so they come first in the budget, and no quality blurs them.
    bool is_actor = source == source_actors;
    float sharp_pixels = tiers.triangle_budget > 0.0 ? 2.0 * troupe.characters[place.character].cell : sky_depth;
    float mesh_pixels = is_actor ? min(tiers.mesh_pixels, sharp_pixels) : tiers.mesh_pixels;
    if (pixels >= mesh_pixels && troupe.characters[place.character].vertex_count > 0u) {
        uint number = atomicAdd(plan.mesh_candidates, 1u);
        if (number < tiers.mesh_room) {
            uint size_class = place.character * size_buckets + (is_actor ? size_buckets - 1u : size_bucket(pixels));
            short_list[candidate_slot(number)] = reference;
            short_list[candidate_slot(number) + 1u] = size_class;
            atomicAdd(plan.candidates_by_size[size_class], 1u);
            return listed_already;
        }
    }
    if (pixels >= tiers.quad_pixels) {
        return quad;
    }
    if (pixels > small_splat_pixels) {
        uint number = atomicAdd(plan.wide_splats, 1u);
        if (number < tiers.wide_splat_room) {
            short_list[number] = reference;
            return listed_already;
        }
    }
    bool on_its_feet = source == source_zombies && body_of(reference).state <= state_chase;
    return on_its_feet && misses_every_pixel(place) ? speck : small_splat;
}

void main() {
    if (gl_LocalInvocationIndex < listed_already) {
        group_counts[gl_LocalInvocationIndex] = 0u;
    }
    barrier();

    uint reference = (source << source_shift) | linear_thread();
    uint count = source == source_actors ? tiers.actor_count : source_count;
    uint tier = linear_thread() < count ? choose_tier(reference) : listed_already;
    uint rank = tier != listed_already ? atomicAdd(group_counts[tier], 1u) : 0u;
    barrier();

    if (gl_LocalInvocationIndex == small_splat && group_counts[small_splat] > 0u) {
        group_firsts[small_splat] = atomicAdd(plan.small_splats, group_counts[small_splat]);
    }
    if (gl_LocalInvocationIndex == quad && group_counts[quad] > 0u) {
        group_firsts[quad] = atomicAdd(plan.quads, group_counts[quad]);
    }
    if (gl_LocalInvocationIndex == speck && group_counts[speck] > 0u) {
        atomicAdd(plan.specks, group_counts[speck]);
    }
    barrier();

    if (tier <= quad) {
        uint number = group_firsts[tier] + rank;
        long_list[tier == quad ? quad_slot(number) : number] = reference;
    }
}
