// Windows, doors and shopfronts. A face is divided into whole bays, so that a corner cuts none of them.
#include "shaders/render/light/atmosphere.glsl"
#include "shaders/render/world/building.glsl"
#include "shaders/render/world/signs.glsl"

const float corner_margin = 0.55;
const float lit_share = 0.13;  // of the windows
const float bays_a_shop = 3.0;
const vec3 mean_window_glow = vec3(0.20, 0.125, 0.036);

// What has befallen a house.
struct Fate {
    float ruin;
    bool has_power;
};

// One bay of one storey.
struct Bay {
    vec2 at;  // from the middle of its floor
    float width;
    float storey;
    float in_shop;  // its number among the bays of its shop or house
    float shop_bays;
    vec4 own;     // random
    vec4 shop;    // random, the same along a shop or house
    vec2 fire;    // likewise
    float name;   // the number of its sign
    bool is_shop;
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
    bay.fire = fract(16.0 * bay.shop.yw + bay.shop.zx);
    // Far from that of the shop next door.
    bay.name = floor(fract(float(face >> 16u) / 65536.0 + 0.382 * shop) * world.shop_names);
    bay.is_shop = bay.storey == 0.0 && bay.shop.x < 0.5 && bay.shop_bays > 1.0;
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

// Makes a bay part of a shop's front, if its middle is within that. `centre` is the metres from there to the front's.
void fit_shop(inout Bay bay, Patch front, float centre, WallNote note) {
    float before = round((note.along - bay.at.x - corner_margin) / bay.width - 0.5);
    float after = round((note.width - 2.0 * corner_margin) / bay.width) - 1.0 - before;
    float first = max(ceil((centre - front.half_size.x) / bay.width), -before);
    float last = min(floor((centre + front.half_size.x) / bay.width), after);
    bay.is_shop = front.kind == shape_shop && bay.storey == 0.0 && first <= 0.0 && last >= 0.0;
    if (bay.is_shop) {
        bay.in_shop = -first;
        bay.shop_bays = last - first + 1.0;
        bay.shop = random4(front.detail);
        bay.name = float(front.detail);
    }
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

// Metres from the middle of its shop or house.
float across_shop(Bay bay) {
    return bay.at.x + (bay.in_shop + 0.5 - 0.5 * bay.shop_bays) * bay.width;
}

// The painted front of a shop, with its name above the windows.
void add_shopfront(inout Paint paint, Bay bay, bool is_powered, vec2 blur) {
    const vec3 neons[4] =
        vec3[](vec3(0.75, 0.04, 0.05), vec3(0.03, 0.42, 0.5), vec3(0.6, 0.05, 0.4), vec3(0.1, 0.5, 0.08));
    vec2 at = vec2(across_shop(bay), bay.at.y - 2.72);
    float half_width = 0.5 * bay.shop_bays * bay.width - 0.08;
    Paint front = plain(shop_paint(bay.shop), 0.55);
    add_ledge(front, 1.25 * front.colour, bay.at.y - 2.42, 0.66, blur.y, 1.0);
    float scale = min(2.0 * half_width / sign_size.x, 1.0);
    bool is_neon = is_powered && bay.shop.z < 0.3;
    vec3 neon = is_neon ? neons[min(int(bay.shop.z * 13.3), 3)] : vec3(0.0);
    cover(front, is_neon ? Paint(vec3(0.2), 0.5, vec2(0.0), neon) : plain(vec3(0.86, 0.81, 0.66), 0.5),
          lettering(at / scale, blur / scale, bay.name));
    front.glow += 0.03 * neon * (1.0 - smoothstep(0.1, 0.55, length(vec2(0.2 * at.x, at.y))));
    cover(paint, front, between(at.x, -half_width, half_width, blur.x) * above(3.08 - bay.at.y, blur.y));
}

// Leaves shards round a jagged hole. `at` runs from -1 to 1.
void smash(inout Paint glass, vec2 at, vec2 blur, vec4 own, float share) {
    vec2 from_blow = at - 0.8 * (own.yz - 0.5);
    float bearing = (from_blow.x / (abs(from_blow.x) + abs(from_blow.y) + 1e-4) + 1.0) * sign(from_blow.y);
    vec2 teeth = abs(2.0 * fract(bearing * vec2(1.75, 2.75) + own.wy) - 1.0);
    // By its reciprocal, so that the shards' sides are nearly straight.
    float reach = (0.8 + 0.9 * own.w) / (0.5 + 1.1 * teeth.x + 0.8 * teeth.y);
    Paint smashed = Paint(vec3(0.33, 0.39, 0.44) + 0.07 * step(teeth.x, teeth.y), 0.3, glass.tilt, vec3(0.0));
    cover(smashed, plain(vec3(0.04), 1.0), above(reach - length(from_blow), 2.0 * max(blur.x, blur.y)));
    cover(glass, smashed, share);
}

// The soot over the windows of a house that has burnt. `over` is metres above the lowest of their floors.
float soot_of_fire(Bay bay, Spot spot, float over) {
    float aside = abs(across_shop(bay)) / (0.5 * bay.shop_bays * bay.width);
    float tongue = mix(0.5, 1.0 - smoothstep(0.3, 1.0, abs(bay.at.x) / (0.5 * bay.width)), sharpness(2.0, spot.blur));
    return smoothstep(0.4, 2.6, over) * (1.0 - smoothstep(6.0, 11.0, over + 3.0 * (spot.medium.y - tongue))) *
           (1.0 - smoothstep(0.6, 1.0, aside * (1.0 + 0.25 * spot.medium.x))) * (0.62 + 0.33 * tongue) * sharpness(6.0, spot.blur);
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
Paint add_openings(Paint wall, Building building, Bay bay, Fate fate, Spot spot, WallNote note, vec2 inward) {
    // Everything is drawn for the usual storey, and stretched to this one.
    vec2 stretch = vec2(1.0, min(building.storey_height / usual_storey, 1.2));
    bay.at /= stretch;
    vec2 blur = spot.blur / stretch;
    bool is_shop = bay.is_shop;
    bool is_door = bay.storey == 0.0 && bay.in_shop == floor(bay.shop.w * 0.99 * bay.shop_bays) &&
                   (is_shop || bay.shop.x < 0.85);
    Recess opening = opening_of(building, bay, is_shop, is_door);
    vec2 at = bay.at - opening.centre;
    bool had_fire = bay.fire.x < (fate.has_power ? 0.1 : 0.25) * fate.ruin * fate.ruin;
    float over_fire = spot.at.y - floor(bay.fire.y * 0.99 * building.storeys) * building.storey_height;
    bool is_gutted = had_fire && over_fire > 0.0 && over_fire < 2.0 * building.storey_height;
    bool is_powered = fate.has_power && !is_gutted;

    Paint paint = wall;
    Paint fronted = wall;
    add_shopfront(fronted, bay, is_powered, blur);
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
    bool is_lit = is_powered && (is_shop ? bay.shop.z < 0.2 * air.lamps
                                         : bay.own.x < air.lamps * lit_share * (0.3 + 1.4 * building.taste.z));
    Paint filling = glazing(behind / opening.half_size, blur / opening.half_size,
                            is_shop ? vec4(bay.shop.xy, 1.0, 1.0) : bay.own, is_lit,
                            building.is_offices && building.taste.y < 0.6, sharp);
    filling.glow *= is_shop ? 0.55 : 1.0;
    float broken_share = fate.ruin * (bay.storey == 0.0 ? 0.65 : fate.has_power ? 0.22 : 0.4);
    smash(filling, behind / opening.half_size, blur / opening.half_size, bay.own,
          float(!is_lit && fract(16.0 * bay.own.z + bay.own.y) < broken_share));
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

    cover(filling, plain(vec3(0.03), 1.0), float(is_gutted));

    vec2 past = abs(behind) - opening.half_size;
    Paint reveal =
        Paint(0.7 * (is_shop ? opening.frame.colour : building.trim), 0.9, vec2(0.0), 0.2 * filling.glow);
    reveal.tilt.y = past.y > past.x ? -1.5 * sign(behind.y) : 0.0;
    cover(filling, reveal, sharp * above(max(past.x, past.y), max(blur.x, blur.y)));
    cover(paint, filling, in_box(at, opening.half_size, blur));

    // Once a bay is about a pixel wide or tall, the face takes the mean of wall and window.
    Paint mean = wall;
    cover(mean, Paint(vec3(0.22, 0.25, 0.3), 0.5, vec2(0.0), float(fate.has_power) * air.lamps * lit_share * mean_window_glow),
          building.is_offices ? 0.4 : 0.25);
    cover(mean, paint, sharpness(3.4, blur));
    cover(wall, mean, bay.share);
    wall.colour = mix(wall.colour, 0.25 * wall.colour * wall.colour + 0.5 * soot_colour, float(had_fire && bay.share > 0.0) * soot_of_fire(bay, spot, over_fire));
    return wall;
}
