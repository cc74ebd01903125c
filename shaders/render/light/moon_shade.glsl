// Bounds on the height of the walls' shade from the moon. The level is crossed in columns of cells, away from
// the moon, and sheared into narrow bands that no ray to the moon leaves. At the start of each column, a
// band has a height below which it is all dark, and one above which it is all lit.
#include "shaders/render/light/walls.glsl"

layout(binding = moon_shade_image, r16ui) uniform uimage2D moon_shade;

// The column and the band of a place that is measured in cells.
vec2 sheared(vec2 place) {
    float column = dot(place, walls.column_axis) + walls.column_offset;
    return vec2(column, walls.bands_a_cell * (dot(place, abs(walls.column_axis.yx)) - walls.band_slope * column));
}

// Bands that have left the level make room for those that enter it.
int slot_of_band(float band) {
    return int(floor(band) - float(walls.bands) * floor((floor(band) + 0.5) / float(walls.bands)));
}

// Metres: dark below, and lit above.
vec2 shade_bounds(int column, int slot) {
    uint bits = imageLoad(moon_shade, ivec2(slot, clamp(column, 0, walls.columns))).r;
    return vec2(bits & 255u, bits >> 8u) * walls.height_step;
}

// Whether something of a character's width, and no taller than `top`, is in the dark.
bool in_walls_shade(vec2 place, float radius, float top) {
    vec2 cells = place / walls.cell_size;
    float reach = radius / walls.cell_size;
    vec2 middle = sheared(cells);
    int column = int(floor(middle.x - reach));
    float dark = min(shade_bounds(column, slot_of_band(middle.y)).x,
                     min(shade_bounds(column, slot_of_band(middle.y - reach * walls.bands_a_cell)).x,
                         shade_bounds(column, slot_of_band(middle.y + reach * walls.bands_a_cell)).x));
    bool is_within = cells == clamp(cells, vec2(3.0 * reach + 1.0), vec2(walls.cells) - 3.0 * reach - 1.0);
    return radius < 2.5 && is_within && dark - walls.rise * (middle.x + reach - float(column)) > top;
}
