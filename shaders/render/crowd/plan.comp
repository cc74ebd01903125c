// Shares the ranks among the tiers, from the largest down and within the budgets, and writes the indirect
// commands.
#include "shaders/render/crowd/lists.glsl"
#include "shaders/render/view.glsl"
#include "shaders/shared/dispatch.glsl"

layout(local_size_x = size_buckets) in;

// Each mesh level is for those this tall, until it and the finer ones have taken this share of the triangles.
// The coarsest is also for those left out of them, if a quad that tall would look worse.
const vec3 level_pixels = vec3(256.0, 45.0, 200.0);
const vec3 level_shares = vec3(0.4, 0.85, 1.0);
// The squares of the ranked splats' sizes add up to at most so many pictures.
const float most_splat_overdraw = 256.0;

shared uint bucket_ends[size_buckets];   // the rank after its last
shared vec4 bucket_costs[size_buckets];  // of one member: triangles at each level, and pixels

// The next to be given a tier.
int bucket = int(size_buckets) - 1;
uint rank = 0u;
float spent = 0.0;

// Takes those from the bucket `least` up, while the budget and the room last. Returns the rank after them.
uint take(uint least, vec4 cost_weights, float budget, uint room) {
    for (; bucket >= int(least); --bucket) {
        float each = max(dot(bucket_costs[bucket], cost_weights), 1e-6);
        uint left = bucket_ends[bucket] - rank;
        uint taken = min(uint(clamp((budget - spent) / each + 1e-3, 0.0, float(left))), room - rank);
        // The order within a bucket comes from a race, and would shimmer. So only a heap is split, that
        // no coarser level could take either.
        bool is_very_full = (cost_weights.x + cost_weights.y == 0.0 && each * float(left) > budget) || left > room / 2u;
        taken = taken == left || is_very_full ? taken : 0u;
        rank += taken;
        spent += each * float(taken);
        if (taken < left) {
            break;
        }
    }
    return rank;
}

DispatchCommand command_covering(uint threads) {
    uvec3 groups = groups_covering(threads, 64u);
    return DispatchCommand(groups.x, groups.y, groups.z);
}

void set_batch(uint batch, uint first, uint count, uint thread_bits) {
    plan.batches[batch] = SplatBatch(command_covering(count << thread_bits), command_covering(0u), first, count, thread_bits);
    uint a_part = (count + sift_parts - 1u) / sift_parts;
    for (uint sift_round = 0u; sift_round < sift_rounds && (batch == narrow_splats || batch == small_splats); ++sift_round) {
        uint before = parts_before(sift_round);
        plan.batches[sifted_batch(batch, sift_round)] =
            SplatBatch(command_covering(0u), command_covering(a_part * (parts_before(sift_round + 1u) - before)),
                       (batch - narrow_splats) * tiers.rank_room + a_part * before, 0u, thread_bits);
    }
}

void plan_ranked() {
    for (uint level = 0u; level < mesh_levels; ++level) {
        bool takes_all = level == 2u && tiers.mesh_pixels < level_pixels[1];
        plan.mesh_ends[level] = take(least_bucket(max(tiers.mesh_pixels, takes_all ? 0.0 : level_pixels[level])),
                                     vec4(equal(uvec4(level), uvec4(0u, 1u, 2u, 3u))),
                                     level_shares[level] * tiers.triangle_budget, most_meshes);
    }
    uint meshes = rank;
    plan.least_mesh_bucket = uint(bucket + 1);
    uint fading = meshes - min(bucket_ends[min(uint(bucket + 1) + fading_buckets, size_buckets - 1u)], meshes);
    uint first_quad = meshes - (tiers.mesh_pixels > 0.0 && fading <= tiers.trace_room / 2u ? fading : 0u);
    plan.first_quad = first_quad;
    uint least_quad = tiers.quad_pixels > 0.0 ? least_bucket(tiers.quad_pixels) : 0u;
    uint quad_end = take(least_quad, vec4(0.0), sky_depth, first_quad + tiers.trace_room);
    plan.quad_end = quad_end;
    plan.traced_quad_groups = command_covering(quad_end - first_quad);

    const uvec3 thread_bits = uvec3(10u, 6u, 3u);
    uvec3 least_buckets = uvec3(size_bucket(256.0), size_bucket(64.0), 0u);
    spent = 0.0;
    for (uint batch = vast_splats; batch <= narrow_splats; ++batch) {
        uint first = rank;
        take(least_buckets[batch], vec4(0.0, 0.0, 0.0, 1.0),
             most_splat_overdraw * float(view.size.x * view.size.y), most_ranked);
        set_batch(batch, ranked_slot(first), rank - first, thread_bits[batch]);
    }
    plan.splat_end = rank;
    plan.totals.meshes = meshes;
    plan.totals.quads = quad_end - meshes;
    plan.totals.splats = rank - quad_end;
}

void plan_unranked() {
    uint quads = tiers.rasterises_small != 0u ? plan.unranked : 0u;
    uint splats = plan.unranked - quads;
    uint siftable = min(splats, tiers.rank_room);
    plan.quad_draw = uint[](6u * quads, 1u, 0u, 0u);
    set_batch(small_splats, unranked_slot(0u), siftable, 0u);
    set_batch(more_small_splats, unranked_slot(siftable), splats - siftable, 0u);
    plan.totals.quads += quads;
    plan.totals.splats += splats;
}

void main() {
    uint own = gl_LocalInvocationIndex;
    SizeBucket counted = plan.buckets[own];
    vec3 triangles = vec3(counted.triangles[0], counted.triangles[1], counted.triangles[2]);
    bucket_costs[own] = vec4(triangles / max(float(counted.count), 1.0), exp2(2.0 * float(own) / buckets_a_doubling));
    uint end = counted.count;
    for (uint stride = 1u; stride < size_buckets; stride *= 2u) {
        bucket_ends[own] = end;
        barrier();
        end += own + stride < size_buckets ? bucket_ends[own + stride] : 0u;
        barrier();
    }
    bucket_ends[own] = end;
    plan.buckets[own].count = end - counted.count;
    barrier();

    if (own == 0u) {
        plan_ranked();
        plan_unranked();
    }
}
