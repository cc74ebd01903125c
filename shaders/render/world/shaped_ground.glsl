// The ground of a level that has ground shapes: streets at any angle, parks, railways and water.
#include "shaders/render/world/ground.glsl"
#include "shaders/render/world/shape_map.glsl"

// The share of the pixel that each material has. Together they are 1.
struct Materials {
    float road;
    float blocks;
    float grass;
    float loose;  // gravel, ballast or sand
    float water;
};

// The surface of the corner that counts most among those, and the number of its stroke.
uvec2 foremost_of(ShapeCorners corners, vec4 counts) {
    vec4 worth = counts * (corners.weights + 0.01);
    uvec2 south = worth.x >= worth.y ? uvec2(corners.surfaces.x, corners.strokes.x) : uvec2(corners.surfaces.y, corners.strokes.y);
    uvec2 north = worth.z >= worth.w ? uvec2(corners.surfaces.z, corners.strokes.z) : uvec2(corners.surfaces.w, corners.strokes.w);
    return max(worth.x, worth.y) >= max(worth.z, worth.w) ? south : north;
}

bvec4 are_between(uvec4 surfaces, uint first, uint last) {
    return lessThanEqual(surfaces - first, uvec4(last - first));
}

// A patch covers every shape.
Materials materials_of_patch(uint kind) {
    float road = float(kind == ground_road || kind == ground_asphalt);
    float lawn = float(kind == ground_grass);
    return Materials(road, 1.0 - road - lawn, lawn, 0.0, 0.0);
}

// White paint: dashes between the lanes, or a zebra crossing. `at` is along and across the stroke.
float street_lines(Patch stroke, vec2 at, vec2 blur) {
    float half_width = stroke.half_size.y;
    float lane = 2.0 * half_width / float(max(stroke.detail, 1u));
    float lanes = stripes(at.x, 6.0, 2.6, blur.x) * stripes(at.y + half_width, lane, 0.14, blur.y) *
                  above(half_width - 0.5 * lane - abs(at.y), blur.y);
    float zebra = stripes(at.x, 1.0, 0.5, blur.x) * between(at.y, -half_width, half_width, blur.y);
    return stroke.kind == shape_crossing ? zebra : stroke.kind == shape_asphalt && stroke.detail > 1u ? lanes : 0.0;
}

void lay_rails(inout Paint paint, Patch stroke, vec2 at, vec2 blur) {
    const float half_gauge = 0.72;
    bool is_railway = stroke.kind == shape_railway;
    float from_rail = abs(at.y) - half_gauge;
    cover(paint, plain(vec3(0.24, 0.2, 0.17), 0.9),
          float(is_railway) * stripes(at.x, 0.62, 0.24, blur.x) * between(at.y, -1.25, 1.25, blur.y));
    float has_rails = float(is_railway || stroke.kind == shape_tramway);
    cover(paint, plain(vec3(0.13, 0.11, 0.1), 0.9), has_rails * between(from_rail, -0.1, 0.07, blur.y));
    cover(paint, plain(vec3(0.62, 0.6, 0.58), 0.3), has_rails * between(from_rail, -0.035, 0.035, blur.y));
}

Paint loose_ground(Spot spot, ShapeCorners corners, float blur) {
    vec3 colour = mix(vec3(0.47, 0.435, 0.375), vec3(0.66, 0.59, 0.44), above(depth_within(corners, shape_sand), blur));
    colour = mix(colour, vec3(0.38, 0.35, 0.33), above(depth_within(corners, shape_railway), blur + 0.4 * world.shape_texel));
    return Paint(colour * (0.7 + 0.16 * spot.broad.x + 0.12 * spot.medium.x + 0.32 * spot.fine.x), 1.0,
                 0.5 * (spot.fine.zw - 0.5), vec3(0.0));
}

Paint paint_shaped_ground(Spot spot, NearestWall nearby, Patch plot) {
    ShapeCorners corners = shape_corners_at(spot.at);
    float blur = min(0.7 * length(spot.blur), world.shape_texel);
    bvec4 are_blocks = are_between(corners.surfaces, shape_slabs, shape_cobbles);
    bvec4 are_loose = are_between(corners.surfaces, shape_gravel, shape_railway);
    float in_road = depth_within(corners, shape_asphalt);
    float in_cobbles = depth_within(corners, shape_cobbles);
    float in_water = depth_within(corners, shape_water);
    // Where three meet, none may be within its own edge.
    vec4 shares = max(vec4(above(in_road, blur), above(depth_within(corners, are_blocks), blur),
                           above(depth_within(corners, shape_grass), blur), above(depth_within(corners, are_loose), blur)),
                      vec4(0.0, 1e-3, 0.0, 0.0));
    float sum = dot(shares, vec4(1.0)) + above(in_water, blur);
    shares /= sum;
    bool is_patch = !follows_walls(plot);
    Materials share = is_patch ? materials_of_patch(plot.kind) : Materials(shares.x, shares.y, shares.z, shares.w, above(in_water, blur) / sum);

    // Markings and blocks follow a stroke of the surface that is here.
    vec4 counts = in_road > 0.0 ? vec4(equal(corners.surfaces, uvec4(shape_asphalt)))
                  : in_cobbles > 0.0 ? vec4(equal(corners.surfaces, uvec4(shape_cobbles)))
                  : share.loose > 0.5 ? vec4(are_loose)
                                      : vec4(are_blocks) - 0.99 * vec4(equal(corners.surfaces, uvec4(shape_cobbles))) + 0.001;
    uvec2 foremost = foremost_of(corners, counts);
    Patch stroke = patches[world.first_stroke + (is_patch ? 0u : foremost.y)];
    vec2 at = turn_into(stroke) * (spot.at - stroke.centre);
    vec2 stroke_blur = vec2(along_direction(spot.blur, stroke.along), along_direction(spot.blur, stroke.along.yx));

    uint blocks = is_patch ? plot.kind : in_cobbles > 0.0 ? ground_cobbles : foremost.x == shape_pavement ? ground_pavement : ground_slabs;
    float lines = plot.kind == ground_road ? road_lines(plot, spot) : street_lines(stroke, at, stroke_blur);
    Paint stones = lay_masonry(stone_of_ground(blocks, spot), masonry_of_ground(blocks), 0.62, at, stroke_blur);
    cover(stones, plain(vec3(0.85, 0.72, 0.25), 0.6), plot.kind == ground_helipad ? helipad_lines(plot, spot) : 0.0);
    cover(stones, plain(vec3(0.78, 0.77, 0.70), 0.6), 0.75 * float(blocks == ground_cobbles) * lines);
    Paint paint = asphalt(spot, lines);
    float paved = share.blocks / max(share.road + share.blocks, 1e-4);
    cover(paint, stones, paved);

    float from_kerb = is_patch ? most_clearance : max(in_road, in_cobbles);
    paint.colour *= 1.0 - 0.25 * between(from_kerb, kerb_width, 2.2 * kerb_width, blur);
    weather(paint, spot, paved);
    cover(paint, grass(spot), share.grass / max(1.0 - share.loose - share.water, 1e-4));
    cover(paint, loose_ground(spot, corners, blur), share.loose / max(1.0 - share.water, 1e-4));
    Paint kerb = plain(kerb_colour * (0.8 + 0.2 * spot.medium.x + 0.1 * spot.fine.x), 0.7);
    cover(paint, kerb, between(from_kerb, 0.0, kerb_width, blur));
    lay_rails(paint, stroke, at, stroke_blur);
    add_clutter(paint, spot, nearby.clearance, abs(from_kerb));

    cover(kerb, open_water(spot.at, spot.blur, in_water), above(in_water - 2.0 * kerb_width, blur));
    cover(paint, kerb, share.water);
    paint.colour *= mix(0.68, 1.0, smoothstep(-0.1, 1.1, nearby.clearance));
    return paint;
}
