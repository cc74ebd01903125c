// The bounds of each run of zombies, and the runs that a view may see.
#include "shaders/shared/crowd_draw.h"

// A run that leaps, as from one row's end to the next one's start, has a box on either side of the leap.
// Otherwise its two are the same. A box is its least and its greatest whole metres, each as halves.
layout(std430, binding = run_bounds_binding) buffer RunBounds { uvec4 run_bounds[]; };

ivec4 box_round(ivec4 one, ivec4 other) {
    return ivec4(min(one.xy, other.xy), max(one.zw, other.zw));
}

// The lists take turns. A run that crosses the specks' depth is both near and far.
struct ListedRuns {
    uint near;
    uint far;
    uint specks_drawn;  // a bit for each zombie of the far run
};
layout(std430, binding = run_lists_binding) buffer RunLists { ListedRuns listed_runs[]; };
