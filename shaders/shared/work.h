// Counts of what the shaders do, for `shamble-bench --work`. Unless a gpu::WorkCounters lives, counting
// compiles to nothing.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

SHARED_CONSTANT uint work_steps = 0u;              // full steps of a zombie
SHARED_CONSTANT uint work_neighbour_fetches = 1u;  // of other zombies' state, from memory
SHARED_CONSTANT uint work_neighbour_loops = 2u;    // turns of the loop that finds who is in range
SHARED_CONSTANT uint work_neighbours = 3u;         // turns of the loop over those who are
SHARED_CONSTANT uint work_cull_tests = 4u;         // of a character or of a run of them, in any view
SHARED_CONSTANT uint work_splat_setups = 5u;       // a thread posing a character as a splat for the eye
SHARED_CONSTANT uint work_shadow_taps = 6u;        // atlas fetches into shadow maps
SHARED_CONSTANT uint work_atlas_fetches = 7u;      // all other atlas fetches
SHARED_CONSTANT uint work_wall_cells = 8u;         // walked towards a light
SHARED_CONSTANT uint work_kinds = 9u;

// Beyond the eight that OpenGL promises, so it is no pass's own.
SHARED_CONSTANT uint work_binding = 8u;

#if defined(COUNTS_WORK)
// The low and the high word of each count.
layout(std430, binding = work_binding) buffer WorkBlock {
    uint work_words[];
};

void count_work(uint kind, uint amount) {
    if (atomicAdd(work_words[2u * kind], amount) > ~amount) {
        atomicAdd(work_words[2u * kind + 1u], 1u);
    }
}
#elif !defined(__cplusplus)
#define count_work(kind, amount)
#endif

SHARED_END
