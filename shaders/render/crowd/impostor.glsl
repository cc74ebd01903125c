// Finds where a pixel's ray meets a character, from its atlas. The ray is taken into each baked view's own
// space, so the picture's roll and perspective come out right from any side, straight above included.
#include "shaders/render/crowd/instance.glsl"
#include "shaders/render/surface.glsl"

layout(binding = atlas_unit) uniform sampler2DArray shape_atlas;
layout(binding = atlas_unit + 1u) uniform sampler2DArray colour_atlas;
layout(binding = atlas_unit + 2u) uniform sampler2DArray normal_atlas;

const float last_atlas_level = 4.0;
const float level_bias = -0.5;  // sharper than the footprint asks for: it keeps thin limbs
// Views and frames blend fully at this height on screen. Below it the blend narrows towards the halfway
// point, so that a small impostor reads fewer cells and a splat's single one is no jump.
const float fully_blended_pixels = 48.0;

// The search along a ray, in a cell's heights from -1 to 1. It starts in front and strides short, so that
// it meets a reaching arm before the body behind it.
const float first_height = 0.6;
const float longest_stride = 0.4;
// Where cells disagree about a thin limb, those that see it outvote those that don't.
const float inside_gain = 1.5;

struct Impostor {
    vec3 centre;  // relative to the eye
    float scale;
    vec3 half_size;
    float radius;
    vec2 facing;
    ViewGrid grid;
    float cell_pixels;
    float level;
    ivec2 first_cell;
    vec3 last_frame;  // where it starts in the atlas: pixels and a layer
    vec3 next_frame;
    vec3 blend;  // towards the next column, row and frame
};

vec3 place_of_frame(uint character, uint frame) {
    vec2 slots = vec2(troupe.characters[character].slots);
    float number = float(troupe.characters[character].first_slot + frame);
    float row = floor((number + 0.5) / slots.x);
    float layer = floor((row + 0.5) / slots.y);
    vec2 slot = vec2(number - row * slots.x, row - layer * slots.y);
    return vec3(slot * vec2(unpack_halves(troupe.characters[character].slot_pixels)), layer);
}

// `blended` is false for a splat, which reads the nearest cell of the nearest frame and mip level alone.
Impostor impostor_of(Instance instance, bool blended) {
    uint character = instance.place.character;
    Impostor impostor;
    impostor.scale = instance.place.scale;
    impostor.facing = instance.facing;
    impostor.centre =
        instance.place.feet + impostor.scale * world_from_object(instance.facing, clip_entry(instance.clip).centre);
    impostor.half_size = clip_entry(instance.clip).half_size;
    impostor.radius = clip_entry(instance.clip).radius;
    impostor.grid = ViewGrid(troupe.characters[character].views.x, troupe.characters[character].views.y,
                             troupe.characters[character].phi_range);
    impostor.cell_pixels = troupe.characters[character].cell;
    impostor.last_frame = place_of_frame(character, instance.frames.x);
    impostor.next_frame = place_of_frame(character, instance.frames.y);

    float depth = max(dot(impostor.centre, view.forward), view.near_depth);
    float pixels = 2.0 * impostor.radius * impostor.scale * view.focal_length / depth;
    float level = clamp(log2(impostor.cell_pixels / pixels) + level_bias, 0.0, last_atlas_level);
    impostor.level = blended ? level : floor(level + 0.5);

    ViewAngles angles = view_angles(object_from_world(instance.facing, normalize(-impostor.centre)),
                                    object_from_world(instance.facing, view.up));
    vec2 cell = cell_of_angles(impostor.grid, angles);
    impostor.first_cell = ivec2(cell);
    vec3 blend = vec3(fract(cell), instance.frame_blend);
    float narrowing = max(fully_blended_pixels / pixels, 1.0);
    impostor.blend = blended ? clamp((blend - 0.5) * narrowing * narrowing + 0.5, 0.0, 1.0) : step(0.5, blend);
    return impostor;
}

// The pixels that may show it, and its nearest depth.
struct Footprint {
    vec2 low;
    vec2 high;
    float depth;
};

float reach_of(Impostor impostor, vec3 axis) {
    return impostor.scale *
           reach_along(object_from_world(impostor.facing, axis), impostor.half_size, impostor.radius * length(axis));
}

Footprint footprint_of(Impostor impostor) {
    float depth = dot(impostor.centre, view.forward);
    if (depth < view.near_depth) {
        return Footprint(vec2(0.0), vec2(0.0), view.near_depth);
    }
    vec2 slope = vec2(dot(impostor.centre, view.right), dot(impostor.centre, view.up)) / depth;
    float nearest = max(depth - reach_of(impostor, view.forward), view.near_depth);
    // A point's slope differs from the centre's by its distance along these axes, over its depth.
    vec2 spread = vec2(reach_of(impostor, view.right - slope.x * view.forward),
                       reach_of(impostor, view.up - slope.y * view.forward)) / nearest;
    vec2 size = vec2(view.size);
    return Footprint(clamp(0.5 * size + (slope - spread) * view.focal_length, vec2(0.0), size),
                     clamp(0.5 * size + (slope + spread) * view.focal_length, vec2(0.0), size), nearest);
}

// One cell of one frame.
struct Tap {
    mat3 cell_from_relative;
    vec3 corner;  // in the atlas: pixels and a layer
};

// Each of `next` is 0 or 1: whether to take the next column, row and frame.
Tap tap_of(Impostor impostor, ivec3 next) {
    ivec2 cell = impostor.first_cell + next.xy;
    cell.x -= cell.x >= impostor.grid.theta_count ? impostor.grid.theta_count : 0;
    ViewAxes axes = view_axes(angles_of_cell(impostor.grid, cell));
    vec2 turn = impostor.facing / impostor.scale;
    mat3 object_from_relative = mat3(turn.x, -turn.y, 0.0, turn.y, turn.x, 0.0, 0.0, 0.0, 1.0 / impostor.scale);
    return Tap(cell_from_object(axes, impostor.half_size, impostor.radius) * object_from_relative,
               vec3(vec2(cell) * impostor.cell_pixels, 0.0) + (next.z == 0 ? impostor.last_frame : impostor.next_frame));
}

struct Hit {
    float inside;  // positive within the silhouette, and growing with the distance from its edge
    float depth;
    float doubt;  // texels by which the last step still moved
    vec3 coordinates;  // in the atlas
};

// Moves along the ray towards the baked depth `steps` times. With none, it looks at the middle plane.
Hit meet_tap(Impostor impostor, Tap tap, vec3 ray, int steps) {
    float centre_depth = dot(impostor.centre, view.forward);
    vec3 start = tap.cell_from_relative * (ray * centre_depth - impostor.centre);
    vec3 along = tap.cell_from_relative * ray;
    along.z = min(along.z, -0.1 / (impostor.radius * impostor.scale));  // for rays that graze the view
    // Filtering must not reach into the next cell.
    float edge = 1.0 - exp2(ceil(impostor.level)) / impostor.cell_pixels;

    Hit hit;
    float height = steps == 0 ? 0.0 : first_height;
    for (int step_number = 0; step_number <= steps; ++step_number) {
        vec2 point = start.xy + along.xy * (height - start.z) / along.z;
        vec2 in_cell = 0.5 + 0.5 * clamp(point, -edge, edge);
        hit.coordinates = vec3((tap.corner.xy + in_cell * impostor.cell_pixels) * troupe.atlas_texel, tap.corner.z);
        vec2 shape = textureLod(shape_atlas, hit.coordinates, impostor.level).rg;
        // Past the outermost texels' centres it fades, as if empty texels lay round the cell.
        vec2 kept = clamp(1.0 - 0.5 * (abs(point) - edge) / (1.0 - edge), 0.0, 1.0);
        hit.inside = max(abs(point.x), abs(point.y)) < 1.0 ? shape.r * kept.x * kept.y - 0.5 : -0.5;
        float baked_height = 2.0 * shape.g - 1.0;
        hit.doubt = abs(baked_height - height) * length(along.xy / along.z) * impostor.cell_pixels * 0.5;
        height = step_number + 1 < steps ? max(baked_height, height - longest_stride) : baked_height;
    }
    hit.depth = centre_depth + (height - start.z) / along.z;
    return hit;
}

// Blends the up to eight cells round the view direction and the moment. Blending distances to the
// silhouette moves its edge, where blending coverage would show two ghosts.
Hit meet_impostor(Impostor impostor, vec3 ray, int steps, bool shaded, out Surface surface) {
    ivec3 certain = ivec3(equal(impostor.blend, vec3(1.0)));
    ivec3 undecided = ivec3(greaterThan(impostor.blend, vec3(0.0))) - certain;
    int choices = undecided.x | (undecided.y << 1) | (undecided.z << 2);

    Hit blended = Hit(0.0, 0.0, 0.0, vec3(0.0));
    vec4 colour = vec4(0.0);
    vec4 normal = vec4(0.0);
    float total = 0.0;
    int choice = choices;
    do {  // over every subset of the undecided axes
        ivec3 next = certain + ((ivec3(choice) >> ivec3(0, 1, 2)) & 1);
        vec3 shares = mix(1.0 - impostor.blend, impostor.blend, vec3(next));
        float share = shares.x * shares.y * shares.z;
        Hit hit = meet_tap(impostor, tap_of(impostor, next), ray, steps);
        share /= 1.0 + hit.doubt;  // The search does not settle on what this view could not see.
        blended.inside += share * (hit.inside > 0.0 ? inside_gain * hit.inside : hit.inside);
        // A view in which the ray misses has little to say about the surface.
        float trust = share * clamp(1.0 + 4.0 * hit.inside, 0.02, 1.0);
        blended.depth += trust * hit.depth;
        total += trust;
        if (shaded) {
            colour += trust * textureLod(colour_atlas, hit.coordinates, impostor.level);
            normal += trust * textureLod(normal_atlas, hit.coordinates, impostor.level);
        }
        choice = (choice - 1) & choices;
    } while (choice != choices);

    blended.depth /= total;
    vec3 object_normal = 2.0 * normal.xyz / total - 1.0;
    surface = Surface(colour.rgb / total, colour.a / total, world_from_object(impostor.facing, object_normal),
                      normal.a / total);
    return blended;
}

// A quad smaller than a cell gains little from a third step.
int quad_steps(Impostor impostor) {
    return impostor.level > 0.5 ? 2 : 3;
}
