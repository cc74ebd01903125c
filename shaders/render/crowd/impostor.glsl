// Finds where a pixel's ray meets a character, from its atlas. The ray is taken into each baked view's own
// space, so the picture's roll and perspective come out right from any side, straight above included.
#include "shaders/render/crowd/instance.glsl"
#include "shaders/render/surface.glsl"
#include "shaders/shared/work.h"

layout(binding = atlas_unit) uniform sampler2DArray shape_atlas;
layout(binding = atlas_unit + 1u) uniform sampler2DArray colour_atlas;
layout(binding = atlas_unit + 2u) uniform sampler2DArray normal_atlas;
layout(binding = shading_atlas_unit) uniform sampler2DArray shading_atlas;
layout(binding = motion_atlas_unit) uniform sampler2DArray motion_atlas;
// For each cell of each frame, and then for the frame, the box round what it shows: see render/crowd/silhouettes.hpp.
layout(binding = silhouettes_unit) uniform usampler2D silhouettes;

const float level_bias = -0.5;  // sharper than the footprint asks for: it keeps thin limbs
// Views and frames blend fully at this height on screen. Below it the blend narrows towards the halfway
// point, so that a small impostor reads fewer cells and a splat's single one is no jump.
const float fully_blended_pixels = 48.0;

struct Impostor {
    vec3 centre;  // relative to the eye
    float scale;
    vec3 half_size;
    float radius;
    vec3 turn;  // for world_from_object
    ViewGrid grid;
    float cell_pixels;
    float level;
    ivec2 first_cell;
    vec3 last_frame;  // where it starts in the atlas: pixels and a layer
    vec3 next_frame;
    uvec2 first_silhouettes;  // of those two
    vec3 blend;  // towards the next column, row and frame
    float motion_reach;  // metres
};

vec3 place_of_frame(uint character, uint frame) {
    vec2 slots = vec2(unpack_halves(character_table.characters[character].slots));
    float number = float(character_table.characters[character].first_slot + frame);
    float row = floor((number + 0.5) / slots.x);
    float layer = floor((row + 0.5) / slots.y);
    vec2 slot = vec2(number - row * slots.x, row - layer * slots.y);
    return vec3(slot * vec2(unpack_halves(character_table.characters[character].slot_pixels)), layer);
}

// `blending` runs from 0, which reads the nearest cell of the nearest frame and mip level alone, as a splat does, to 1.
Impostor impostor_of(Instance instance, float blending) {
    uint character = instance.place.character;
    Impostor impostor;
    impostor.scale = instance.place.scale;
    impostor.turn = vec3(instance.facing, instance.side);
    impostor.centre =
        instance.place.feet + impostor.scale * world_from_object(impostor.turn, clip_entry(instance.clip).centre);
    impostor.half_size = clip_entry(instance.clip).half_size;
    impostor.radius = clip_entry(instance.clip).radius;
    impostor.grid = ViewGrid(character_table.characters[character].views.x, character_table.characters[character].views.y,
                             character_table.characters[character].phi_range);
    impostor.cell_pixels = character_table.characters[character].cell;
    impostor.motion_reach = impostor.scale * character_table.characters[character].motion_reach;
    impostor.last_frame = place_of_frame(character, instance.frames.x);
    impostor.next_frame = place_of_frame(character, instance.frames.y);
    impostor.first_silhouettes = character_table.characters[character].first_silhouette +
                                 instance.frames * uint(impostor.grid.theta_count * impostor.grid.phi_count + 1);

    float depth = max(dot(impostor.centre, view.forward), view.near_depth);
    float pixels = 2.0 * impostor.radius * impostor.scale * view.focal_length / depth;
    float level = clamp(log2(impostor.cell_pixels / pixels) + level_bias, 0.0, character_table.characters[character].last_level);
    impostor.level = mix(floor(level + 0.5), level, blending);

    ViewAngles angles = view_angles(object_from_world(impostor.turn, normalize(-impostor.centre)),
                                    object_from_world(impostor.turn, view.up));
    vec2 cell = cell_of_angles(impostor.grid, angles);
    impostor.first_cell = ivec2(cell);
    vec3 blend = vec3(fract(cell), instance.frame_blend);
    float narrowing = max(fully_blended_pixels / pixels, 1.0);
    float steepness = max(narrowing * narrowing, 1.0 / max(blending, 1e-3));
    impostor.blend = blending > 0.0 ? clamp((blend - 0.5) * steepness + 0.5, 0.0, 1.0) : step(0.5, blend);
    return impostor;
}

// One cell of one frame.
struct Tap {
    mat3x4 cell_from_relative;  // by rows
    vec3 middle;                // of the cell: texture coordinates and a layer
    float share;                // of a quad's blend
};

// A tap, and the box round what its cell shows, relative to the eye.
struct BoundedTap {
    Tap tap;
    vec3 centre;
    mat3 half_edges;
};

// From -1 to 1 within a cell, or within a clip's box.
ViewBounds silhouette_box(uint number) {
    uvec2 corners = texelFetch(silhouettes, state_texel(number), 0).xy;
    vec3 low = unpackUnorm4x8(corners.x).xyz;
    vec3 high = unpackUnorm4x8(corners.y).xyz;
    return ViewBounds(low + high - 1.0, high - low);
}

// Of the whole figure in the last frame, or in the next.
ScreenRect footprint_of_frame(Impostor impostor, int next) {
    ViewBounds box = silhouette_box(impostor.first_silhouettes[next] + uint(impostor.grid.theta_count * impostor.grid.phi_count));
    vec3 size = impostor.scale * impostor.half_size;
    mat3 axes = mat3(vec3(impostor.turn.xy, 0.0) * size.x, vec3(-impostor.turn.y, impostor.turn.x, 0.0) * (impostor.turn.z * size.y),
                     vec3(0.0, 0.0, size.z));
    return screen_rect_of(view, impostor.centre + axes * box.centre,
                        mat3(axes[0] * box.half_size.x, axes[1] * box.half_size.y, axes[2] * box.half_size.z));
}

ivec2 cell_of(Impostor impostor, ivec2 next) {
    ivec2 cell = impostor.first_cell + next;
    cell.x -= cell.x >= impostor.grid.theta_count ? impostor.grid.theta_count : 0;
    return ivec2(cell.x, min(cell.y, impostor.grid.phi_count - 1));
}

// Texture coordinates and a layer.
vec3 middle_of(Impostor impostor, ivec2 cell, vec3 frame) {
    return vec3(((vec2(cell) + 0.5) * impostor.cell_pixels + frame.xy) * character_table.atlas_texel, frame.z);
}

// Each of `next` is 0 or 1: whether to take the next column, row and frame. The box can hold the other frame too.
BoundedTap tap_of(Impostor impostor, ivec3 next, bool bounds_both_frames) {
    ivec2 cell = cell_of(impostor, next.xy);
    ViewAxes axes = view_axes(angles_of_cell(impostor.grid, cell));
    mat3 cell_axes = transpose(cell_from_object(axes, impostor.half_size, impostor.radius));
    vec3 frame = next.z == 0 ? impostor.last_frame : impostor.next_frame;

    uvec2 numbers = impostor.first_silhouettes + uint(cell.y * impostor.grid.theta_count + cell.x);
    ViewBounds shown = silhouette_box(numbers[next.z]);
    if (bounds_both_frames) {
        ViewBounds other = silhouette_box(numbers[1 - next.z]);
        vec3 low = min(shown.centre - shown.half_size, other.centre - other.half_size);
        vec3 high = max(shown.centre + shown.half_size, other.centre + other.half_size);
        shown = ViewBounds(0.5 * (low + high), 0.5 * (high - low));
    }

    BoundedTap bounded;
    bounded.centre = impostor.centre;
    for (int axis = 0; axis < 3; ++axis) {
        vec3 row = world_from_object(impostor.turn, cell_axes[axis]) / impostor.scale;
        bounded.tap.cell_from_relative[axis] = vec4(row, -dot(row, impostor.centre));
        vec3 edge = row / dot(row, row);
        bounded.centre += shown.centre[axis] * edge;
        bounded.half_edges[axis] = shown.half_size[axis] * edge;
    }
    bounded.tap.middle = middle_of(impostor, cell, frame);
    bounded.tap.share = 1.0;
    return bounded;
}

// How the cells of an impostor are read.
struct Sampling {
    float level;
    float cell_pixels;
    float edge;  // filtering must not reach into the next cell
};

Sampling sampling_of(float level, float cell_pixels) {
    return Sampling(level, cell_pixels, 1.0 - exp2(ceil(level)) / cell_pixels);
}

// `point` is in the cell, from -1 to 1.
vec3 atlas_coordinates(Tap tap, Sampling sampling, vec2 point) {
    vec2 half_cell = 0.5 * sampling.cell_pixels * character_table.atlas_texel;
    return tap.middle + vec3(clamp(point, -sampling.edge, sampling.edge) * half_cell, 0.0);
}

// A pixel's ray in a cell's space, where heights run from -1 to 1 towards the baked view's eye.
struct CellRay {
    vec2 at_middle;  // where it crosses the height 0
    vec2 slope;      // how that changes with the height
    float middle_depth;
    float depth_slope;
};

// `depth` is near the impostor's own. The ray is first moved by `shift`.
CellRay ray_in_cell(Tap tap, vec3 ray, float depth, vec3 shift) {
    vec3 start = vec4(ray * depth + shift, 1.0) * tap.cell_from_relative;
    vec3 along = vec4(ray, 0.0) * tap.cell_from_relative;
    // A ray that grazes the view is bent into it.
    float depth_slope = 1.0 / min(along.z, -0.1 * length(tap.cell_from_relative[2].xyz));
    vec2 slope = along.xy * depth_slope;
    return CellRay(start.xy - slope * start.z, slope, depth - depth_slope * start.z, depth_slope);
}

struct ImpostorHit {
    float inside;  // positive within the silhouette, and growing with the distance from its edge
    float height;  // that was baked there
};

ImpostorHit hit_of(vec2 shape, Sampling sampling, vec2 point) {
    // Past the outermost texels' centres it fades, as if empty texels lay round the cell.
    vec2 kept = clamp(1.0 - 0.5 * (abs(point) - sampling.edge) / (1.0 - sampling.edge), 0.0, 1.0);
    return ImpostorHit(max(abs(point.x), abs(point.y)) < 1.0 ? shape.r * kept.x * kept.y - 0.5 : -0.5, 2.0 * shape.g - 1.0);
}

ImpostorHit read_shape(Tap tap, Sampling sampling, vec2 point) {
    return hit_of(textureLod(shape_atlas, atlas_coordinates(tap, sampling, point), sampling.level).rg, sampling, point);
}

// The same from one texel, at a third of the cost in software.
ImpostorHit read_nearest_shape(Tap tap, Sampling sampling, vec2 point) {
    vec3 coordinates = atlas_coordinates(tap, sampling, point);
    ivec2 texel = ivec2(coordinates.xy / character_table.atlas_texel) >> int(sampling.level);
    vec2 shape = texelFetch(shape_atlas, ivec3(texel, coordinates.z), int(sampling.level)).rg;
    return ImpostorHit(shape.r - 0.5, 2.0 * shape.g - 1.0);
}

// The channels as the atlases hold them, which can be blended.
struct AtlasTexel {
    vec4 colour;
    vec4 normal;
};

AtlasTexel read_surface(Tap tap, Sampling sampling, vec2 point) {
    count_work(work_atlas_fetches, 2u);
    vec3 coordinates = atlas_coordinates(tap, sampling, point);
    float normal_level = cheap_level(max(sampling.level - character_table.normal_levels_left_out, 0.0));
    Sampling of_normals = sampling_of(normal_level + character_table.normal_levels_left_out, sampling.cell_pixels);
    return AtlasTexel(textureLod(colour_atlas, coordinates, cheap_level(sampling.level)), 
                      textureLod(normal_atlas, atlas_coordinates(tap, of_normals, point), normal_level));
}

// Ambient occlusion, and the recolouring mask.
vec2 read_shading(Tap tap, Sampling sampling, vec2 point) {
    count_work(work_atlas_fetches, 1u);
    float left_out = max(character_table.normal_levels_left_out, float(shading_level));
    float level = max(floor(sampling.level + 0.5), left_out);
    return textureLod(shading_atlas, atlas_coordinates(tap, sampling_of(level, sampling.cell_pixels), point), level - left_out).rg;
}

Surface surface_of(AtlasTexel texel, vec3 turn) {
    return Surface(texel.colour.rgb, texel.colour.a, world_from_object(turn, 2.0 * texel.normal.xyz - 1.0), texel.normal.a);
}

// For the debug view: the nearest cell's column as a hue, and its row as a brightness.
vec3 colour_of_cell(Impostor impostor) {
    vec2 cell = vec2(impostor.first_cell) + step(0.5, impostor.blend.xy);
    vec3 hue = 0.5 + 0.5 * cos(full_turn * (cell.x / float(impostor.grid.theta_count) - vec3(0.0, 1.0, 2.0) / 3.0));
    return hue * (1.0 - 0.7 * cell.y / float(impostor.grid.phi_count));
}
