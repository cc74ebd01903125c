// What the baker's capture shaders are given.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

SHARED_CONSTANT uint capture_material_binding = 0u;  // uniform buffer
SHARED_CONSTANT uint capture_views_binding = 0u;     // storage buffers
SHARED_CONSTANT uint capture_vertices_binding = 1u;
SHARED_CONSTANT uint capture_positions_binding = 2u;
SHARED_CONSTANT uint capture_normals_binding = 3u;

struct CaptureMaterial {
    vec4 colour;
    vec3 emission;
    float roughness;
    float normal_scale;
    float alpha_cutoff;
    float clump_size;  // metres
    float padding;
};

SHARED_END
