// Roads, pavements, squares and lawns: as the level's patches say, or else by the distance from the walls.
#include "shaders/render/world/paint.glsl"
#include "shaders/render/world/world.glsl"

const vec3 asphalt_colour = vec3(0.31, 0.315, 0.33);
const vec3 slab_colour = vec3(0.49, 0.48, 0.465);
const vec3 cobble_colour = vec3(0.44, 0.41, 0.385);
const vec3 kerb_colour = vec3(0.60, 0.59, 0.57);
const float kerb_width = 0.22;
const float corner_radius = 2.6;
const float widest_half_street = 9.0;  // farther from every wall, unplanned ground is a square

// The nearest wall, from the clearance texture.
struct Nearby {
    float clearance;
    vec2 away;   // of unit length, where the clearance changes
    vec2 along;  // the wall's direction
    float off_centre;
    float is_straight;
};

// How a place of the ground is paved.
struct Paving {
    uint kind;
    vec2 at;       // the coordinates that its blocks follow
    float inside;  // metres from its kerb; on the road beyond, negative
    vec2 outward;  // across the kerb
};

float along_direction(vec2 blur, vec2 direction) {
    return length(blur * direction);
}

Paving paving_of(Patch plot, Nearby nearby, vec2 at) {
    if (plot.kind == ground_unplanned) {
        bool is_square = nearby.clearance > 0.5 * (world.pavement_width + widest_half_street);
        return is_square ? Paving(ground_cobbles, at, nearby.clearance - widest_half_street, -nearby.away)
                         : Paving(ground_pavement, vec2(dot(at, nearby.along), nearby.clearance - 0.03),
                                  world.pavement_width - nearby.clearance, nearby.away);
    }
    float radius = plot.kind == ground_pavement ? min(corner_radius, min(plot.half_size.x, plot.half_size.y)) : 0.0;
    vec2 beyond = abs(at - plot.centre) - plot.half_size + radius;
    bool at_corner = min(beyond.x, beyond.y) > 0.0;
    vec2 outward = at_corner ? normalize(beyond) : vec2(beyond.x > beyond.y, beyond.x <= beyond.y);
    float inside = radius - dot(beyond, outward);
    bool is_roadway = plot.kind == ground_asphalt || plot.kind == ground_road;
    return Paving(plot.kind, at, is_roadway ? -max(inside, 0.0) - 0.02 : inside, outward * sign(at - plot.centre) * (is_roadway ? -1.0 : 1.0));
}

// The share of a road's white paint: a broken centre line, lanes on an avenue, and a crossing at each end.
float road_lines(Patch road, Spot spot) {
    bool runs_north = road.half_size.y > road.half_size.x;
    vec2 at = runs_north ? (spot.at - road.centre).yx : spot.at - road.centre;
    vec2 blur = runs_north ? spot.blur.yx : spot.blur;
    vec2 half_size = runs_north ? road.half_size.yx : road.half_size;
    float from_end = half_size.x - abs(at.x);
    float dashes = stripes(at.x, 6.0, 2.6, blur.x);
    float lines = half_size.y > 6.0 ? between(abs(at.y), 0.08, 0.2, blur.y) + dashes * between(abs(at.y), 3.2, 3.32, blur.y)
                                    : dashes * between(at.y, -0.07, 0.07, blur.y);
    float crossing = between(from_end, 1.6, 4.6, blur.x) * stripes(at.y + 0.5, 1.0, 0.5, blur.y);
    float stop_line = between(from_end, 5.8, 6.2, blur.x) * above(at.y * -sign(at.x) * (runs_north ? -1.0 : 1.0), blur.y);
    return (lines * above(from_end - 6.2, blur.x) + crossing + stop_line) * above(half_size.y - 0.6 - abs(at.y), blur.y);
}

float helipad_lines(Patch pad, Spot spot) {
    float size = min(pad.half_size.x, pad.half_size.y);
    vec2 at = abs(spot.at - pad.centre) / size;
    vec2 blur = spot.blur / size;
    return between(length(at), 0.74, 0.82, length(blur)) + in_box(at - vec2(0.26, 0.0), vec2(0.055, 0.4), blur) +
           in_box(at, vec2(0.205, 0.055), blur);
}

Paint asphalt(Spot spot, float lines) {
    Paint paint = plain(asphalt_colour * (0.8 + 0.25 * spot.broad.x + 0.15 * spot.fine.x), 0.72);
    paint.tilt = 0.1 * (spot.fine.yz - 0.5);
    float worn = smoothstep(0.2, 0.45, 0.6 * spot.medium.z + 0.4 * spot.fine.w);
    cover(paint, plain(vec3(0.78, 0.77, 0.70), 0.6), min(lines, 1.0) * mix(0.35, 0.95, worn));
    return paint;
}

Paint grass(Spot spot) {
    vec3 colour = mix(vec3(0.25, 0.37, 0.19), vec3(0.39, 0.44, 0.22), 0.6 * spot.broad.x + 0.4 * spot.medium.x);
    colour = mix(colour, vec3(0.36, 0.30, 0.22), smoothstep(0.62, 0.74, 0.5 * spot.broad.z + 0.35 * spot.medium.y + 0.15 * spot.fine.y));
    return Paint(colour * (0.82 + 0.36 * spot.fine.x), 1.0, 0.6 * (spot.fine.zw - 0.5), vec3(0.0));
}

Masonry masonry_of_ground(uint kind) {
    return kind == ground_cobbles ? Masonry(vec2(0.42, 0.28), 0.43, 0.03, 0.26, 0.28)
           : kind == ground_tiles ? Masonry(vec2(0.5), 0.0, 0.012, 0.05, 0.0)
           : kind == ground_pavement ? Masonry(vec2(1.0, 0.75), 0.5, 0.025, 0.15, 0.04)
           : kind == ground_helipad ? Masonry(vec2(3.0), 0.0, 0.04, 0.08, 0.0)
                                    : Masonry(vec2(1.0), 0.0, 0.025, 0.17, 0.04);
}

// The bare stone of a paving, before it is cut into blocks.
Paint stone_of_ground(uint kind, Spot spot) {
    vec3 colour = kind == ground_cobbles ? cobble_colour : kind == ground_tiles ? vec3(0.62, 0.67, 0.65)
                  : kind == ground_helipad ? 1.15 * asphalt_colour : slab_colour;
    return plain(colour * (0.8 + 0.2 * spot.broad.x + 0.12 * spot.medium.x + 0.08 * spot.fine.x), kind == ground_tiles ? 0.3 : 0.7);
}

void weather(inout Paint paint, Spot spot, float gutter) {
    // A crack runs along a contour of the noise, in some parts only.
    float blur = max(spot.blur.x, spot.blur.y);
    float contour = spot.medium.w + 0.09 * spot.fine.z + 0.5 * spot.broad.y - 0.8;
    float crack = between(contour, -0.007, 0.007, 0.004 + 0.8 * blur) * smoothstep(0.55, 0.7, spot.broad.w);
    paint.colour *= 1.0 - 0.55 * crack * sharpness(0.3, spot.blur);

    float depth = 0.72 * spot.broad.z + 0.25 * spot.medium.y + 0.03 * spot.fine.y + gutter;
    float damp = smoothstep(0.52, 0.68, depth);
    float puddle = above(depth - 0.7, 0.015 + 0.3 * blur);
    paint.colour *= 1.0 - 0.14 * damp - 0.1 * puddle;
    paint.roughness = mix(mix(paint.roughness, 0.42, damp), 0.2, puddle);
    paint.tilt *= 1.0 - 0.9 * puddle;
}

// `blocks` is stone_of_ground, cut by masonry_of_ground.
Paint paint_ground(Spot spot, Nearby nearby, Patch plot, Paving paving, Paint blocks) {
    vec2 across = vec2(-nearby.along.y, nearby.along.x);
    float centre_line = nearby.is_straight * between(nearby.off_centre, -0.08, 0.08, along_direction(spot.blur, across)) *
                        stripes(dot(spot.at, nearby.along), 6.0, 2.6, along_direction(spot.blur, nearby.along));
    Paint paint = asphalt(spot, plot.kind == ground_road ? road_lines(plot, spot) : plot.kind == ground_unplanned ? centre_line : 0.0);

    bool is_grass = paving.kind == ground_grass;
    cover(blocks, grass(spot), float(is_grass));
    cover(blocks, plain(vec3(0.85, 0.72, 0.25), 0.6), plot.kind == ground_helipad ? helipad_lines(plot, spot) : 0.0);

    // The kerb's face is a dark strip that leans towards the road.
    float blur = along_direction(spot.blur, paving.outward) + 1e-4;
    bool has_kerb = paving.kind != ground_tiles;
    float kerb_joint = stripes(dot(spot.at, abs(paving.outward.yx)), 1.0, 0.025, max(spot.blur.x, spot.blur.y));
    Paint kerb = plain(kerb_colour * (0.85 + 0.2 * spot.medium.x + 0.1 * spot.fine.x - 0.4 * kerb_joint), 0.7);
    cover(kerb, Paint(0.62 * kerb_colour, 0.8, 1.3 * paving.outward, vec3(0.0)), above(0.07 - paving.inside, blur));
    cover(blocks, kerb, float(has_kerb) * above(kerb_width + 0.07 - paving.inside, blur));
    paint.colour *= 1.0 - 0.22 * smoothstep(-0.7, 0.0, paving.inside);
    bool is_roadway = paving.kind == ground_road || paving.kind == ground_asphalt;
    float paved = is_roadway ? 0.0 : plot.kind == ground_unplanned || plot.kind == ground_pavement ? above(paving.inside, blur) : 1.0;
    cover(paint, blocks, paved);

    Paint weathered = paint;
    weather(weathered, spot, -0.07 * paved);
    cover(paint, weathered, float(has_kerb && !is_grass));
    paint.colour *= mix(0.68, 1.0, smoothstep(-0.1, 1.1, nearby.clearance));
    return paint;
}
