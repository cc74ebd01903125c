// The tables and lists through which the crowd's passes talk to each other and to the CPU.
#pragma once
#include "shaders/shared/tiles.h"
#include "shaders/shared/zombie.h"

SHARED_BEGIN

SHARED_CONSTANT uint most_characters = 165u;  // as many as a CharacterTable of 16 KiB holds
SHARED_CONSTANT uint most_clips = 1024u;  // likewise. A still character has one, and another has one a role.
SHARED_CONSTANT uint role_idle = 0u;
SHARED_CONSTANT uint role_walk = 1u;
SHARED_CONSTANT uint role_run = 2u;
SHARED_CONSTANT uint role_attack = 3u;
SHARED_CONSTANT uint role_die = 4u;
SHARED_CONSTANT uint role_climb = 5u;  // these two are for zombies alone, and are found by their clips' names
SHARED_CONSTANT uint role_fall = 6u;
SHARED_CONSTANT uint roles = 7u;
SHARED_CONSTANT uint mesh_levels = 3u;
SHARED_CONSTANT int shading_level = 1;  // as in content/character.hpp
SHARED_CONSTANT int motion_level = 2;

// A costume is a character's number, with this bit if its clothes and skin are varied by their hues.
SHARED_CONSTANT uint recoloured_bit = 128u;
SHARED_CONSTANT uint most_costumes = 15u;  // of a kind
SHARED_CONSTANT uint dress_dead = 0u;      // as in Wardrobe::Dress
SHARED_CONSTANT uint dress_civilian = 1u;
SHARED_CONSTANT uint dress_soldier = 2u;

// A reference names one thing to draw: its source in the top two bits and its index there below them.
SHARED_CONSTANT uint source_shift = 30u;
SHARED_CONSTANT uint source_zombies = 0u;
SHARED_CONSTANT uint source_corpses = 1u;
SHARED_CONSTANT uint source_actors = 2u;  // the scenery, then the frame's own

SHARED_CONSTANT uint character_table_binding = 1u;  // uniform buffers
SHARED_CONSTANT uint tiers_binding = 2u;
SHARED_CONSTANT uint clips_binding = 6u;  // and the next two
SHARED_CONSTANT uint mesh_table_binding = 9u;
SHARED_CONSTANT uint plan_binding = 0u;  // storage buffers; each pass has its own use for those from 4 up
SHARED_CONSTANT uint lists_binding = 1u;
SHARED_CONSTANT uint actors_binding = 3u;
SHARED_CONSTANT uint source_count_binding = 4u;
SHARED_CONSTANT uint run_bounds_binding = 5u;
SHARED_CONSTANT uint run_lists_binding = 6u;
SHARED_CONSTANT uint posed_meshes_binding = 7u;
SHARED_CONSTANT uint traced_quads_binding = 5u;
SHARED_CONSTANT uint seen_binding = 6u;
SHARED_CONSTANT uint zombies_unit = 1u;  // textures: body, then motion
SHARED_CONSTANT uint corpses_unit = 3u;
SHARED_CONSTANT uint atlas_unit = 5u;  // shape, colour, normal
SHARED_CONSTANT uint mesh_maps_unit = 8u;
SHARED_CONSTANT uint shading_atlas_unit = 10u;
SHARED_CONSTANT uint silhouettes_unit = 14u;
SHARED_CONSTANT uint motion_atlas_unit = 15u;
SHARED_CONSTANT uint mesh_buffers_unit = 16u;  // vertices, poses, indices, posed meshes
SHARED_CONSTANT uint shown_poses_unit = 40u;
SHARED_CONSTANT uint crowding_unit = 41u;
SHARED_CONSTANT uint footprints_unit = 42u;

// The simulation keeps its zombies in the order of a grid, so those in a run of texels stand close together.
SHARED_CONSTANT uint run_length = 32u;
SHARED_CONSTANT uint runs_a_block = 8u;

// Characters are ranked by their size on screen. The last bucket is for the frame's own actors.
SHARED_CONSTANT uint size_buckets = 256u;
SHARED_CONSTANT float buckets_a_doubling = 22.0f;

// A mesh takes over from its quad as it grows through so many buckets, by this many steps.
SHARED_CONSTANT uint fading_buckets = 4u;
SHARED_CONSTANT uint dither_steps = 64u;

// An even scatter of the steps over the screen: the R2 sequence (Roberts, 2018), in integers.
SHARED_FUNCTION uint dither_at(ivec2 pixel) {
    return (uint(pixel.x * 49472 + pixel.y * 37345) >> 10u) % dither_steps;
}

SHARED_CONSTANT int shown_poses_side = 128;
SHARED_CONSTANT int footprints_side = 256;

// A mirrored mesh's triangles wind the other way, so it has draws of its own.
SHARED_CONSTANT uint mesh_draws_a_side = most_characters * mesh_levels;

SHARED_CONSTANT uint most_meshes = 16384u;
SHARED_CONSTANT uint most_ranked = 131072u;
SHARED_CONSTANT uint depth_buckets = 256u;
SHARED_CONSTANT uint traced_quad_bytes = 352u;  // a TracedQuad of traced.glsl

// Splats are drawn in batches, with more threads to each splat the larger they are.
SHARED_CONSTANT uint vast_splats = 0u;
SHARED_CONSTANT uint wide_splats = 1u;
SHARED_CONSTANT uint narrow_splats = 2u;
SHARED_CONSTANT uint small_splats = 3u;
SHARED_CONSTANT uint more_small_splats = 4u;  // beyond those that there is room to sift
// The narrow and the small ones can be sifted in rounds, each of which makes a batch of either kind.
SHARED_CONSTANT uint sift_rounds = 5u;
SHARED_CONSTANT uint sift_parts = 1u << (sift_rounds - 1u);
SHARED_CONSTANT uint splat_batches = more_small_splats + 1u + 2u * sift_rounds;

SHARED_FUNCTION uint sifted_batch(uint batch, uint sift_round) {
    return more_small_splats + 1u + 2u * sift_round + batch - narrow_splats;
}

// The first round takes one part of a batch, and each further one as many as all before it.
SHARED_FUNCTION uint parts_before(uint sift_round) {
    return (1u << sift_round) / 2u;
}

SHARED_CONSTANT float height_variation = 0.07f;  // of zombies, either way

// A corpse lies this long, and sinks into the ground at the end.
SHARED_CONSTANT float corpse_seconds = 45.0f;

// Heaps are drawn in a square of this many of their cells a side, with up to this many bodies.
SHARED_CONSTANT int heap_window_cells = 512;
SHARED_CONSTANT uint most_heap_bodies = 65536u;

struct ClipEntry {
    vec3 centre;
    float radius;
    vec3 half_size;
    float seconds;
    float stride;
    uint first_frame;
    uint frame_count;
    uint loops;
};

// All the clips together outgrow a uniform block, so each of three blocks has a third of every ClipEntry.
SHARED_CONSTANT uint clip_thirds = 3u;
struct ClipThirds {
    uvec4 words[most_clips];
};

SHARED_CONSTANT uint body_map_bit = 1u << 31u;  // see body_map.glsl

struct CharacterEntry {
    vec3 standing;  // a cylinder that holds it while it lives: its radius, middle and half height
    float height;
    vec3 fallen;  // and one for its death
    float span;   // its height, or more if it is long: what its size on screen is judged by
    ivec2 views;  // columns and rows
    float phi_range;
    float cell;  // pixels
    // An atlas smaller than the shared texture puts several frames in a layer, in a grid of slots.
    uint slots;        // columns and rows, as 16-bit halves
    uint slot_pixels;  // width and height, likewise
    uint first_slot;
    uint clips;       // the first, and the last role that has its own; likewise; and body_map_bit
    uvec3 triangles;  // of each mesh level
    uint first_silhouette;
    // Four half floats: the square metres of its mean silhouette as it walks, from 0, 30, 60 and 90 degrees
    // off the vertical.
    uvec2 areas;
    float motion_reach;  // metres; 0 if it has no motion atlas
    float last_level;    // of its atlases
};

struct CharacterTable {
    CharacterEntry characters[most_characters];
    uvec4 costumes[kind_limit];  // a byte for each; the last has their number, under four bits of dress
    vec2 atlas_texel;            // its size, in texture coordinates
    uint character_count;
    uint padding;
    vec3 zombie_cylinder;  // that holds any zombie in any pose
    float normal_levels_left_out;
};

// Where a character's mesh is in the buffers and the maps that all share.
struct MeshEntry {
    vec3 corner;  // of the box that its poses are measured in
    uint first_pose;
    vec3 size;
    uint first_vertex;
    uvec3 first_index;  // of each level
    uint vertex_count;
    uvec2 padding;
    uint first_map;  // a slot, as in the atlas
    uint map_side;
};

struct MeshTable {
    MeshEntry meshes[most_characters];
};

// A character that the CPU places, such as the player.
struct Actor {
    vec3 position;
    float heading;  // radians
    uint character;
    uint role;
    float phase;  // from 0 to 1 through the clip
    float scale;
};

struct Tiers {
    float mesh_pixels;  // the least height on screen of each tier
    float quad_pixels;
    float triangle_budget;
    float speck_depth;  // zombies beyond it are specks
    uint actor_count;
    uint rank_room;
    uint trace_room;
    uint rasterises_small;  // those too small to rank are quads, not splats
    uvec3 padding;
    uint scenery_count;  // the first of the actors
};

struct PosedMesh {
    vec3 corner;  // of the box that its poses are measured in, relative to the eye
    uint blends;  // towards the next frame, and towards the earlier pose, as 16-bit shares
    vec3 size;    // a mirrored one's is negative across
    uint reference;
    vec2 facing;
    uvec2 poses;  // plus a vertex's number: its place in the last frame, and in the next
    uint number;  // its own, and in the high half its share of dither_steps
    uint character;
    uint first_index;
    uint earlier_pose;  // of the clip that it fades from
};

struct MeshDraw {
    uint index_count;
    uint instance_count;
    uint first_index;
    uint base_vertex;
    uint base_instance;
};

struct SplatBatch {
    DispatchCommand groups;
    DispatchCommand sift_groups;  // of the pass that makes it
    uint first;                   // in the lists
    uint count;
    uint thread_bits;  // each splat has two to this power
};

struct SizeBucket {
    uint count;  // The plan turns it into the bucket's first rank.
    uint triangles[mesh_levels];
};

// What the CPU may ask about.
struct DrawTotals {
    uint meshes;
    uint quads;
    uint splats;
    uint splats_sifted_out;
    uint specks;        // in view
    uint specks_drawn;  // the rest fall between the pixels' centres
};

struct DrawPlan {
    DrawTotals totals;
    uint zombies;
    uint near_runs;
    uint far_runs;
    uint candidates;  // for a rank; this and the next count those that found no room too
    uint small_candidates;
    uint unranked;
    uint mesh_ends[mesh_levels];  // the ranks at which each level and tier ends
    uint least_mesh_bucket;
    uint first_quad;  // the meshes from this rank are quads too
    uint quad_end;
    uint splat_end;
    uint quad_draw[4];
    DispatchCommand near_run_groups;
    DispatchCommand far_run_groups;
    DispatchCommand candidate_groups;
    DispatchCommand traced_quad_groups;
    SplatBatch batches[splat_batches];
    SizeBucket buckets[size_buckets];
    MeshDraw mesh_draws[2u * mesh_draws_a_side];
};

SHARED_END
