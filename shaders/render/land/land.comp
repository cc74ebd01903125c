// Paints the ground beyond the level's edge: the streets and gardens of its suburbs, and then fields, woods,
// villages and roads. It is flat, so trees and far houses are only colours and normals. With SHAPED, water at
// the edge goes on to the horizon.
#include "shaders/render/light/atmosphere.glsl"
#include "shaders/render/surface.glsl"
#include "shaders/render/tiles.glsl"
#include "shaders/render/world/paint.glsl"
#include "shaders/shared/land.h"
#if SHAPED
#include "shaders/render/world/shape_map.glsl"
#endif

layout(std140, binding = land_binding) uniform LandBlock { LandPlan land; };
layout(binding = lots_unit) uniform usampler2D lots;
layout(binding = surface_image, rg32ui) uniform uimage2D surfaces;
layout(binding = depth_image, r32f) readonly uniform image2D depths;

const vec3 road_colour = vec3(0.30, 0.30, 0.31);
const vec3 meadow_colour = vec3(0.30, 0.34, 0.23);
const vec3 mean_field_colour = vec3(0.375, 0.375, 0.265);
const vec3 tree_colour = vec3(0.2, 0.265, 0.175);
const float tree_plot = 9.0;  // metres
const float through_leaves = 0.02;  // the least share of the light that anything gets
const vec3 lamp_colour = vec3(1.0, 0.56, 0.2);

struct Ground {
    vec3 colour;  // sRGB
    float trees;  // how much of it they would like to cover
    float lamps;  // the light that those throw on it
};

// Its building's sides and height in metres, and whether it is in the suburbs.
vec4 lot_at(ivec2 lot) {
    ivec2 texel = clamp(lot - land.first_lot, ivec2(0), textureSize(lots, 0) - 1);
    vec4 bytes = unpackUnorm4x8(texel == lot - land.first_lot ? texelFetch(lots, texel, 0).r : 0u);
    return 255.0 * bytes * vec4(vec3(lot_step), 1.0);
}

// Whether a lot's building is in the light's way. Only the nearest lots are tried, so shadows end early.
float shade_of(ivec2 lot, vec4 building, vec2 at, float blur) {
    vec2 low = vec2(lot) * land.lot_size + mix(vec2(building_line), land.lot_size - building_line - building.xy, vec2(lot & 1)) - at;
    vec2 way = mix(max(air.to_moon.xy, 1e-4), air.to_moon.xy, lessThan(air.to_moon.xy, vec2(-1e-4)));
    vec2 enters = min(low / way, (low + building.xy) / way);
    vec2 leaves = max(low / way, (low + building.xy) / way);
    float longest = min(building.z / max(air.to_moon.z, 0.01), min(land.lot_size.x, land.lot_size.y) + building_line);
    return above(min(min(leaves.x, leaves.y), longest) - max(max(enters.x, enters.y), 0.0), blur) * float(building.z > 0.0);
}

float shade_of_buildings(ivec2 lot, vec4 own, vec2 at, float blur) {
    ivec2 on = ivec2(sign(air.to_moon.xy));
    ivec2 beside = ivec2(lot.x + on.x, lot.y);
    ivec2 beyond = ivec2(lot.x, lot.y + on.y);
    return max(max(shade_of(lot, own, at, blur), shade_of(lot + on, lot_at(lot + on), at, blur)),
               max(shade_of(beside, lot_at(beside), at, blur), shade_of(beyond, lot_at(beyond), at, blur)));
}

Ground suburb(vec2 at, vec2 blur, vec4 building, vec4 patches) {
    vec2 block = 2.0 * land.lot_size;
    vec2 from_street = abs(at - block * round(at / block));
    float street = max(stripes(at.x, block.x, 7.0, blur.x), stripes(at.y, block.y, 7.0, blur.y));
    float pavement = max(stripes(at.x, block.x, 2.0 * building_line, blur.x), stripes(at.y, block.y, 2.0 * building_line, blur.y));
    float yard = smoothstep(16.0, 22.0, building.x);
    vec3 colour = mix(meadow_colour * (0.85 + 0.3 * patches.x), vec3(0.40, 0.39, 0.37), max(pavement, yard));
    vec2 from_lamp = at - land.lot_size * round(at / land.lot_size);
    float near_lamp = max(1.0 - dot(from_lamp, from_lamp) / 130.0, 0.0) * float(min(from_street.x, from_street.y) < 12.0);
    float works = step(0.4, random4(ivec2(round(at / land.lot_size))).x);
    float lamps = mix(0.06, 0.7 * works * near_lamp * near_lamp, sharpness(16.0, blur));
    return Ground(mix(colour, road_colour, street), 0.5 * (1.0 - max(pavement, yard)), lamps * smoothstep(0.3, 0.5, patches.z));
}

// Rows of fields, bent by the `region`, between hedges and lanes.
Ground farmland(vec2 at, float blur, vec4 region) {
    const float row_depth = 130.0;
    vec2 bent = mat2(0.92, 0.39, -0.39, 0.92) * at + 260.0 * region.xy;
    float row = floor(bent.y / row_depth);
    vec4 of_row = random4(uint(int(row)));
    float width = mix(90.0, 240.0, of_row.x);
    vec4 own = random4(ivec2(floor(bent.x / width), row));
    vec3 crop = own.x < 0.5    ? mix(meadow_colour, vec3(0.37, 0.41, 0.26), own.y)
                : own.x < 0.82 ? mix(vec3(0.42, 0.41, 0.28), vec3(0.50, 0.46, 0.33), own.y)
                               : mix(vec3(0.35, 0.31, 0.25), vec3(0.41, 0.365, 0.29), own.y);
    crop *= 1.0 - 0.1 * own.w * stripes(own.z < 0.5 ? bent.x : bent.y, 9.0, 3.0, blur);
    crop = mix(mean_field_colour, crop, sharpness(260.0, vec2(blur)));
    float hedge = max(stripes(bent.x, width, 9.0, blur + 3.0), stripes(bent.y, row_depth, 11.0, blur + 3.0));
    float lane = stripes(bent.y, 5.0 * row_depth, 5.0, blur);
    return Ground(mix(crop, vec3(0.46, 0.44, 0.40), lane), 0.9 * hedge * (1.0 - lane), 0.0);
}

// `share` of the plots have a house.
void add_village(inout Ground ground, vec2 at, float blur, float share) {
    const float plot = 26.0;
    vec2 turned = mat2(0.92, 0.39, -0.39, 0.92) * at / plot;
    vec4 own = random4(ivec2(floor(turned)));
    vec2 from_middle = plot * (fract(turned) - 0.35 - 0.3 * own.xy);
    float sharp = sharpness(plot, vec2(blur));
    float house = mix(0.2 * share, float(own.z < share) * in_box(from_middle, 4.0 + 4.0 * own.yx, vec2(blur)), sharp);
    vec3 roof = mix(vec3(0.50, 0.31, 0.24), vec3(0.44, 0.44, 0.46), own.w) * (from_middle.y > 0.0 ? 0.8 : 1.1);
    ground.colour = mix(mix(ground.colour, meadow_colour, share), mix(vec3(0.5, 0.4, 0.36), roof, sharp), house);
    ground.trees = mix(ground.trees, 0.35, share) * (1.0 - house);
    ground.lamps = 1.6 * mix(0.1 * share, float(own.z < 0.6 * share) * in_box(from_middle - 5.0, vec2(3.0), vec2(blur)), sharp);
}

// The slope of the nearest tree's crown, its own shade about 0, and how much of the pixel it covers. `share` of
// the plots have one.
vec4 tree_at(vec2 at, float share, float blur) {
    vec2 turned = mat2(0.8, 0.6, -0.6, 0.8) * at / tree_plot;
    turned.x += 7.3 * sin(2.4 * floor(turned.y));
    vec4 own = random4(ivec2(floor(turned)));
    float radius = mix(0.28, 0.5, max(own.w, 0.4 * share));
    vec2 from_middle = fract(turned) - mix(vec2(radius), vec2(1.0 - radius), own.xy);
    float covered = above(tree_plot * (radius - length(from_middle)), blur) * smoothstep(0.0, 0.05, share - 1.05 * own.z);
    return vec4(from_middle * mat2(0.8, 0.6, -0.6, 0.8) / radius, own.x - 0.5, covered);
}

void main() {
    Tile tile = tile_of_group(tiles_of_land);
    if (!tile.is_drawn || drawn_by(imageLoad(surfaces, tile.pixel).xy) != noted_land) {
        return;
    }
    vec3 ray = ray_through(vec2(tile.pixel) + 0.5);
    float depth = min(imageLoad(depths, tile.pixel).r, 1e5);
    vec2 at = view.eye.xy + depth * ray.xy;
    // A pixel is drawn out along the ray. Away from the level's axes, a mean of its two sides serves.
    vec2 blur = depth / view.focal_length * sqrt(1.0 + ray.xy * ray.xy / max(ray.z * ray.z, 1e-8)) + 1e-3;
    float mean_blur = mix(depth / view.focal_length, max(blur.x, blur.y), 0.5);

    vec4 region = faded_noise(at, 900.0, vec2(0.3 * mean_blur));
    vec4 patches = faded_noise(at, 170.0, vec2(mean_blur));

    Ground ground = farmland(at, mean_blur, region);
    ground.colour *= 0.92 + 0.16 * patches.x;
    add_village(ground, at, mean_blur, 0.85 * smoothstep(0.68, 0.78, 0.7 * region.w + 0.3 * patches.w));
    ground.trees = max(ground.trees, smoothstep(0.56, 0.63, 0.62 * region.z + 0.38 * patches.y));

    ivec2 lot = ivec2(floor(at / land.lot_size));
    vec4 building = lot_at(lot);
    ground = building.w > 0.5 ? suburb(at, blur, building, patches) : ground;

    // The main roads run straight through the suburbs, and wind beyond them.
    vec2 from_roads = at - land.crossroads;
    vec2 past_suburbs = max(abs(from_roads) - land.crossroads + vec2(land.first_lot) * land.lot_size - 70.0, 0.0);
    from_roads += min(past_suburbs.yx * past_suburbs.yx / 2500.0, 240.0) * sin(from_roads.yx / 520.0 + vec2(1.0, 2.5));
    float road = max(between(from_roads.x, -5.0, 5.0, blur.x), between(from_roads.y, -5.0, 5.0, blur.y));
    ground.colour = mix(ground.colour, 1.15 * road_colour, road);

    // From afar, trees show by their share. Under a wood, all is dark.
    float sharp = sharpness(0.7 * tree_plot, vec2(mean_blur));
    float wooded = ground.trees * (1.0 - road);
    vec4 tree = tree_at(at, wooded, mean_blur);
    float trees = mix(wooded * mix(0.6, 1.0, wooded), tree.w, sharp);
    vec3 colour = mix(ground.colour, 0.8 * tree_colour, smoothstep(0.7, 1.0, wooded));
    colour = mix(colour, tree_colour * (0.8 + 0.3 * patches.x + 0.45 * sharp * tree.z), trees);
    vec3 normal = normalize(vec3(1.4 * sharp * trees * tree.xy + 0.16 * (region.yz - 0.5) * (1.0 - building.w), 1.0));
    // The G-buffer has no room for a shadow, so what is in one turns from the light.
    float shade = max(shade_of_buildings(lot, building, at, mean_blur),
                      sharp * (1.0 - trees) * tree_at(at + 4.0 * air.to_moon.xy, wooded, mean_blur).w);
    float facing = dot(normal, air.to_moon);
    normal += air.to_moon * (max(facing * (1.0 - shade), through_leaves) - facing);

    float lamps = air.lamps * ground.lamps * (1.0 - 0.7 * trees);
    colour = mix(colour, 0.62 * sqrt(lamp_colour), min(1.5 * lamps, 1.0));
    Surface surface = Surface(colour, 0.2 * lamps, normalize(normal), 1.0);
#if SHAPED
    float in_water = depth_within(shape_corners_at(at), shape_water);
    Paint water = open_water(at, blur, in_water);
    surface = in_water > 0.0 ? Surface(water.colour, 0.0, normalize(vec3(PLAIN == 0 ? water.tilt : vec2(0.0), 1.0)), PLAIN == 0 ? water.roughness : 1.0) : surface;
#endif
    imageStore(surfaces, tile.pixel, uvec4(pack_surface(surface, drawn_by_ground), 0u, 0u));
}
