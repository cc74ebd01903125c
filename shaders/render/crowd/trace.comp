// The middle tier. Each pixel tries the quads of its tile from the front, and stops at those behind what it
// has met, so a deep crowd costs little more than its first ranks. With PLAIN a quad is flat, as a splat is.
#include "shaders/render/crowd/traced.glsl"
#include "shaders/render/strip_walk.glsl"

layout(binding = surface_image, rg32ui) writeonly uniform uimage2D surfaces;
layout(binding = raster_depth_unit) uniform sampler2D raster_depths;
layout(std430, binding = splats_binding) writeonly buffer Splats { uvec2 splats[]; };

// These bound a pixel's work, however many stand in one place.
const int most_tries = 64;
const int most_looks = 1024;

// The search along a ray, in a cell's heights from -1 to 1. It starts in front and strides short, so that
// it meets a reaching arm before the body behind it.
const float first_height = 0.6;
const float longest_stride = 0.4;
// The motion atlas has heights too, and is coarse enough for an arm to be found from further in.
const float first_motion_height = 0.3;
const float settled_texels = 0.1;
// Where cells disagree about a thin limb, those that see it outvote those that don't.
const float inside_gain = 1.5;
const float most_missed = 0.62;
const float least_share = 0.03;  // that is worth a further read

const uint no_quad = ~0u;

struct SilhouetteHit {
    float inside;  // positive within the silhouette
    float depth;
    uint trusts;  // how much each tap has to say about the surface
};

#if PLAIN
SilhouetteHit meet_quad(uint number, vec3 ray) {
    count_work(work_atlas_fetches, 1u);
    vec3 reading = traced_quads[number].reading.xyz;
    Tap tap = traced_quads[number].taps[0];
    CellRay in_cell = ray_in_cell(tap, ray, reading.z, vec3(0.0));
    ImpostorHit hit = read_nearest_shape(tap, sampling_of(reading.x, reading.y), in_cell.at_middle);
    return SilhouetteHit(hit.inside, in_cell.middle_depth + hit.height * in_cell.depth_slope, 0u);
}
#else
// The move from the nearer frame to the other of what the ray meets, and its height in the first tap's cell.
vec4 find_motion(uint number, vec3 ray, float depth) {
    Tap tap = traced_quads[number].taps[0];
    CellRay in_cell = ray_in_cell(tap, ray, depth, vec3(0.0));
    vec4 motion = read_motion(number, tap, in_cell.at_middle + first_motion_height * in_cell.slope);
    // The atlas shows the moment halfway between the frames.
    vec3 to_halfway = (0.5 - traced_quads[number].other_frame.w) * motion.xyz;
    in_cell = ray_in_cell(tap, ray, depth, to_halfway);
    motion = read_motion(number, tap, in_cell.at_middle + motion.w * in_cell.slope);
    return vec4(motion.xyz, motion.w - dot(to_halfway, tap.cell_from_relative[2].xyz));
}

// The columns are the nearer frame and the other. A view that counts for little is left out.
uint packed_trusts(mat2x4 trusts) {
    vec4 both = trusts[0] + trusts[1];
    vec4 kept = both * step(0.08 * dot(both, vec4(1.0)), both) / max(max(both.x, both.y), max(both.z, both.w));
    uvec4 views = (uvec4(float(full_trust) * kept + 0.5) << 2u | uvec4(3.0 * trusts[1] / max(both, 1e-9) + 0.5)) << trust_shifts;
    return views.x | views.y | views.z | views.w;
}

// Blends the distances to the taps' silhouettes, which moves the edge where blending coverage would show two
// ghosts. Each is read where the surface was in its own frame. The first is searched for the surface, and the others
// start from what has been found. With no motion atlas to go by, they start afresh while all have missed, or a flat
// side would jump into sight when the view that shows it becomes the first.
SilhouetteHit meet_quad(uint number, vec3 ray) {
    vec3 reading = traced_quads[number].reading.xyz;
    Sampling sampling = sampling_of(floor(reading.x + 0.5), reading.y);
    SilhouetteHit meeting = SilhouetteHit(0.0, reading.z, 0u);
    bool moves = traced_quads[number].motion.w != 0.0;
    vec4 motion = vec4(0.0, 0.0, 0.0, first_height);
    if (moves) {
        motion = find_motion(number, ray, reading.z);
    }
    int read_step = traced_quads[number].other_frame.w > 0.0 ? 1 : 2;
    mat2x4 trusts = mat2x4(0.0);
    float depths = 0.0;
    float total = 0.0;
    float left = 1.0;
    float missed = 0.0;  // the shares of taps that found it far away
    int read = 0;
    do {
        float warp;
        Tap tap = tap_of_read(number, read, warp);
        CellRay in_cell = ray_in_cell(tap, ray, reading.z, warp * motion.xyz);
        float first = motion.w + warp * dot(motion.xyz, tap.cell_from_relative[2].xyz);
        bool starts_afresh = read == 0 || (!moves && missed > 0.999 - left);
        float height = starts_afresh ? first : clamp((meeting.depth - in_cell.middle_depth) / in_cell.depth_slope, -1.0, 1.0);
        float texels_a_height = 0.5 * length(in_cell.slope) * sampling.cell_pixels;
        ImpostorHit hit;
        float doubt;  // texels by which the last step still moved
        int steps = moves ? 1 : 2;
        do {
            count_work(work_atlas_fetches, 1u);
            hit = read_shape(tap, sampling, in_cell.at_middle + height * in_cell.slope);
            doubt = abs(hit.height - height) * texels_a_height;
            height = steps > 1 ? max(hit.height, height - longest_stride) : hit.height;
        } while (--steps >= 0 && doubt > settled_texels);

        float share = tap.share / (1.0 + 2.0 * doubt);  // The search does not settle on what this view could not see.
        meeting.inside += share * (hit.inside > 0.0 ? inside_gain * hit.inside : hit.inside);
        // A view in which the ray misses has little to say about the surface.
        float trust = share * clamp(1.0 + 4.0 * hit.inside, 0.02, 1.0);
        depths += trust * (in_cell.middle_depth + hit.height * in_cell.depth_slope);
        total += trust;
        meeting.depth = depths / total;
        trusts += outerProduct(vec4(equal(ivec4(read >> 1), ivec4(0, 1, 2, 3))), trust * vec2(~read & 1, read & 1));
        left -= tap.share;
        missed += hit.inside < -0.45 ? tap.share : 0.0;
        read += read_step;
    } while (read < 2 * views_a_quad && left > least_share && missed < most_missed);
    return SilhouetteHit(missed < most_missed ? meeting.inside : -1.0, meeting.depth, packed_trusts(trusts));
}
#endif

// The next quad that covers the pixel and reaches in front of `depth`.
uint next_quad(ivec2 pixel, inout StripWalk walk, inout int looks, float depth) {
    uint found = no_quad;
    while (found == no_quad && looks < most_looks && !is_over(walk)) {
        uint number;
        if (step_walk(walk, number)) {
            uvec3 bounds = traced_quads[number].bounds.xyz;
            float nearest = uintBitsToFloat(bounds.z);
            bool covers = all(greaterThanEqual(pixel, unpack_halves(bounds.x))) && all(lessThan(pixel, unpack_halves(bounds.y)));
            found = covers && nearest <= depth && dither_at(pixel) >= bounds.z % dither_steps ? number : no_quad;
            looks = depth_bucket(nearest) > depth_bucket(depth) ? most_looks : looks + 1;
        }
    }
    return found;
}

void main() {
    Tile tile = tile_of_group(tiles_to_trace);
    StripWalk walk = begin_walk(tile.place);
    if (!tile.is_drawn) {
        return;
    }
    vec3 ray = ray_through(vec2(tile.pixel) + 0.5);
    float depth = depth_from_raster(texelFetch(raster_depths, tile.pixel, 0).r);
    uvec2 note = uvec2(0u);
    int looks = 0;
    int tries = 0;
    uint number = next_quad(tile.pixel, walk, looks, depth);
    // Threads search apart and trace together.
    do {
        if (number != no_quad) {
            SilhouetteHit meeting = meet_quad(number, ray);
            float met = max(meeting.depth, uintBitsToFloat(traced_quads[number].bounds.z));
            if (meeting.inside >= 0.0 && met <= depth) {
                depth = met;
                note = pack_note(number, meeting.trusts, noted_quad);
            }
            number = ++tries < most_tries ? next_quad(tile.pixel, walk, looks, depth) : no_quad;
        }
    } while (number != no_quad);
    if (drawn_by(note) == noted_quad) {
        splats[tile.pixel.y * view.size.x + tile.pixel.x].y = floatBitsToUint(depth);
        imageStore(surfaces, tile.pixel, uvec4(note, 0u, 0u));
    }
}
