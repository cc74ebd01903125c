// Roads, pavements, squares and lawns: as the level's patches say, or else by the distance from the walls.
#include "shaders/render/world/stains.glsl"
#include "shaders/render/world/wear.glsl"
#include "shaders/render/world/world.glsl"

const vec3 asphalt_colour = vec3(0.28, 0.285, 0.30);
const vec3 slab_colour = vec3(0.455, 0.445, 0.43);
const vec3 cobble_colour = vec3(0.41, 0.385, 0.37);
const vec3 kerb_colour = vec3(0.60, 0.59, 0.57);
const float kerb_width = 0.22;
const float corner_radius = 2.6;
const float shortest_with_crossings = 28.0;  // of a road

// The nearest wall, from the clearance texture.
struct NearestWall {
    float clearance;
    vec2 away;   // of unit length, where the clearance changes
    vec2 along;  // the wall's direction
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

// From the world's axes to a patch's.
mat2 turn_into(Patch plot) {
    return mat2(plot.along.x, -plot.along.y, plot.along.y, plot.along.x);
}

bool follows_walls(Patch plot) {
    return plot.kind == ground_unplanned || plot.kind >= ground_found_road;
}

Paving paving_of(Patch plot, NearestWall nearby, vec2 at) {
    if (follows_walls(plot)) {
        bool is_square = nearby.clearance > 0.5 * (world.pavement_width + widest_half_street);
        return is_square ? Paving(ground_cobbles, at, nearby.clearance - widest_half_street, -nearby.away)
                         : Paving(ground_pavement, vec2(dot(at, nearby.along), nearby.clearance - 0.03),
                                  plot.kind == ground_yard ? most_clearance
                                                           : world.pavement_width - nearby.clearance,
                                  nearby.away);
    }
    float radius =
        plot.kind == ground_pavement ? min(corner_radius, min(plot.half_size.x, plot.half_size.y)) : 0.0;
    vec2 from_centre = turn_into(plot) * (at - plot.centre);
    vec2 beyond = abs(from_centre) - plot.half_size + radius;
    bool at_corner = min(beyond.x, beyond.y) > 0.0;
    vec2 outward = at_corner ? normalize(beyond) : vec2(beyond.x > beyond.y, beyond.x <= beyond.y);
    float inside = radius - dot(beyond, outward);
    bool is_roadway = plot.kind == ground_asphalt || plot.kind == ground_road;
    outward = (outward * sign(from_centre)) * turn_into(plot);
    return Paving(plot.kind, at, is_roadway ? -max(inside, 0.0) - 0.02 : inside, outward);
}

// The share of a road's white paint: a broken centre line, lanes on an avenue, and a crossing at each end.
float road_lines(Patch road, Spot spot) {
    vec2 at = turn_into(road) * (spot.at - road.centre);
    vec2 blur = vec2(along_direction(spot.blur, road.along), along_direction(spot.blur, road.along.yx));
    float from_end = road.half_size.x - abs(at.x);
    float dashes = stripes(at.x, 6.0, 2.6, blur.x);
    float lines = road.half_size.y > 6.0
                      ? between(abs(at.y), 0.08, 0.2, blur.y) + dashes * between(abs(at.y), 3.2, 3.32, blur.y)
                      : dashes * between(at.y, -0.07, 0.07, blur.y);
    float crossing = between(from_end, 1.6, 4.6, blur.x) * stripes(at.y + 0.5, 1.0, 0.5, blur.y) *
                     above(floor(road.half_size.y - 0.1) - abs(at.y), blur.y);
    float stop_line = between(from_end, 5.8, 6.2, blur.x) *
                      between(-sign(at.x) * at.y, 0.0, road.half_size.y - 0.5, blur.y);
    bool has_crossings = road.half_size.x > shortest_with_crossings / 2.0;
    return has_crossings ? lines * above(from_end - 6.2, blur.x) + crossing + stop_line
                         : lines * above(from_end - 0.8, blur.x);
}

float helipad_lines(Patch pad, Spot spot) {
    float size = min(pad.half_size.x, pad.half_size.y);
    vec2 at = abs(spot.at - pad.centre) / size;
    vec2 blur = spot.blur / size;
    return between(length(at), 0.74, 0.82, length(blur)) +
           in_box(at - vec2(0.26, 0.0), vec2(0.055, 0.4), blur) + in_box(at, vec2(0.205, 0.055), blur);
}

Paint asphalt(Spot spot, float lines) {
    Paint paint =
        plain(asphalt_colour * (0.8 + 0.2 * spot.broad.x + 0.1 * spot.medium.x + 0.13 * spot.fine.x), 0.72);
    paint.tilt = 0.1 * (spot.fine.yz - 0.5);
    mend(paint, spot);
    float worn = smoothstep(0.28, 0.5, 0.55 * spot.medium.z + 0.45 * spot.fine.w);
    cover(paint, plain(vec3(0.78, 0.77, 0.70), 0.6), min(lines, 1.0) * mix(0.35, 0.95, worn));
    return paint;
}

Paint grass(Spot spot) {
    vec3 colour =
        mix(vec3(0.23, 0.32, 0.19), vec3(0.36, 0.39, 0.22), 0.6 * spot.broad.x + 0.4 * spot.medium.x);
    colour = mix(colour, vec3(0.36, 0.30, 0.22),
                 smoothstep(0.62, 0.74, 0.5 * spot.broad.z + 0.35 * spot.medium.y + 0.15 * spot.fine.y));
    return Paint(colour * (0.82 + 0.36 * spot.fine.x), 1.0, 0.6 * (spot.fine.zw - 0.5), vec3(0.0));
}

Masonry masonry_of_ground(uint kind) {
    return kind == ground_cobbles    ? Masonry(vec2(0.36, 0.28), 0.43, 0.026, 0.24, 0.26)
           : kind == ground_tiles    ? Masonry(vec2(0.5), 0.0, 0.012, 0.05, 0.0)
           : kind == ground_pavement ? Masonry(vec2(1.0, 0.75), 0.5, 0.025, 0.15, 0.04)
           : kind == ground_helipad  ? Masonry(vec2(3.0), 0.0, 0.04, 0.08, 0.0)
                                     : Masonry(vec2(1.0), 0.0, 0.025, 0.17, 0.04);
}

// The bare stone of a paving, before it is cut into blocks.
Paint stone_of_ground(uint kind, Spot spot) {
    vec3 colour = kind == ground_cobbles   ? cobble_colour
                  : kind == ground_tiles   ? vec3(0.62, 0.67, 0.65)
                  : kind == ground_helipad ? 1.15 * asphalt_colour
                                           : slab_colour;
    return plain(colour * (0.8 + 0.2 * spot.broad.x + 0.12 * spot.medium.x + 0.08 * spot.fine.x),
                 kind == ground_tiles ? 0.3 : 0.7);
}

// Pale bands across a cobbled square, which give it a scale from the air.
float square_bands(Patch plot, Spot spot) {
    const float spacing = 12.6;
    vec2 at = spot.at - (follows_walls(plot) ? vec2(0.0) : plot.centre) + 0.5 * spacing;
    bool is_large = follows_walls(plot) || plot.half_size.y > spacing;
    return float(is_large) *
           max(stripes(at.x, spacing, 0.56, spot.blur.x), stripes(at.y, spacing, 0.56, spot.blur.y));
}

// Rubbish lies in drifts, in the gutters and along the walls, and glass under windows and round what has burnt.
void add_clutter(inout Paint paint, Spot spot, float clearance, float from_kerb) {
    Stain stain = stain_at(spot);
    add_stain(paint, stain, spot);
    float ruin = ruin_at(spot.at);
    paint.colour *= 1.0 - ruin * vec3(0.17, 0.19, 0.23) * smoothstep(0.5, 0.8, 0.7 * spot.broad.y + 0.3 * spot.medium.w);
    float by_wall = 1.0 - smoothstep(0.3, 1.8, clearance);
    float gathered = 0.04 + 0.4 * smoothstep(0.55, 0.9, spot.broad.y) + 0.35 * by_wall + 0.2 * (1.0 - smoothstep(0.3, 0.9, from_kerb));
    litter(paint, spot, clearance, 0.004 + ruin * gathered + 0.75 * in_blot(stain, stain_rubbish, 0.5, spot));
#if !PLAIN
    add_glass(paint, spot, max(ruin * by_wall * smoothstep(0.5, 0.75, spot.medium.z), 0.25 * in_blot(stain, stain_scorch, 0.3, spot) * stain.outward));
#endif
}

// `blocks` is stone_of_ground, cut by masonry_of_ground.
Paint paint_ground(Spot spot, NearestWall nearby, Patch plot, Paving paving, Paint blocks) {
    Paint paint = asphalt(
        spot, plot.kind == ground_road || plot.kind == ground_found_road ? road_lines(plot, spot) : 0.0);

    bool is_grass = paving.kind == ground_grass;
    blocks.colour *=
        paving.kind == ground_cobbles ? 1.0 + vec3(0.22, 0.25, 0.28) * square_bands(plot, spot) : vec3(1.0);
    cover(blocks, grass(spot), float(is_grass));
    cover(blocks, plain(vec3(0.85, 0.72, 0.25), 0.6),
          plot.kind == ground_helipad ? helipad_lines(plot, spot) : 0.0);

    // The kerb's face is a dark strip that leans towards the road.
    float blur = along_direction(spot.blur, paving.outward) + 1e-4;
    bool has_kerb = paving.kind != ground_tiles;
    float kerb_joint =
        stripes(dot(spot.at, abs(paving.outward.yx)), 1.0, 0.025, max(spot.blur.x, spot.blur.y));
    Paint kerb =
        plain(kerb_colour * (0.85 + 0.2 * spot.medium.x + 0.1 * spot.fine.x - 0.4 * kerb_joint), 0.7);
    cover(kerb, Paint(0.62 * kerb_colour, 0.8, 1.3 * paving.outward, vec3(0.0)),
          above(0.07 - paving.inside, blur));
    cover(blocks, kerb, float(has_kerb) * above(kerb_width + 0.07 - paving.inside, blur));
    paint.colour *= 1.0 - 0.22 * smoothstep(-0.7, 0.0, paving.inside);
    bool is_roadway = paving.kind == ground_road || paving.kind == ground_asphalt;
    float paved = is_roadway                                            ? 0.0
                  : follows_walls(plot) || plot.kind == ground_pavement ? above(paving.inside, blur)
                                                                        : 1.0;
    cover(paint, blocks, paved);

    Paint weathered = paint;
    weather(weathered, spot, paved);
    cover(paint, weathered, float(has_kerb && !is_grass));
    add_clutter(paint, spot, nearby.clearance, abs(paving.inside));
    paint.colour *= mix(0.68, 1.0, smoothstep(-0.1, 1.1, nearby.clearance));
    return paint;
}
