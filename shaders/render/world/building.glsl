// A building's materials, its roof, and the bands across its walls. Neighbours differ in height, so the
// height is what tells one building from another.
#include "shaders/render/world/paint.glsl"
#include "shaders/render/world/stains.glsl"
#include "shaders/render/world/world.glsl"

const float parapet_height = 0.9;
const float lowest_tower = 25.0;
const float shortest_terrace = 45.0;
const float terraced_frontage = 13.0;
const float usual_storey = 3.2;
const float lowest_building = 3.7;  // anything lower is a plain wall
const float highest_rampart = 6.6;  // and up to here, so is what is walked on

struct Building {
    vec3 colour;
    vec3 trim;  // of its cornices, sills and frames
    Masonry masonry;
    float joint_shade;
    float height;
    float storeys;  // 0 for a plain wall
    float storey_height;
    bool is_offices;
    vec4 taste;  // random
};

// An imported map's block is of one height, so a long side of it is drawn as a terrace. This narrows the note
// to one house and returns its number, which is 0 at both ends: they turn the corner. A level with
// ground shapes has its true houses.
uint divide_into_houses(inout WallNote note) {
    bool is_terrace = world.first_stroke == 0u && note.width > shortest_terrace &&
                      float(note.top) * world.height_step > lowest_building &&
                      float(note.top) * world.height_step < lowest_tower;
    float houses = is_terrace ? floor(note.width / terraced_frontage) : 1.0;
    note.width /= houses;
    float number = min(floor(note.along / max(note.width, 0.01)), houses - 1.0);
    note.along -= number * note.width;
    return number == houses - 1.0 ? 0u : uint(number);
}

Building building_of(uint top, uint house, bool is_walked_on) {
    const vec3 bricks[4] = vec3[](vec3(0.53, 0.35, 0.30), vec3(0.45, 0.32, 0.30), vec3(0.62, 0.43, 0.31),
                                  vec3(0.60, 0.52, 0.40));
    const vec3 plasters[4] = vec3[](vec3(0.70, 0.63, 0.50), vec3(0.47, 0.56, 0.54), vec3(0.63, 0.51, 0.44),
                                    vec3(0.54, 0.57, 0.65));
    vec4 lot = random4(top + 77u + (house << 12u));
    float height = float(top) * world.height_step;
    bool is_plain = height < (is_walked_on ? highest_rampart : lowest_building);
    bool is_concrete = !is_plain && (lot.x > 0.85 || height >= lowest_tower);
    bool is_brick = is_plain || (!is_concrete && lot.x < 0.45);
    int shade = int(lot.y * 3.99);

    Building building;
    building.colour = is_plain      ? vec3(0.45, 0.37, 0.34)
                      : is_brick    ? bricks[shade]
                      : is_concrete ? mix(vec3(0.52), plasters[shade], 0.3)
                                    : plasters[shade];
    building.trim = is_concrete ? 0.85 * building.colour
                                : mix(building.colour, vec3(0.76, 0.73, 0.67), is_brick ? 0.7 : 0.8);
    building.masonry = is_brick      ? Masonry(vec2(0.4, 0.16), 0.5, 0.02, 0.26, 0.1)
                       : is_concrete ? Masonry(vec2(2.4, 1.1), 0.0, 0.025, 0.09, 0.0)
                                     : Masonry(vec2(1.1, 0.45), 0.5, 0.02, 0.05, 0.0);
    building.joint_shade = is_brick ? 0.72 : is_concrete ? 0.7 : 0.88;
    building.height = height;
    building.storeys = is_plain ? 0.0 : max(floor((height - parapet_height) / usual_storey + 0.3), 1.0);
    building.storey_height = (height - parapet_height) / max(building.storeys, 1.0);
    building.is_offices = is_concrete;
    building.taste = random4(top + 1000u + (house << 12u));
    return building;
}

// A band that stands out from the wall: its top catches the sky, and it casts a shade beneath it.
void add_ledge(inout Paint paint, vec3 colour, float over, float thickness, float blur, float share) {
    paint.colour *= 1.0 - share * (0.25 * between(over, -thickness, 0.0, blur) +
                                   0.25 * between(over, -0.4 * thickness, 0.0, blur));
    Paint ledge = plain(colour, 0.8);
    ledge.tilt.y = 1.2 * above(over - 0.72 * thickness, blur) - 0.7 * above(0.3 * thickness - over, blur);
    ledge.tilt.y *= sharpness(thickness, vec2(blur));
    cover(paint, ledge, share * between(over, 0.0, thickness, blur));
}

// `paint` is the building's masonry.
Paint paint_wall(Paint paint, Building building, Spot spot, WallNote note) {
    float height = spot.at.y;
    float blur = spot.blur.y;
    bool is_house = building.storeys > 0.0;
    cover(paint, plain(vec3(0.40, 0.39, 0.38) * (0.85 + 0.3 * spot.medium.x), 0.85),
          above((is_house ? 0.55 : 0.25) - height, blur));

    float from_corner = min(note.along, note.width - note.along);
    float quoin = 0.32 + 0.2 * stripes(height, 0.9, 0.45, blur);
    bool has_quoins = is_house && note.width > 5.0 && building.taste.x < 0.45;
    cover(paint, plain(building.trim * (0.8 + 0.2 * spot.medium.z), 0.85),
          float(has_quoins) * between(from_corner, -quoin, quoin, spot.blur.x));

    float floor_number = round(height / building.storey_height);
    bool has_band = floor_number == 1.0 || (floor_number > 1.0 && building.taste.y < 0.5);
    add_ledge(paint, building.trim, height - floor_number * building.storey_height, 0.2, blur,
              float(has_band && floor_number < building.storeys) * sharpness(1.6, vec2(blur)));
    add_ledge(paint, building.trim, height - building.height + parapet_height, 0.42, blur, float(is_house));
    add_ledge(paint, building.trim, height - building.height + 0.16, 0.2, blur, 1.0);
    return paint;
}

// Soot that the rain has washed down, and damp from the ground.
float cleanness(Spot spot, WallNote note) {
    float from_foot = spot.at.y - float(note.bottom) * world.height_step;
    return (0.76 + 0.26 * spot.broad.x + 0.16 * spot.medium.y + 0.06 * spot.fine.x) *
           mix(0.72, 1.0, smoothstep(0.0, 1.6, from_foot));
}

// Where fires have stood against it, and where hands have slid down it.
void foul_wall(inout Paint paint, Spot spot, float ruin) {
    float height = spot.at.y;
    float soot = smoothstep(0.0, 0.22, spot.broad.w + 0.2 * spot.medium.w - 0.05 * height - 1.0 + 0.28 * ruin);
    float streaks = stripes(spot.at.x + 0.25 * spot.medium.x, 0.13, 0.06, spot.blur.x);
    float blood = above(0.45 * spot.broad.z + 0.5 * spot.medium.z + 0.04 * spot.fine.z + 0.04 * streaks - 0.3 * max(abs(height - 1.0) - 0.4, 0.0) - 1.0 + 0.28 * ruin,
                        0.015 + 0.3 * max(spot.blur.x, spot.blur.y));
    paint.colour = mix(mix(paint.colour, dried_blood_colour, 0.75 * blood), soot_colour, 0.8 * soot * min(5.0 * ruin, 1.0));
}

const Masonry roof_bays = Masonry(vec2(21.0, 14.0), 0.33, 0.2, 0.22, 0.0);
const Masonry roofing_felt = Masonry(vec2(7.0, 1.4), 0.37, 0.06, 0.13, 0.0);

Paint bare_roof(Building building, Spot spot) {
    vec3 tar = mix(vec3(0.27, 0.28, 0.31), vec3(0.42, 0.39, 0.37), building.taste.z);
    tar = mix(tar, building.colour, 0.3 * building.taste.w);
    return plain(tar * (0.84 + 0.14 * spot.broad.x + 0.1 * spot.medium.x + 0.08 * spot.fine.x), 0.85);
}

// On some buildings, holes that have burnt through to the joists.
void burn_roof(inout Paint paint, Building building, Spot spot, float from_edge) {
    float heat = spot.broad.w + 0.16 * spot.medium.w + 0.02 * spot.fine.w - 0.15 * max(2.0 - from_edge, 0.0) - 1.2 +
                 (building.taste.y < 0.3 && building.storeys > 0.0 ? 0.32 * ruin_at(spot.at) : -1.0);
    cover(paint, plain(soot_colour, 1.0), 0.8 * smoothstep(-0.17, 0.02, heat));
    cover(paint, plain(vec3(0.02) + vec3(0.2, 0.16, 0.13) * stripes(spot.at.x, 0.8, 0.17, spot.blur.x), 1.0),
          above(heat, 0.004 + 0.15 * max(spot.blur.x, spot.blur.y)));
}

// `paint` is bare_roof, cut by roofing_felt. `inward` is the direction away from the edge.
Paint paint_roof(Paint paint, Building building, Spot spot, float from_edge, vec2 inward) {
    float blur = max(spot.blur.x, spot.blur.y);
    float puddle = above(0.75 * spot.broad.z + 0.25 * spot.medium.y - 0.72, 0.03 + 0.3 * blur);
    cover(paint, plain(0.9 * paint.colour, 0.35), puddle);
    paint = lay_masonry(paint, roof_bays, 0.75, spot.at, spot.blur);
    paint.colour *= mix(0.7, 1.0, smoothstep(0.7, 1.8, from_edge));
    burn_roof(paint, building, spot, from_edge);
    float coping = 0.6 * max(world.clearance_texel, 1.0);
    cover(paint, Paint(0.6 * building.colour, 0.9, 1.5 * inward * sharpness(0.6, spot.blur), vec3(0.0)),
          between(from_edge, coping, coping + 0.25, blur));
    cover(paint, plain(mix(building.trim, vec3(0.55), 0.5) * (0.68 + 0.2 * spot.medium.x), 0.85),
          building.storeys > 0.0 ? between(from_edge, -coping - blur, coping, blur) : 1.0);
    return paint;
}
