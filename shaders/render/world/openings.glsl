// Windows, doors and shopfronts. A face is divided into whole bays, so that a corner cuts none of them.
#include "shaders/render/world/building.glsl"

const float corner_margin = 0.55;
const float lit_share = 0.13;  // of the windows
const float bays_a_shop = 3.0;
const vec3 mean_window_glow = vec3(0.20, 0.125, 0.036);

// One bay of one storey.
struct Bay {
    vec2 at;  // from the middle of its floor
    float width;
    float storey;
    float in_shop;  // its number among the bays of its shop or house
    float shop_bays;
    vec4 own;     // random
    vec4 shop;    // random, the same along a shop or house
    float share;  // of the pixel, that is in any bay
};

Bay bay_at(Building building, Spot spot, WallNote note) {
    float span = note.width - 2.0 * corner_margin;
    float count = floor(span / mix(2.1, 2.7, building.taste.w));
    Bay bay;
    bay.width = max(span, 1.0) / max(count, 1.0);
    float number = floor((note.along - corner_margin) / bay.width);
    bay.storey = max(floor(spot.at.y / building.storey_height), 0.0);
    bay.at = vec2(note.along - corner_margin - (number + 0.5) * bay.width,
                  spot.at.y - bay.storey * building.storey_height);

    float shops = max(floor(count / bays_a_shop), 1.0);
    float shop = min(floor((number + 0.5) / bays_a_shop), shops - 1.0);
    bay.in_shop = number - shop * bays_a_shop;
    bay.shop_bays = shop == shops - 1.0 ? count - shop * bays_a_shop : bays_a_shop;
    uint face = scramble(note.top + (note.direction << 8u) + (uint(note.width * 8.0) << 19u)) ^
                packUnorm4x8(building.taste);
    bay.own = random4(face + uint(int(number + 64.0 * bay.storey)));
    bay.shop = random4(~face + uint(int(shop)));
    float bottom = float(note.bottom) * world.height_step;
    float lowest =
        note.bottom == 0u ? -1e3 : floor(bottom / building.storey_height + 1.0) * building.storey_height;
    float highest = building.storeys * building.storey_height;
    bay.share = count < 1.0 || highest <= max(lowest, 0.0)
                    ? 0.0
                    : mix(span / note.width,
                          between(note.along, corner_margin, note.width - corner_margin, spot.blur.x),
                          sharpness(3.4, spot.blur)) *
                          between(spot.at.y, lowest, highest, spot.blur.y);
    return bay;
}

// A recess in the wall, and what fills it.
struct Recess {
    vec2 centre;
    vec2 half_size;
    vec2 panes;  // across and up
    Paint frame;
};

// What is seen through glass: the dark, or a lit room. `at` runs from -1 to 1.
Paint glazing(vec2 at, vec2 blur, vec4 own, bool is_lit, bool is_cold, float sharp) {
    Paint glass = plain(
        mix(vec3(0.10, 0.13, 0.18), vec3(0.19, 0.24, 0.32), 0.5 + 0.35 * at.y + 0.3 * (own.y - 0.5)), 0.16);
    glass.tilt = 0.05 * (own.zw - 0.5) * sharp;
    float blind = above(at.y - mix(-0.3, 2.2, own.z), blur.y);
    float curtains = above(abs(at.x) - mix(0.35, 1.7, own.w) - 0.15 * at.y, blur.x);
    float drawn = max(blind, curtains);
    glass.colour = is_lit ? vec3(0.1) : mix(glass.colour, vec3(0.34, 0.33, 0.33), 0.6 * drawn);
    vec3 lamp = is_cold ? vec3(0.13, 0.19, 0.19)
                        : mean_window_glow * mix(vec3(1.15, 0.92, 0.5), vec3(1.1, 1.25, 1.4), own.y);
    glass.glow = float(is_lit) * lamp * (1.0 + 0.45 * at.y - 0.3 * at.x * at.x) *
                 mix(vec3(1.0), vec3(0.5, 0.4, 0.22), drawn);
    return glass;
}

Paint planks(vec3 colour, float across, float period, float blur) {
    return plain(colour * (1.0 - 0.55 * stripes(across, period, 0.16 * period, blur)), 0.7);
}

vec3 shop_paint(vec4 shop) {
    const vec3 paints[5] = vec3[](vec3(0.16, 0.30, 0.24), vec3(0.42, 0.15, 0.15), vec3(0.16, 0.23, 0.38),
                                  vec3(0.18), vec3(0.40, 0.29, 0.16));
    return paints[int(shop.y * 4.99)];
}

// Letters of no alphabet, made of strokes as on a clock's display. `at` is in letters.
float lettering(vec2 at, vec2 blur, uint seed) {
    vec4 strokes = step(0.36, random4(seed + uint(int(floor(at.x)))));
    vec2 within = vec2(fract(at.x) - 0.5, at.y);
    float bar = within.y > 0.25 ? strokes.x : within.y < -0.25 ? strokes.y : strokes.z;
    float bars = bar * between(within.x, -0.33, 0.33, blur.x) * stripes(within.y, 0.42, 0.16, blur.y);
    float stems = between(within.x, -0.33, -0.15, blur.x) + strokes.w * between(within.x, 0.15, 0.33, blur.x);
    return mix(0.4, max(bars, stems), sharpness(0.7, blur)) * between(at.y, -0.5, 0.5, blur.y);
}

// The painted front of a shop, with its name above the windows.
void add_shopfront(inout Paint paint, Bay bay, vec2 blur) {
    const vec3 neons[4] =
        vec3[](vec3(0.75, 0.04, 0.05), vec3(0.03, 0.42, 0.5), vec3(0.6, 0.05, 0.4), vec3(0.1, 0.5, 0.08));
    float from_middle = bay.at.x + (bay.in_shop + 0.5 - 0.5 * bay.shop_bays) * bay.width;
    float half_width = 0.5 * bay.shop_bays * bay.width - 0.08;
    Paint front = plain(shop_paint(bay.shop), 0.55);
    add_ledge(front, 1.25 * front.colour, bay.at.y - 2.42, 0.66, blur.y, 1.0);
    float half_name = min(floor(3.0 + 2.9 * bay.shop.w), floor(half_width / 0.42));
    float letters = lettering(vec2(from_middle, bay.at.y - 2.75) / 0.4 + vec2(16.0, 0.0), blur / 0.4,
                              packUnorm4x8(bay.shop)) *
                    between(from_middle, -0.4 * half_name, 0.4 * half_name, blur.x);
    vec3 neon = bay.shop.z < 0.3 ? neons[int(bay.shop.z * 13.3)] : vec3(0.0);
    cover(front,
          bay.shop.z < 0.3 ? Paint(vec3(0.2), 0.5, vec2(0.0), neon) : plain(vec3(0.76, 0.70, 0.52), 0.5),
          letters);
    float from_name = length(vec2(max(abs(from_middle) - 0.4 * half_name, 0.0), bay.at.y - 2.75));
    front.glow += 0.05 * neon * (1.0 - smoothstep(0.1, 0.55, from_name));
    cover(paint, front,
          between(from_middle, -half_width, half_width, blur.x) * above(3.08 - bay.at.y, blur.y));
}

Recess opening_of(Building building, Bay bay, bool is_shop, bool is_door) {
    Recess opening;
    float half_width = building.is_offices ? 0.5 * bay.width - 0.22 : mix(0.5, 0.68, building.taste.z);
    opening.centre = vec2(0.0, is_door ? 1.15 : is_shop ? 1.42 : 1.8);
    opening.half_size = is_door   ? vec2(0.58, 1.1)
                        : is_shop ? vec2(0.5 * bay.width - 0.2, 0.85)
                                  : vec2(half_width, 0.82);
    opening.panes = is_door || is_shop    ? vec2(1.0)
                    : building.is_offices ? vec2(2.0, 1.0)
                                          : vec2(2.0, building.taste.y < 0.6 ? 2.0 : 3.0);
    opening.frame = plain(is_shop                                         ? 0.7 * shop_paint(bay.shop)
                          : building.is_offices || building.taste.x > 0.7 ? vec3(0.2)
                                                                          : vec3(0.7, 0.69, 0.65),
                          0.6);
    return opening;
}

// `inward` is how far the view ray moves along the wall for each metre that it goes into it.
Paint add_openings(Paint wall, Building building, Spot spot, WallNote note, vec2 inward) {
    Bay bay = bay_at(building, spot, note);
    // Everything is drawn for the usual storey, and stretched to this one.
    vec2 stretch = vec2(1.0, min(building.storey_height / usual_storey, 1.2));
    bay.at /= stretch;
    vec2 blur = spot.blur / stretch;
    bool is_shop = bay.storey == 0.0 && bay.shop.x < 0.5 && bay.shop_bays > 1.0;
    bool is_door = bay.storey == 0.0 && bay.in_shop == floor(bay.shop.w * 0.99 * bay.shop_bays) &&
                   (is_shop || bay.shop.x < 0.85);
    Recess opening = opening_of(building, bay, is_shop, is_door);
    vec2 at = bay.at - opening.centre;

    Paint paint = wall;
    Paint fronted = wall;
    add_shopfront(fronted, bay, blur);
    cover(paint, fronted, float(is_shop));
    float has_trim = float(!is_shop && !building.is_offices);
    float trim_span = between(at.x, -opening.half_size.x - 0.13, opening.half_size.x + 0.13, blur.x);
    cover(paint, plain(building.trim, 0.85),
          has_trim * trim_span * between(at.y - opening.half_size.y, 0.0, 0.22, blur.y));
    add_ledge(paint, building.trim, at.y + opening.half_size.y + 0.13, 0.13, blur.y,
              trim_span * float(!is_door && !is_shop));

    // The glass lies back from the wall's face, so from aside the reveal hides part of it.
    float sharp = sharpness(0.5, blur);
    vec2 behind = at + clamp(0.16 * inward, -0.5, 0.5) * sharp;
    bool is_lit = is_shop ? bay.shop.z < 0.2 : bay.own.x < lit_share * (0.3 + 1.4 * building.taste.z);
    Paint filling = glazing(behind / opening.half_size, blur / opening.half_size,
                            is_shop ? vec4(bay.shop.xy, 1.0, 1.0) : bay.own, is_lit,
                            building.is_offices && building.taste.y < 0.6, sharp);
    filling.glow *= is_shop ? 0.55 : 1.0;
    vec2 pane = 2.0 * opening.half_size / opening.panes;
    vec2 from_corner = behind + opening.half_size;
    float bars =
        max(stripes(from_corner.x, pane.x, 0.05, blur.x), stripes(from_corner.y, pane.y, 0.05, blur.y));
    cover(filling, opening.frame, max(bars, 1.0 - in_box(behind, opening.half_size - 0.07, blur)));

    bool is_shuttered = is_shop && bay.shop.z > 0.68;
    bool is_boarded = !is_shop && !is_door && bay.own.x > (bay.storey == 0.0 ? 0.72 : 0.96);
    float slant = behind.y + 0.3 * (bay.own.y - 0.5) * behind.x;
    cover(filling, planks(vec3(0.47, 0.49, 0.51), behind.y, 0.14, blur.y), float(is_shuttered));
    cover(filling, plain(vec3(0.52, 0.40, 0.27) * (0.7 + 0.5 * spot.fine.y), 0.9),
          float(is_boarded) * stripes(slant, 0.42, 0.28, blur.y));
    Paint door = plain(1.15 * shop_paint(bay.shop), 0.5);
    door.colour *=
        1.0 - 0.3 * in_box(abs(behind + vec2(0.0, 0.2)) - vec2(0.24, 0.42), vec2(0.15, 0.32), blur);
    cover(filling, door, float(is_door && !is_shop) * above(0.72 - behind.y, blur.y));

    vec2 past = abs(behind) - opening.half_size;
    Paint reveal =
        Paint(0.7 * (is_shop ? opening.frame.colour : building.trim), 0.9, vec2(0.0), 0.2 * filling.glow);
    reveal.tilt.y = past.y > past.x ? -1.5 * sign(behind.y) : 0.0;
    cover(filling, reveal, sharp * above(max(past.x, past.y), max(blur.x, blur.y)));
    cover(paint, filling, in_box(at, opening.half_size, blur));

    // Once a bay is about a pixel wide or tall, the face takes the mean of wall and window.
    Paint mean = wall;
    cover(mean, Paint(vec3(0.22, 0.25, 0.3), 0.5, vec2(0.0), lit_share * mean_window_glow),
          building.is_offices ? 0.4 : 0.25);
    cover(mean, paint, sharpness(3.4, blur));
    cover(wall, mean, bay.share);
    return wall;
}
