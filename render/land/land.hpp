#pragma once

#include "content/terrain.hpp"
#include "gpu/buffer.hpp"
#include "gpu/texture.hpp"
#include "render/g_buffer.hpp"
#include "render/program_variants.hpp"
#include "render/world/wall_faces.hpp"
#include "shaders/shared/land.h"

namespace shamble::render {

/// What lies beyond a level's edge: suburbs if the level is a town, and then country. It is only drawn.
class Land {
public:
    /// An upper bound, with the faces of its buildings.
    static std::size_t bytes_for(glm::vec2 level_size);

    /// Lays it out, and adds its buildings to the level's walls.
    void set_level(const Terrain& terrain, WallFaces& walls);

    /// Paints the pixels that show its ground, under the bound atmosphere and world.
    void dress(const GBuffer& g_buffer, bool is_shaped, bool plain_shading);

private:
    ProgramVariants dress_{"render/land/land.comp"};
    gpu::Buffer<glsl::LandPlan> plan_{"land", 1};
    gpu::Texture lots_;
};

}  // namespace shamble::render
