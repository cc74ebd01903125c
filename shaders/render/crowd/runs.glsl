// The bounds of each run of zombies, and the runs that a view may see.
#include "shaders/shared/crowd_draw.h"

// A run that leaps, as from one row's end to the next one's start, has a box on either side of the leap.
// Otherwise its two are the same. A box is its least and its greatest corner.
layout(std430, binding = run_bounds_binding) buffer RunBounds { uvec4 run_bounds[]; };

// Whole metres: 13 bits each way along the ground, and 6 up.
uint pack_corner(ivec2 place, int height) {
    return uint(place.x | (place.y << 13) | (min(height, 63) << 26));
}

ivec3 unpack_corner(uint bits) {
    return ivec3((uvec3(bits) >> uvec3(0u, 13u, 26u)) & 8191u);
}

// The lists take turns. A run that crosses the specks' depth is both near and far.
struct ListedRuns {
    uint near;
    uint far;
    uint specks_drawn;  // a bit for each zombie of the far run
    uint alight;        // and for each of the run with this entry's own number
};
layout(std430, binding = run_lists_binding) buffer RunLists { ListedRuns listed_runs[]; };
