// Paints one kind of what the resolve has noted, on the tiles that show it: DRESSED is 0 for the ground, 1 for
// the sides of walls and 2 for roofs. In a level with floors, 3 first paints all that is indoors.
// RAISED_GROUND is for a level with tops that are walked on, and SHAPED for one with ground shapes. PLAIN is for
// light without highlights, so it leaves out roughness, the ground's relief and broken glass, which only glints; and
// the grain of walls and roofs.
#include "shaders/render/surface.glsl"
#include "shaders/render/tiles.glsl"
#include "shaders/render/world/cell_marks.glsl"
#include "shaders/render/world/ground.glsl"
#include "shaders/render/world/openings.glsl"
#if DRESSED == 3
#include "shaders/render/world/floor_map.glsl"
#include "shaders/render/world/interior.glsl"
#endif

layout(binding = surface_image, rg32ui) uniform uimage2D surfaces;
layout(binding = depth_image, r32f) uniform image2D depths;
layout(binding = clearance_unit) uniform sampler2D clearances;
layout(binding = ground_map_unit) uniform usampler2D ground_map;
layout(std430, binding = ground_patches_binding) readonly buffer Patches {
    Patch patches[];
};
#if SHAPED
#include "shaders/render/world/shaped_ground.glsl"
#endif

bool is_in_level(vec2 point) {
    return point == clamp(point, vec2(0.0), world.size);
}

// Filtered here, since a sampler's weights have too few bits for a kerb seen from close by.
NearestWall nearby_at(vec2 point) {
    vec2 in_texels = point / world.clearance_texel - 0.5;
    ivec2 last = textureSize(clearances, 0) - 1;
    ivec2 low = clamp(ivec2(floor(in_texels)), ivec2(0), last);
    ivec2 high = min(low + 1, last);
    vec2 share = clamp(in_texels - vec2(low), 0.0, 1.0);
    vec4 texel_distances;
    vec4 texel_directions;
    for (int corner = 0; corner < 4; ++corner) {
        vec2 texel =
            texelFetch(clearances, ivec2(corner % 2 == 0 ? low.x : high.x, corner < 2 ? low.y : high.y), 0)
                .rg;
        texel_distances[corner] = mix(least_clearance, most_clearance, texel.r);
        texel_directions[corner] = texel.g;
    }
    vec2 rows = mix(texel_distances.xz, texel_distances.yw, share.x);
    vec2 columns = mix(texel_distances.xy, texel_distances.zw, share.y);
    vec2 nearer = share.x < 0.5 ? texel_directions.xz : texel_directions.yw;
    float angle = (share.y < 0.5 ? nearer.x : nearer.y) * (255.0 / 256.0 * half_turn);
    return NearestWall(is_in_level(point) ? mix(rows.x, rows.y, share.y) : least_clearance,
                  normalize(vec2(columns.y - columns.x, rows.y - rows.x) + 1e-5),
                  vec2(cos(angle), sin(angle)));
}

Patch patch_at(vec2 point) {
    ivec2 texel = clamp(ivec2(point / world.ground_map_texel), ivec2(0), textureSize(ground_map, 0) - 1);
    return patches[texelFetch(ground_map, texel, 0).r];
}

// Metres along a surface's axis that the pixel covers: how its ray's hit moves from one pixel to the next.
float footprint(vec3 axis, vec3 normal, vec3 ray, float depth) {
    float facing = min(dot(ray, normal), -1e-5);
    vec3 change = axis - normal * dot(ray, axis) / facing;
    return 1.15 * depth / view.focal_length * length(vec2(dot(change, view.right), dot(change, view.up))) +
           1e-4;
}

// The G-buffer has one colour, a share of which glows.
Surface surface_of(Paint paint, mat3 axes) {
#if PLAIN
    paint.roughness = 1.0;
#if DRESSED != 1
    paint.tilt = vec2(0.0);
#endif
#endif
    vec3 albedo = clamp(paint.colour, 0.0, 1.0);
    vec3 shared_colour = min(albedo * albedo + 2.5 * paint.glow, 1.0);
    return Surface(sqrt(shared_colour), luminance(paint.glow) / max(luminance(shared_colour), 1e-4),
                   normalize(axes * vec3(paint.tilt, 1.0)), paint.roughness);
}

// The two axes of a wall's side, and its normal.
mat3 axes_of(WallNote note) {
    float angle = float(note.direction) * (half_turn / 1024.0);
    vec2 way = vec2(cos(angle), sin(angle));
    return mat3(vec3(way, 0.0), vec3(0.0, 0.0, 1.0), vec3(way.y, -way.x, 0.0));
}

Spot spot_at(vec3 point, vec3 ray, float depth, mat3 axes, WallNote note) {
    bool is_side = axes[2].z == 0.0;
    Spot spot;
    spot.at = is_side ? vec2(note.along, point.z) : point.xy;
    spot.blur = vec2(footprint(axes[0], axes[2], ray, depth), footprint(axes[1], axes[2], ray, depth));
    // Stains on a wall run downwards.
    vec2 stains = is_side ? vec2(dot(point.xy, axes[0].xy) + float(note.top), 0.3 * point.z) : point.xy;
    spot.broad = faded_noise(stains, 9.0, spot.blur);
    spot.medium = faded_noise(stains, 1.3, spot.blur);
#if PLAIN && DRESSED != 0
    spot.fine = vec4(0.5);
#else
    spot.fine = faded_noise(spot.at, 0.15, spot.blur);
#endif
    return spot;
}

void store(ivec2 pixel, Surface surface, bool is_ground) {
    imageStore(surfaces, pixel, uvec4(pack_surface(surface, is_ground ? drawn_by_ground : drawn_by_wall), 0u, 0u));
}

#if DRESSED == 3
// Paints the pixel if it shows a floor, a wall that looks onto one, or a ceiling, which is seen only from below.
void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    vec3 ray = ray_through(vec2(pixel) + 0.5);
    uvec2 bits = imageLoad(surfaces, pixel).xy;
    float depth = imageLoad(depths, pixel).r;
    bool is_ground = drawn_by(bits) == noted_ground;
    const float corner_reach = 0.5;  // metres
    float to_ceiling = (ceiling_height - view.eye.z) / max(ray.z, 1e-6);
    bool is_ceiling = to_ceiling > 0.0 && ray.z > 0.0 && to_ceiling < depth &&
                      floor_at(view.eye.xy + to_ceiling * ray.xy, world.ground_map_texel) != 0u;
    depth = is_ceiling ? to_ceiling : depth;
    vec3 point = view.eye + depth * ray;
    WallNote note = unpack_wall_note(bits);
    bool is_side = !is_ceiling && drawn_by(bits) == noted_side && point.z < ceiling_height + 0.01;
    mat3 axes = is_side ? axes_of(note) : mat3(is_ceiling ? -1.0 : 1.0);
    // A wall drawn across a staircase of cells looks for its floor clear of the steps.
    float out_from_wall = world.ground_map_texel * (0.5 + min(30.0 * abs(axes[2].x * axes[2].y), 1.0));
    uint kind = floor_at(point.xy + out_from_wall * axes[2].xy, world.ground_map_texel);
    if (!on_screen(pixel) || kind == 0u || !(is_ceiling || is_ground || is_side)) {
        return;
    }

    Spot spot = spot_at(point, ray, depth, axes, note);
    float clearance = nearby_at(point.xy + corner_reach * axes[2].xy).clearance;
    Paint paint = lay_masonry(plain(vec3(1.0), 0.9),
                              is_side ? masonry_of_finish(kind) : is_ground ? masonry_of_floor(kind) : ceiling_tiles,
                              0.62, spot.at, spot.blur);
    if (is_side) {
        // Shifted by the wall's width and direction, so that stains don't repeat from one wall to the next.
        float along = note.along + mod(13.7 * note.width + 0.37 * float(note.direction), 200.0);
        paint = paint_finish(paint, kind, spot, along, clearance / corner_reach);
    } else if (is_ground) {
        paint = paint_floor(paint, kind, patch_at(point.xy), spot, clearance);
    } else {
        paint = paint_ceiling(paint, spot, clearance);
    }
    store(pixel, surface_of(paint, axes), is_ground);
    imageStore(depths, pixel, vec4(depth));
}
#else
Surface dress_ground(vec3 point, vec3 ray, float depth) {
    Spot spot = spot_at(point, ray, depth, mat3(1.0), WallNote(0.0, 0.0, 0u, 0u, 0u));
    NearestWall nearby = nearby_at(point.xy);
    Patch plot = patch_at(point.xy);
#if SHAPED
    Paint paint = paint_shaped_ground(spot, nearby, plot);
#else
    Paving paving = paving_of(plot, nearby, point.xy);
    Paint paint = lay_masonry(stone_of_ground(paving.kind, spot), masonry_of_ground(paving.kind), 0.62, paving.at,
                              paving.at != spot.at ? vec2(max(spot.blur.x, spot.blur.y)) : spot.blur);
    paint = paint_ground(spot, nearby, plot, paving, paint);
#endif
    return surface_of(paint, mat3(1.0));
}

bool is_walked_on(vec3 point, vec2 normal) {
#if RAISED_GROUND
    return (marks_behind(point.xy, normal) & walked_mark) != 0u;
#else
    return false;
#endif
}

// Slabs or a lawn, within a kerb.
Paint paint_raised_ground(Spot spot, NearestWall nearby) {
    Paint paint = lay_masonry(stone_of_ground(ground_slabs, spot), masonry_of_ground(ground_slabs), 0.62, spot.at, spot.blur);
    weather(paint, spot, 1.0);
    cover(paint, grass(spot), float(patch_at(spot.at).kind == ground_grass));
    litter(paint, spot, most_clearance, 0.004 + 0.08 * ruin_at(spot.at));
    cover(paint, plain(kerb_colour * (0.8 + 0.2 * spot.medium.x + 0.1 * spot.fine.x), 0.7),
          0.7 * above(kerb_width + nearby.clearance, max(spot.blur.x, spot.blur.y)));
    return paint;
}

Surface dress_side(vec3 point, vec3 ray, float depth, WallNote note) {
    mat3 axes = axes_of(note);
    uint house = divide_into_houses(note);
    Building building = building_of(note.top, house, is_walked_on(point, axes[2].xy));
    Spot spot = spot_at(point, ray, depth, axes, note);
    Paint paint = lay_masonry(plain(building.colour, 0.88), building.masonry, building.joint_shade, spot.at, spot.blur);
    vec3 towards = ray * axes;
    paint = paint_wall(paint, building, spot, note);
    // A house fares as its middle does.
    vec2 middle = point.xy + (0.5 * note.width - note.along) * axes[0].xy;
    Fate fate = Fate(ruin_at(middle), has_power(world.powered, middle));
    Bay bay = bay_at(building, spot, note);
#if SHAPED
    vec2 bay_middle = point.xy - bay.at.x * axes[0].xy;
    ivec2 texel = clamp(ivec2(bay_middle / world.shape_texel), ivec2(0), textureSize(shape_map, 0) - 1);
    Patch front = patches[world.first_stroke + (texelFetch(shape_map, texel, 0).r >> shape_stroke_shift)];
    // Not on the wall round the corner.
    front.kind = abs(dot(front.along, axes[0].xy)) > 0.9 ? front.kind : shape_slabs;
    fit_shop(bay, front, dot(front.centre - bay_middle, axes[0].xy), note);
#endif
    paint = add_openings(paint, building, bay, fate, spot, note, towards.xy / max(-towards.z, 1e-3));
    foul_wall(paint, spot, fate.ruin);
    paint.colour *= cleanness(spot, note);
    paint.tilt.x = 0.0;  // The lighting tells a slanting wall by its normal.
    return surface_of(paint, axes);
}

Surface dress_roof(vec3 point, vec3 ray, float depth, WallNote note) {
    uint house = divide_into_houses(note);
    Building building = building_of(note.top, house, false);
    Spot spot = spot_at(point, ray, depth, mat3(1.0), note);
    NearestWall nearby = nearby_at(point.xy);
    Paint paint = lay_masonry(bare_roof(building, spot), roofing_felt, 0.62, spot.at, spot.blur);
    paint = is_walked_on(point, vec2(0.0)) ? paint_raised_ground(spot, nearby)
                                           : paint_roof(paint, building, spot, -nearby.clearance, -nearby.away);
    return surface_of(paint, mat3(1.0));
}

void main() {
    Tile tile = tile_of_group(tiles_of_ground + DRESSED);
    uvec2 bits = imageLoad(surfaces, tile.pixel).xy;
    if (!tile.is_drawn || drawn_by(bits) != noted_ground + DRESSED) {
        return;
    }
    vec3 ray = ray_through(vec2(tile.pixel) + 0.5);
    float depth = imageLoad(depths, tile.pixel).r;
    vec3 point = view.eye + depth * ray;
#if DRESSED == 0
    store(tile.pixel, dress_ground(point, ray, depth), true);
#elif DRESSED == 1
    store(tile.pixel, dress_side(point, ray, depth, unpack_wall_note(bits)), false);
#else
    store(tile.pixel, dress_roof(point, ray, depth, unpack_wall_note(bits)), false);
#endif
}
#endif
