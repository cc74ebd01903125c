// Bakes a slice of the moon's shade. A thread follows one slot of bands from the moon's side of the level.
#include "shaders/render/light/moon_shade.glsl"

layout(local_size_x = 64) in;
layout(location = 0) uniform ivec2 slots;  // the first, and the one past the last

float height_at(int column, float across) {
    vec2 place = (float(column) + 0.5 - walls.column_offset) * walls.column_axis + across * abs(walls.column_axis.yx);
    return wall_height(ivec2(floor(place)));
}

void main() {
    int slot = slots.x + int(gl_GlobalInvocationID.x);
    if (slot >= slots.y) {
        return;
    }
    const float rounding = 0.01;  // cells, by which a pixel may misjudge its band
    float width = 1.0 / walls.bands_a_cell;
    float band = 0.5;
    float dark = 0.0;
    float lit = 0.0;
    for (int column = 0; column <= walls.columns; ++column) {
        float lowest_band = floor(walls.bands_a_cell * (-walls.band_slope * float(column) - 1.0));
        float own = lowest_band + float(slot_of_band(float(slot) - lowest_band));
        dark = own == band ? dark : 0.0;
        lit = own == band ? lit : 0.0;
        band = own;
        uvec2 steps = uvec2(floor(dark / walls.height_step), ceil(lit / walls.height_step));
        imageStore(moon_shade, ivec2(slot, column), uvec4(steps.x | (steps.y << 8u)));

        // The band's low edge, where it enters the column and where it leaves.
        vec2 edge = band * width + walls.band_slope * vec2(column, column + 1);
        float low = min(edge.x, edge.y) - rounding;
        float high = max(edge.x, edge.y) + width + rounding;
        float tallest = max(max(height_at(column, low), height_at(column, high)),
                            max(height_at(column, mix(low, high, 0.33)), height_at(column, mix(low, high, 0.67))));
        float lowest = min(height_at(column, edge.y + rounding), height_at(column, edge.y + width - rounding));
        dark = max(dark - (1.0 + softness_a_metre) * walls.baked_rises.y, lowest);
        lit = max(lit - (1.0 - softness_a_metre) * walls.baked_rises.x, tallest);
    }
}
