// The tables and lists through which the crowd's passes talk to each other and to the CPU.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

SHARED_CONSTANT uint most_characters = 128u;
SHARED_CONSTANT uint role_idle = 0u;
SHARED_CONSTANT uint role_walk = 1u;
SHARED_CONSTANT uint role_run = 2u;
SHARED_CONSTANT uint role_attack = 3u;
SHARED_CONSTANT uint role_die = 4u;
SHARED_CONSTANT uint roles = 5u;
SHARED_CONSTANT uint mesh_levels = 3u;
SHARED_CONSTANT uint size_buckets = 32u;

// A reference names one thing to draw: its source in the top two bits and its index there below them.
SHARED_CONSTANT uint source_shift = 30u;
SHARED_CONSTANT uint source_zombies = 0u;
SHARED_CONSTANT uint source_corpses = 1u;
SHARED_CONSTANT uint source_actors = 2u;  // the scenery, then the frame's own

SHARED_CONSTANT uint cast_binding = 1u;  // uniform buffers
SHARED_CONSTANT uint tiers_binding = 2u;
SHARED_CONSTANT uint clips_binding = 6u;  // and the next two
SHARED_CONSTANT uint plan_binding = 0u;   // storage buffers
SHARED_CONSTANT uint long_list_binding = 1u;
SHARED_CONSTANT uint short_list_binding = 2u;
SHARED_CONSTANT uint actors_binding = 3u;
SHARED_CONSTANT uint source_count_binding = 4u;
SHARED_CONSTANT uint splats_binding = 4u;
SHARED_CONSTANT uint mesh_vertices_binding = 5u;
SHARED_CONSTANT uint mesh_poses_binding = 6u;
SHARED_CONSTANT uint posed_meshes_binding = 7u;
SHARED_CONSTANT uint tile_lists_binding = 5u;  // once the meshes are drawn
SHARED_CONSTANT uint quad_strips_binding = 6u;
SHARED_CONSTANT uint traced_quads_binding = 7u;
SHARED_CONSTANT uint zombies_unit = 1u;  // textures: body, then motion
SHARED_CONSTANT uint corpses_unit = 3u;
SHARED_CONSTANT uint atlas_unit = 5u;  // shape, colour, normal
SHARED_CONSTANT uint mesh_maps_unit = 8u;
SHARED_CONSTANT uint occluders_unit = 11u;

SHARED_CONSTANT int occluder_texel = 8;  // pixels a side, at the pyramid's finest level
SHARED_CONSTANT int occluder_levels = 6;

SHARED_CONSTANT int tile_side = 8;  // pixels
SHARED_CONSTANT uint tiles_to_trace = 0u;
SHARED_CONSTANT uint tiles_to_shade = 1u;
SHARED_CONSTANT uint tiles_a_dispatch_row = 32u;
SHARED_CONSTANT uint depth_buckets = 256u;
SHARED_CONSTANT uint traced_quad_bytes = 160u;  // a TracedQuad of traced.glsl

// A splat with more pixels than one group should draw is finished by this many others.
SHARED_CONSTANT uint groups_a_vast_splat = 32u;

// A corpse lies this long, and sinks into the ground at the end.
SHARED_CONSTANT float corpse_seconds = 45.0f;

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
    uvec4 words[most_characters * roles];
};

struct CharacterEntry {
    vec3 mesh_corner;
    float height;
    vec3 mesh_size;
    float reach;  // from half its height above its feet, in any frame
    ivec2 views;  // columns and rows
    float phi_range;
    float cell;         // pixels
    uvec3 first_index;  // of each mesh level
    uint first_slot;
    uvec3 index_count;
    uint vertex_count;
    // An atlas smaller than the shared texture puts several frames in a layer, in a grid of slots.
    uvec2 slots;
    uint slot_pixels;  // width and height, as 16-bit halves
    float span;        // its height, or more if it is long: what its size on screen is judged by
    vec3 cylinder;     // that holds it as it stands, walks or runs: its radius, middle and half height
    uint padding;
};

struct Cast {
    CharacterEntry characters[most_characters];
    uvec4 character_of_kind;
    vec2 atlas_texel;  // its size, in texture coordinates
    uint character_count;
    uint recolours_kinds;  // a bit for each kind whose clothes and skin are varied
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
    uint actor_count;
    // The long list has room for everything: small splats fill it from the front, quads from the back. The
    // short list has four parts: wide splats, the vast ones among them, candidates for a mesh, and the chosen
    // meshes in draw order.
    uint long_list_size;
    uint wide_splat_room;
    uint mesh_room;
    uint tests_occlusion;
    uvec3 padding;
    uint trace_room;
};

struct DispatchCommand {
    uint x;
    uint y;
    uint z;
};

struct TileList {
    DispatchCommand groups;
    uint count;
};

struct PosedMesh {
    vec3 feet;  // relative to the eye
    float scale;
    vec2 facing;
    uvec2 frames;
    float frame_blend;
    uint reference;
    uvec2 padding;
};

struct MeshDraw {
    uint index_count;
    uint instance_count;
    uint first_index;
    uint base_vertex;
    uint base_instance;
    uint first_in_list;  // not part of OpenGL's command
};

struct DrawPlan {
    uint small_splats;
    uint wide_splats;  // this and the next count those that found no room too
    uint mesh_candidates;
    uint quads;
    uint traced_quads;  // the first of those
    uint specks;        // splats that miss every pixel's centre, and so are in no list
    uint vast_splats;
    uint meshes;
    uint least_mesh_bucket;
    uint quad_draw[4];
    DispatchCommand small_splat_groups;
    DispatchCommand wide_splat_groups;
    DispatchCommand vast_splat_groups;
    DispatchCommand traced_quad_groups;
    DispatchCommand candidate_groups;
    MeshDraw mesh_draws[most_characters * mesh_levels];
    // Counted by the cull. The plan turns each count into a place within its draw, the tallest first.
    uint candidates_by_size[most_characters * size_buckets];
};

SHARED_END
