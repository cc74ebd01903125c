#include "render/world/world_renderer.hpp"

#include "render/world/floor_map.hpp"
#include "render/world/ground_plan.hpp"

namespace shamble::render {

WorldRenderer::WorldRenderer(const Terrain& terrain, gpu::PassTimer& timer) : timer_(timer) {
    set_level(terrain);
}

void WorldRenderer::set_level(const Terrain& terrain) {
    const Outlines outlines(terrain);
    WallFaces walls = wall_faces_of(terrain, outlines);
    chunks_ = std::move(walls.chunks);
    faces_ = gpu::Buffer<glsl::WallFace>("wall faces", walls.faces);

    const Clearance clearance = clearance_of(terrain, outlines);
    clearance_ = gpu::Texture("clearance", {.format = GL_RG8, .size = clearance.size});
    clearance_.write(clearance.texels);
    const GroundPlan ground(terrain, clearance);
    patches_ = gpu::Buffer<glsl::Patch>("ground patches", ground.patches);
    ground_map_ = gpu::Texture("ground map", {.format = GL_R16UI, .size = ground.map.cells});
    ground_map_.write(ground.map.numbers);
    floor_map_ = FloorMap(terrain).texture();
    world_.write({.size = terrain.size(),
                  .height_step = wall_height_step,
                  .pavement_width = usual_pavement_width,
                  .clearance_texel = clearance.texel_size,
                  .ground_map_texel = ground.map.cell_size});
}

void WorldRenderer::draw_walls(const glsl::View& view) const {
    const gpu::Pass pass(timer_, "walls");
    const Frustum frustum = Frustum::of(view.clip_from_relative);
    std::vector<GLint> firsts;
    std::vector<GLsizei> counts;
    for (const WallChunk& chunk : chunks_) {
        if (frustum.may_see({chunk.bounds.low - view.eye, chunk.bounds.high - view.eye})) {
            firsts.push_back(6 * chunk.first_face);
            counts.push_back(6 * chunk.face_count);
        }
    }
    world_.bind_uniform(glsl::world_binding);
    faces_.bind_storage(glsl::wall_faces_binding);
    vertices_.bind();
    walls_.use();
    glMultiDrawArrays(GL_TRIANGLES, firsts.data(), counts.data(), static_cast<GLsizei>(firsts.size()));
}

void WorldRenderer::dress(const GBuffer& g_buffer) {
    const gpu::Pass pass(timer_, "dress");
    world_.bind_uniform(glsl::world_binding);
    clearance_.bind_sampler(glsl::clearance_unit);
    ground_map_.bind_sampler(glsl::ground_map_unit);
    patches_.bind_storage(glsl::ground_patches_binding);
    g_buffer.bind_images();
    constexpr int outdoor_kinds = 3;
    if (floor_map_) {
        floor_map_->bind_sampler(glsl::floor_map_unit);
        glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
        dress_.with({{"DRESSED", outdoor_kinds}}).dispatch_area(g_buffer.depth.size());
    }
    for (int kind = 0; kind < outdoor_kinds; ++kind) {
        g_buffer.tiles.run(dress_.with({{"DRESSED", kind}}), glsl::tiles_of_ground + kind);
    }
}

bool alters_picture(const Terrain& terrain, const CellChange& change) {
    const CellChange inside = change.within(terrain.cells);
    for (int y = 0; y < inside.cells.y; ++y) {
        for (int x = 0; x < inside.cells.x; ++x) {
            if (terrain.at(inside.first_cell + glm::ivec2(x, y)).drawn_top() != change.value.drawn_top()) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace shamble::render
