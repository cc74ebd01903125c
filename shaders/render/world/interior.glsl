// Floors, the walls that look onto them, and their ceiling. Lamps cast no shadows but the walls', so the
// shade in corners is painted.
#include "shaders/render/world/building.glsl"
#include "shaders/render/world/ground.glsl"

const vec3 plaster_colour = vec3(0.74, 0.75, 0.69);
const vec3 dried_blood = vec3(0.33, 0.05, 0.04);
const float picture_rail = 2.36;  // metres; above it every wall is bare plaster

Masonry masonry_of_floor(uint kind) {
    return kind == ground_lino      ? Masonry(vec2(0.5), 0.0, 0.006, 0.04, 0.0)
           : kind == ground_carpet  ? Masonry(vec2(0.5), 0.0, 0.004, 0.1, 0.0)
           : kind == ground_surgery ? Masonry(vec2(0.25), 0.0, 0.012, 0.07, 0.03)
                                    : Masonry(vec2(1.6, 0.14), 0.37, 0.008, 0.26, 0.0);
}

Masonry masonry_of_finish(uint kind) {
    return kind == ground_surgery  ? Masonry(vec2(0.3, 0.15), 0.5, 0.009, 0.06, 0.08)
           : kind == ground_lino   ? Masonry(vec2(3.0, 8.0), 0.0, 0.008, 0.02, 0.0)
           : kind == ground_carpet ? Masonry(vec2(0.6, 8.0), 0.0, 0.014, 0.12, 0.0)
                                   : Masonry(vec2(0.16, 8.0), 0.0, 0.01, 0.14, 0.0);
}

const Masonry ceiling_tiles = Masonry(vec2(0.6), 0.0, 0.03, 0.08, 0.0);

// Coloured lines down a corridor, such as lead a hospital's visitors to its departments.
void add_guide_lines(inout Paint paint, Patch plot, Spot spot) {
    const float widest_corridor = 5.2;
    vec2 at = turn_into(plot) * (spot.at - plot.centre);
    float blur = along_direction(spot.blur, plot.along.yx);
    bool is_corridor = plot.kind == ground_lino && 2.0 * plot.half_size.y < widest_corridor &&
                       plot.half_size.x > 2.5 * plot.half_size.y;
    float shown = float(is_corridor) * above(plot.half_size.x - abs(at.x) - 1.2, 0.02) *
                  mix(0.5, 0.9, smoothstep(0.3, 0.5, 0.6 * spot.medium.z + 0.4 * spot.fine.w));
    cover(paint, plain(vec3(0.72, 0.58, 0.18), 0.35), shown * between(at.y, -0.21, -0.13, blur));
    cover(paint, plain(vec3(0.2, 0.36, 0.58), 0.35), shown * between(at.y, -0.04, 0.04, blur));
    cover(paint, plain(vec3(0.2, 0.48, 0.34), 0.35), shown * between(at.y, 0.13, 0.21, blur));
}

// Sheets of paper, dropped here and there.
void add_papers(inout Paint paint, Spot spot) {
    const float square = 0.9;
    vec4 lot = random4(ivec2(floor(spot.at / square)) + 313);
    vec2 turn = normalize(lot.yz - 0.501);
    vec2 at = mat2(turn, -turn.y, turn.x) * (fract(spot.at / square) - mix(vec2(0.25), vec2(0.75), lot.zw)) * square;
    vec2 blur = vec2(max(spot.blur.x, spot.blur.y));
    float print = stripes(at.x, 0.03, 0.01, blur.x) * in_box(at, vec2(0.11, 0.075), blur);
    cover(paint, plain(vec3(0.8, 0.79, 0.73) * (1.0 - 0.3 * print), 0.9),
          step(lot.x, 0.015 + 0.7 * max(spot.broad.w - 0.6, 0.0)) * in_box(at, vec2(0.15, 0.105), blur));
}

// A splash in some of a surface's squares. `run` is how far it has trickled down, as a share of a square.
void add_splash(inout Paint paint, Spot spot, vec2 at, float square, float chance, float run) {
    vec4 lot = random4(ivec2(floor(at / square)) + 911);
    vec2 from_middle = (fract(at / square) - mix(vec2(0.3), vec2(0.6), lot.yz)) / mix(0.1, 0.25, lot.w);
    // By the lesser blur, or down a corridor it would be a smooth oval.
    vec2 blur = vec2(1.3 * min(spot.blur.x, spot.blur.y));
    float blot = 0.15 - length(from_middle) + 0.8 * faded_noise(at, 0.16, blur).z + 0.9 * faded_noise(at, 0.04, blur).x;
    float trickle = pow(smooth_noise(vec2(at.x / 0.022, 0.5)).y, 4.0) * run *
                    (1.0 - smoothstep(0.2, 0.6, abs(from_middle.x)));
    float covered = max(smoothstep(0.38, 0.46, blot),
                        step(from_middle.y, 0.0) * smoothstep(0.0, 0.06, trickle + 0.12 * from_middle.y) *
                            step(0.01, trickle) * sharpness(0.04, spot.blur));
    cover(paint, plain(dried_blood * (0.8 + 0.4 * spot.fine.x), 0.3), 0.9 * step(lot.x, chance) * covered);
}

// `blocks` is white, cut by masonry_of_floor.
Paint paint_floor(Paint blocks, uint kind, Patch plot, Spot spot, float clearance) {
    float blur = max(spot.blur.x, spot.blur.y);
    float columns = stripes(spot.at.x - 0.25, 1.0, 0.5, spot.blur.x);
    float rows = stripes(spot.at.y - 0.25, 1.0, 0.5, spot.blur.y);
    float chequer = columns + rows - 2.0 * columns * rows;
    float grain = faded_noise(spot.at * (kind == ground_boards ? vec2(0.06, 1.0) : vec2(1.0)), 0.02, spot.blur).x;
    float pile = mix(stripes(spot.at.x, 0.05, 0.02, spot.blur.x), stripes(spot.at.y, 0.05, 0.02, spot.blur.y), chequer);
    vec3 lino = mix(mix(vec3(0.6, 0.62, 0.56), vec3(0.53, 0.58, 0.54), chequer), vec3(0.3, 0.41, 0.4),
                    above(0.32 - clearance, blur));

    Paint paint = blocks;
    paint.colour *= kind == ground_lino      ? lino
                    : kind == ground_carpet  ? vec3(0.33, 0.39, 0.48) * (1.05 - 0.14 * pile)
                    : kind == ground_surgery ? vec3(0.5, 0.6, 0.6)
                                             : vec3(0.54, 0.39, 0.26);
    paint.colour *= 0.8 + 0.14 * grain + 0.14 * spot.broad.x + 0.12 * spot.medium.x;
    paint.roughness = kind == ground_carpet ? 1.0 : (kind == ground_boards ? 0.36 : 0.2) + 0.22 * spot.medium.w;
    add_guide_lines(paint, plot, spot);
    add_splash(paint, spot, spot.at, 3.1, kind == ground_surgery ? 0.45 : 0.13, 0.0);
    add_papers(paint, spot);
    paint.colour *= mix(0.7, 1.0, smoothstep(-0.1, 0.7, clearance));
    return paint;
}

// `panels` is white, cut by masonry_of_finish. `room` is the clearance a little way out from the wall, as a
// share of that way: less than 1 towards a corner.
Paint paint_finish(Paint panels, uint kind, Spot spot, float along, float room) {
    float height = spot.at.y;
    float blur = spot.blur.y;
    bool is_tiled = kind == ground_surgery;
    Paint paint = plain(plaster_colour, 0.75);
    vec3 paper = vec3(0.62, 0.58, 0.46) * (1.0 - 0.1 * stripes(along, 0.16, 0.07, spot.blur.x));
    cover(paint, plain(paper, 0.85), float(kind == ground_boards) * above(picture_rail - height, blur));

    vec3 glaze = mix(vec3(0.62, 0.75, 0.72), vec3(0.22, 0.42, 0.44), between(height, 1.35, 1.5, blur));
    panels.colour *= is_tiled                ? glaze
                     : kind == ground_lino   ? vec3(0.36, 0.54, 0.52)
                     : kind == ground_carpet ? vec3(0.58, 0.44, 0.3)
                                             : vec3(0.4, 0.29, 0.21);
    panels.roughness = is_tiled ? 0.2 : 0.5;
    float dado = is_tiled ? picture_rail - 0.11 : 1.15;
    cover(paint, panels, above(dado - height, blur));
    cover(paint, plain(vec3(0.2, 0.33, 0.38), 0.5), float(kind == ground_lino) * between(height, 1.19, 1.24, blur));

    add_splash(paint, spot, vec2(along, height), ceiling_height, is_tiled ? 0.3 : 0.16, 1.0);
    vec3 timber = kind == ground_lino ? vec3(0.66, 0.52, 0.34) : vec3(0.36, 0.26, 0.18);
    add_ledge(paint, timber, height - (kind == ground_lino ? 0.86 : dado - 0.04), 0.09, blur, float(!is_tiled));
    add_ledge(paint, timber, height - picture_rail, 0.05, blur, float(kind == ground_boards));
    add_ledge(paint, vec3(0.22, 0.25, 0.25), height, 0.13, blur, 1.0);

    // Damp has run down from the ceiling, and trolleys have scuffed the foot.
    float damp = smoothstep(0.62, 0.85, 0.5 * spot.medium.z + 0.35 * spot.broad.y + 0.1 * height - 0.1);
    paint.colour *= mix(vec3(1.0), vec3(0.8, 0.76, 0.66), damp) * (0.9 + 0.14 * spot.medium.y + 0.05 * spot.fine.x);
    paint.colour *= mix(0.8, 1.0, smoothstep(0.0, 0.7, height)) * mix(0.76, 1.0, smoothstep(0.0, 0.95, room)) *
                    mix(0.8, 1.0, smoothstep(0.0, 0.4, ceiling_height - height));
    paint.tilt.x = 0.0;  // The lighting tells a slanting wall by its normal.
    return paint;
}

// `tiles` is white, cut by ceiling_tiles. A few have fallen, and a few are vents.
Paint paint_ceiling(Paint tiles, Spot spot, float clearance) {
    vec2 in_tiles = spot.at / ceiling_tiles.size;
    float lot = random4(ivec2(floor(in_tiles)) + 57).x;
    vec2 from_middle = (fract(in_tiles) - 0.5) * ceiling_tiles.size;
    float sharp = sharpness(1.2, spot.blur);
    float leak = 0.6 * spot.medium.y + 0.35 * spot.broad.z + 0.05 * spot.fine.y;
    tiles.colour *= vec3(0.72, 0.73, 0.69) * mix(vec3(1.0), vec3(0.82, 0.74, 0.6), smoothstep(0.68, 0.72, leak));
    float slots = stripes(from_middle.x, 0.07, 0.04, spot.blur.x) * in_box(from_middle, vec2(0.23), spot.blur);
    tiles.colour *= 1.0 - 0.6 * sharp * step(0.985, lot) * slots;
    tiles.colour *= 1.0 - 0.85 * sharp * step(lot, 0.012) * in_box(from_middle, vec2(0.285), spot.blur);
    tiles.colour *= mix(0.75, 1.0, smoothstep(-0.1, 0.7, clearance));
    return tiles;
}
