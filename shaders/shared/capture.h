// What the baker's capture shaders are given.
#pragma once
#include "shaders/shared/prelude.h"

SHARED_BEGIN

SHARED_CONSTANT uint capture_material_binding = 0u;  // uniform buffer
SHARED_CONSTANT uint capture_view_input = 0u;        // the first location of each
SHARED_CONSTANT uint capture_vertex_input = 4u;
SHARED_CONSTANT uint capture_position_input = 7u;
SHARED_CONSTANT uint capture_normal_input = 8u;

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
