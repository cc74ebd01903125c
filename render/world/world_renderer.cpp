#include "render/world/world_renderer.hpp"

#include <algorithm>

#include "render/world/floor_map.hpp"
#include "render/world/ground_plan.hpp"
#include "render/world/signs.hpp"
#include "render/world/stain_map.hpp"

namespace shamble::render {

WorldRenderer::WorldRenderer(const Terrain& terrain, gpu::PassTimer& timer) : timer_(timer) {
    set_level(terrain);
    set_decor({});
}

void WorldRenderer::set_decor(const Decor& decor) {
    update_signs(decor.shop_names, decor.font);
    StainMap stains(decor.stains, constants_.size);
    stains_ = std::move(stains.texture);
    constants_.tidy = {decor.tidy.low, decor.tidy.high};
    constants_.powered = {decor.powered.low, decor.powered.high};
    constants_.ruin = decor.ruin;
    constants_.first_stain_square = stains.first_square;
    world_.write(constants_);
}

void WorldRenderer::update_signs(const std::vector<std::string>& decor_names,
                                 const std::filesystem::path& font) {
    const std::vector<std::string> none;
    const std::vector<std::string>& names = !shapes_       ? decor_names
                                            : font.empty() ? none
                                                           : shapes_->shop_names;
    if (names != lettered_ || font != font_) {
        signs_ = letter_signs(names, font);
        lettered_ = names;
        constants_.shop_names = static_cast<float>(names.size());
    }
    decor_names_ = decor_names;
    font_ = font;
}

void WorldRenderer::set_level(const Terrain& terrain) {
    const Outlines outlines(terrain);
    WallFaces walls = wall_faces_of(terrain, outlines);
    land_.set_level(terrain, walls);
    chunks_ = std::move(walls.chunks);
    faces_ = gpu::Buffer<glsl::WallFace>("wall faces", walls.faces);

    const Clearance clearance = clearance_of(terrain, outlines);
    clearance_ = gpu::Texture("clearance", {.format = GL_RG8, .size = clearance.size});
    clearance_.write(clearance.texels);
    GroundPlan ground(terrain, clearance);
    shapes_.reset();
    constants_.first_stroke = 0;
    if (!terrain.ground_shapes.empty()) {
        constants_.first_stroke = ground.patches.size();
        constants_.shape_texel = shapes_.emplace(terrain, ground.patches).texel_size;
    }
    update_signs(decor_names_, font_);
    patches_ = gpu::Buffer<glsl::Patch>("ground patches", ground.patches);
    ground_map_ = gpu::Texture("ground map", {.format = GL_R16UI, .size = ground.map.cells});
    ground_map_.write(ground.map.numbers);
    floor_map_ = FloorMap(terrain).texture();
    constants_.size = terrain.size();
    constants_.clearance_texel = clearance.texel_size;
    constants_.ground_map_texel = ground.map.cell_size;
    constants_.cell_size = terrain.cell_size;
    world_.write(constants_);
    marks_ = CellMarks(terrain);
    breaches_ = {};
    breach_faces_ = {};
    if (std::ranges::any_of(terrain.values, [](Cell cell) { return cell.strength > 0; })) {
        breaking();  // now, so that the first blow doesn't wait for a compiler
    }
}

const WorldRenderer::Breaking& WorldRenderer::breaking() {
    if (!breaking_) {
        breaking_.emplace(Breaking{});
    }
    return *breaking_;
}

// Returns false for a change that a cut can't show. `areas` are those whose clearance is out of date.
bool WorldRenderer::cut(const Terrain& terrain, const CellChange& change, std::vector<Rectangle>& areas) {
    constexpr float widest_area = 32.0F;  // metres
    const Cell value = change.value;
    for (int y = 0; y < change.cells.y; ++y) {
        for (int x = 0; x < change.cells.x; ++x) {
            const glm::ivec2 cell = change.first_cell + glm::ivec2(x, y);
            const Cell before = terrain.at(cell);
            if (value.drawn_top() == before.drawn_top() && is_walked_on(value) == is_walked_on(before)) {
                continue;
            }
            if (value.drawn_top() >= before.drawn_top() || breaches_.size() == Breaches::most_cells ||
                (is_walked_on(value) && !marks_.any_walked())) {
                return false;
            }
            breaches_.add(terrain, cell);
            marks_.set(cell, glm::ivec2(1), glsl::cut_mark | glsl::walked_mark,
                       glsl::cut_mark | (is_walked_on(value) ? glsl::walked_mark : 0U));
            const glm::vec2 low = glm::vec2(cell) * terrain.cell_size;
            if (areas.empty() || glm::distance(areas.back().centre(), low) > widest_area) {
                areas.emplace_back();
            }
            areas.back().include_all({low, low + terrain.cell_size});
        }
    }
    return true;
}

WorldRenderer::Changed WorldRenderer::change_cells(Terrain& terrain, std::span<const CellChange> changes) {
    std::vector<Rectangle> areas;
    bool follows = true;
    for (const CellChange& change : changes) {
        follows = follows && cut(terrain, change.within(terrain.cells), areas);
        terrain.apply(change);
    }
    if (follows && !areas.empty()) {
        breaking();
        const std::vector<glsl::WallFace> faces = breaches_.faces(terrain);
        breach_faces_ = faces.empty() ? gpu::Buffer<glsl::WallFace>()
                                      : gpu::Buffer<glsl::WallFace>("breaches' faces", faces);
        for (const Rectangle& area : areas) {
            const Clearance part = clearance_round(terrain, area);
            clearance_.write(part.texels, {.size = part.size, .corner = part.first});
        }
    }
    return !follows ? Changed::needs_new_level : areas.empty() ? Changed::nothing_drawn : Changed::lowered;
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
    marks_.bind();
    (breaches_.size() > 0 && breaking_ ? breaking_->cut_walls : walls_).use();
    glMultiDrawArrays(GL_TRIANGLES, firsts.data(), counts.data(), static_cast<GLsizei>(firsts.size()));
    if (breach_faces_.size() > 0) {
        breach_faces_.bind_storage(glsl::wall_faces_binding);
        walls_.use();
        glDrawArrays(GL_TRIANGLES, 0, 6 * static_cast<GLsizei>(breach_faces_.size()));
    }
}

void WorldRenderer::dress(const GBuffer& g_buffer, std::span<const Damage> damage, bool plain_shading) {
    const gpu::Pass pass(timer_, "dress");
    marks_.set_damage(damage);
    marks_.bind();
    world_.bind_uniform(glsl::world_binding);
    clearance_.bind_sampler(glsl::clearance_unit);
    ground_map_.bind_sampler(glsl::ground_map_unit);
    signs_.bind_sampler(glsl::signs_unit);
    stains_.bind_sampler(glsl::stain_map_unit);
    if (shapes_) {
        shapes_->map.bind_sampler(glsl::shape_map_unit);
    }
    patches_.bind_storage(glsl::ground_patches_binding);
    g_buffer.bind_images();
    constexpr int outdoor_kinds = 3;
    const int plain = plain_shading ? 1 : 0;
    if (floor_map_) {
        floor_map_->bind_sampler(glsl::floor_map_unit);
        glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
        dress_.with({{"DRESSED", outdoor_kinds}, {"PLAIN", 0}, {"SHAPED", 0}})
            .dispatch_area(g_buffer.depth.size());
    }
    for (int kind = 0; kind < outdoor_kinds; ++kind) {
        const int raised_ground = kind > 0 && marks_.any_walked() ? 1 : 0;
        g_buffer.tiles.run(dress_.with({{"DRESSED", kind},
                                        {"RAISED_GROUND", raised_ground},
                                        {"PLAIN", plain},
                                        {"SHAPED", shapes_ && kind < 2 ? 1 : 0}}),
                           glsl::tiles_of_ground + kind);
    }
    land_.dress(g_buffer, shapes_.has_value(), plain_shading);
    if (!damage.empty()) {
        glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
        breaking().damage.dispatch_area(g_buffer.depth.size());
    }
}

}  // namespace shamble::render
