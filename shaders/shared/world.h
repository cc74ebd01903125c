// The level as the world's shaders see it.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

SHARED_CONSTANT uint world_binding = 3u;           // uniform buffer
SHARED_CONSTANT uint wall_faces_binding = 7u;      // storage buffers
SHARED_CONSTANT uint ground_patches_binding = 7u;  // in another pass
SHARED_CONSTANT uint clearance_unit = 9u;          // textures
SHARED_CONSTANT uint ground_map_unit = 12u;
SHARED_CONSTANT uint floor_map_unit = 13u;
SHARED_CONSTANT uint cell_marks_unit = 28u;
SHARED_CONSTANT uint signs_unit = 34u;
SHARED_CONSTANT uint stain_map_unit = 35u;
SHARED_CONSTANT uint shape_map_unit = 36u;

// A cell's byte in render/world/cell_marks.hpp.
SHARED_CONSTANT uint walked_mark = 128u;  // its top is raised, and is ground
SHARED_CONSTANT uint cut_mark = 64u;      // it has been lowered since the walls' faces were made
SHARED_CONSTANT uint damage_marks = 63u;  // all of them when it is about to break

// The range, in metres, of the clearance texture: see render/world/clearance.hpp.
SHARED_CONSTANT float least_clearance = -2.0f;
SHARED_CONSTANT float most_clearance = 14.0f;
// Farther than this from every wall, ground without a patch is a square.
SHARED_CONSTANT float widest_half_street = 13.0f;

SHARED_CONSTANT float ceiling_height = 3.0f;  // metres

SHARED_CONSTANT float longest_face = 127.0f;  // metres; a pixel's note has room for no more

// A side of a wall, from `first` to `second` with the wall on its left; or a piece of roof, anticlockwise.
struct WallFace {
    vec2 first;
    vec2 second;
    vec2 third;
    vec2 fourth;
    uint bottom;  // in the level's height steps; a roof's is the same as its top
    uint top;
};

// As GroundPatch::Kind, after one for where there is no patch.
SHARED_CONSTANT uint ground_unplanned = 0u;
SHARED_CONSTANT uint ground_asphalt = 1u;
SHARED_CONSTANT uint ground_road = 2u;
SHARED_CONSTANT uint ground_pavement = 3u;
SHARED_CONSTANT uint ground_slabs = 4u;
SHARED_CONSTANT uint ground_cobbles = 5u;
SHARED_CONSTANT uint ground_grass = 6u;
SHARED_CONSTANT uint ground_tiles = 7u;
SHARED_CONSTANT uint ground_helipad = 8u;
SHARED_CONSTANT uint ground_lino = 9u;
SHARED_CONSTANT uint ground_carpet = 10u;
SHARED_CONSTANT uint ground_surgery = 11u;
SHARED_CONSTANT uint ground_boards = 12u;
SHARED_CONSTANT uint ground_found_road = 13u;  // lines on ground that is otherwise unplanned
SHARED_CONSTANT uint ground_yard = 14u;        // unplanned, and too small for a road

// As GroundShape::Kind.
SHARED_CONSTANT uint shape_grass = 0u;
SHARED_CONSTANT uint shape_slabs = 1u;
SHARED_CONSTANT uint shape_pavement = 2u;
SHARED_CONSTANT uint shape_cobbles = 3u;
SHARED_CONSTANT uint shape_asphalt = 4u;
SHARED_CONSTANT uint shape_gravel = 5u;
SHARED_CONSTANT uint shape_sand = 6u;
SHARED_CONSTANT uint shape_railway = 7u;
SHARED_CONSTANT uint shape_water = 8u;
SHARED_CONSTANT uint shape_tramway = 9u;
SHARED_CONSTANT uint shape_crossing = 10u;
SHARED_CONSTANT uint shape_shop = 11u;
// A ShapeMap::Texel as one word, with its surface in the lowest bits.
SHARED_CONSTANT uint shape_edge_shift = 4u;
SHARED_CONSTANT uint shape_stroke_shift = 11u;
SHARED_CONSTANT float shape_edge_step = 2.0f / 127.0f;  // texels

// Or a stroke of a ground shape, with the shape's kind. Unless that is a shop, its centre is where the shape
// would begin if it were straight.
struct Patch {
    vec2 centre;
    vec2 half_size;  // along and across
    vec2 along;      // of unit length
    uint kind;
    uint detail;  // a stroke's lanes, or the number of its sign
};

// Texels of one name in the texture of signs.
SHARED_CONSTANT int sign_width = 256;
SHARED_CONSTANT int sign_height = 32;
SHARED_CONSTANT int sign_levels = 4;
SHARED_CONSTANT int signs_a_column = 512;
SHARED_CONSTANT uint no_sign = 1u << 20u;

// As Stain::Kind, after one for none.
SHARED_CONSTANT uint stain_scorch = 1u;
SHARED_CONSTANT uint stain_blood = 2u;
SHARED_CONSTANT uint stain_rubbish = 3u;
// Metres: a texel of the stain map, and the steps in which it holds a stain.
SHARED_CONSTANT float stain_square = 4.0f;
SHARED_CONSTANT float stain_place_step = 0.125f;
SHARED_CONSTANT float stain_radius_step = 0.75f;

// Metres. Walls stand on round numbers, and one on the edge of an area would flicker between in and out.
SHARED_CONSTANT float edge_shift = 0.37f;

// `area` is its low corner and its high one.
SHARED_FUNCTION bool is_within(vec4 area, vec2 point) {
    return min(point.x - area.x, point.y - area.y) > -edge_shift &&
           max(point.x - area.z, point.y - area.w) < edge_shift;
}

// Outside `powered`, a third of the square districts have none.
SHARED_FUNCTION bool has_power(vec4 powered, vec2 point) {
    const float district_side = 84.0f;
    ivec2 district = ivec2(floor((point + edge_shift) / district_side));
    uint bits = uint(district.x) * 0x9E3779B9u + uint(district.y) * 0x85EBCA6Bu;
    bits = (bits ^ (bits >> 15u)) * 0xC2B2AE35u;
    return is_within(powered, point) || bits >> 24u >= 85u;
}

struct WorldConstants {
    vec4 tidy;  // these four are of render::Decor
    vec4 powered;
    float ruin;
    float shop_names;
    ivec2 first_stain_square;
    vec2 size;  // metres
    float height_step;
    float pavement_width;
    float clearance_texel;  // metres
    float ground_map_texel;
    float cell_size;
    float shape_texel;
    uint first_stroke;  // among the patches
    uint spare;
    vec2 padding;
};

SHARED_END
