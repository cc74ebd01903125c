#pragma once

#include "gpu/pass_timer.hpp"
#include "gpu/program.hpp"
#include "render/g_buffer.hpp"
#include "render/program_variants.hpp"
#include "render/world/wall_faces.hpp"
#include "shaders/shared/view.h"
#include "shaders/source.hpp"

namespace shamble::render {

/// Draws a level's walls, ground and ceilings.
class WorldRenderer {
public:
    WorldRenderer(const Terrain& terrain, gpu::PassTimer& timer);

    /// Cheaper than a new renderer, since the shaders stay compiled.
    void set_level(const Terrain& terrain);

    /// Rasterises the walls that the bound view sees, leaving a note in each of their pixels.
    void draw_walls(const glsl::View& view) const;

    /// After the resolve: adds the ceilings, and gives them, the ground and the walls their materials.
    void dress(const GBuffer& g_buffer);

private:
    gpu::PassTimer& timer_;
    std::vector<WallChunk> chunks_;
    gpu::Buffer<glsl::WallFace> faces_;
    gpu::Buffer<glsl::WorldConstants> world_{"world", 1};
    gpu::Buffer<glsl::Patch> patches_;
    gpu::Texture clearance_;
    gpu::Texture ground_map_;
    std::optional<gpu::Texture> floor_map_;
    gpu::VertexArray vertices_{"walls"};
    gpu::RasterProgram walls_{shaders::source, "render/world/walls"};
    ProgramVariants dress_{"render/world/dress.comp"};
};

/// Whether a change gives any cell another drawn height.
bool alters_picture(const Terrain& terrain, const CellChange& change);

}  // namespace shamble::render
