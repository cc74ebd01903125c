#include "render/crowd/crowd_renderer.hpp"

#include <algorithm>
#include <cstddef>

#include "core/error.hpp"
#include "render/view.hpp"
#include "shaders/shared/lighting.h"

namespace shamble::render {
namespace {

constexpr float never = glsl::sky_depth;
constexpr glsl::Tiers splats_alone{.mesh_pixels = never, .quad_pixels = never, .speck_depth = never};

/// When all are to be meshes, those beyond these triangles are drawn as the next tier that has room.
constexpr float most_triangles = 8e6F;

/// A smaller crowd, or one seen from higher up, hides too little of itself to be worth sifting.
constexpr std::uint32_t fewest_to_sift = 8000;
constexpr float highest_sifting_eye = 12.0F;  // metres

gpu::Defines shading_of(const Frame& frame) {
    return {{"PLAIN", frame.quality.plain_shading ? 1 : 0}};
}

}  // namespace

CrowdRenderer::CrowdRenderer(std::span<const Character> characters, const Wardrobe& wardrobe,
                             bool small_atlases, gpu::PassTimer& timer)
    : timer_(timer),
      characters_(characters, wardrobe, small_atlases),
      meshes_(characters, wardrobe, small_atlases) {
    shown_poses_.clear();
    if (gpu::device().atomics_64 && !characters.empty() && splats_in_one_pass()) {
        splat_output_ = Splats::Output::single_atomic;
    }
}

// Some drivers offer 64-bit atomics and then draw nothing with them. So the first character is splatted both
// ways, at a size for each batch.
bool CrowdRenderer::splats_in_one_pass() {
    constexpr glm::ivec2 size(256);
    std::vector<Actor> actors;
    for (const float metres : {1.5F, 4.0F, 15.0F, 60.0F}) {
        actors.push_back(
            {.position = metres * glm::vec3(1.0F, 0.12F * static_cast<float>(actors.size()) - 0.1F, -0.1F),
             .scale = 2.0F / characters_.zombie_height()});
    }
    const Frame frame{.actors = actors};
    const gpu::Buffer<glsl::Walls> walls(
        "walls", 1);  // Actors don't ask for the ground, but the block needs a buffer.
    walls.bind_uniform(glsl::walls_binding);
    const gpu::Buffer<glsl::View> view("view", 1);
    view.write(view_through(frame.camera, size, frame));
    view.bind_uniform(glsl::view_binding);
    const auto splatted = [&](Splats::Output output) {
        const GBuffer g_buffer(size);
        g_buffer.raster_depth.clear();
        characters_.bind();
        lists_.bind_sources(frame);
        lists_.build(frame, splats_alone, CullView::eye);
        g_buffer.bind_images();
        g_buffer.splats.bind_storage(glsl::splats_binding);
        splats_.draw(lists_, output, false);
        return g_buffer.splats.read();
    };
    try {
        const std::vector<glm::uvec2> one_pass = splatted(Splats::Output::single_atomic);
        const std::vector<glm::uvec2> two_passes = splatted(Splats::Output::two_passes);
        // Their rounding may differ, but not who covers what.
        return std::ranges::all_of(std::array{0U, 1U, 2U, 3U}, [&](std::uint32_t actor) {
            const std::uint32_t reference = glsl::source_actors << glsl::source_shift | actor;
            const auto expected = std::ranges::count(two_passes, reference, &glm::uvec2::x);
            return std::abs(std::ranges::count(one_pass, reference, &glm::uvec2::x) - expected) <=
                   expected / 16;
        });
    } catch (const DeviceError&) {
        return false;  // An extension may make a path faster, never be required.
    }
}

void CrowdRenderer::bind(const Frame& frame) {
    const gpu::Pass pass(timer_, "bounds");
    characters_.bind();
    lists_.bind_sources(frame);
}

void CrowdRenderer::draw_depths(const Frame& frame, CullView light, const gpu::RawBuffer& depths) {
    lists_.build(frame, splats_alone, light);
    depths.fill(~0U);
    depths.bind_storage(glsl::splats_binding);
    splats_.draw(lists_, Splats::Output::depth, false);
}

glsl::Tiers CrowdRenderer::tiers_for(const CrowdSettings& settings, const glsl::View& view) const {
    const auto depth_at = [&](float pixels) {
        return pixels > 0.0F ? view.focal_length * characters_.zombie_height() / pixels : never;
    };
    const std::uint32_t trace_room = Quads::room_in(view.size);
    switch (settings.draw) {
        case CrowdDraw::mesh:
            return {.triangle_budget = most_triangles, .speck_depth = never, .trace_room = trace_room};
        case CrowdDraw::quad:
            return {
                .mesh_pixels = never, .speck_depth = never, .trace_room = trace_room, .rasterises_small = 1};
        case CrowdDraw::splat:
            return {
                .mesh_pixels = never, .quad_pixels = never, .speck_depth = depth_at(settings.speck_pixels)};
        case CrowdDraw::automatic:
            break;
    }
    return {.mesh_pixels = settings.mesh_pixels,
            .quad_pixels = std::min(settings.quad_pixels, settings.mesh_pixels),
            .triangle_budget = static_cast<float>(settings.triangle_budget),
            .speck_depth =
                depth_at(std::min({settings.speck_pixels, settings.quad_pixels, settings.mesh_pixels})),
            .trace_room = trace_room};
}

void CrowdRenderer::draw(const Frame& frame, const glsl::View& view, const GBuffer& g_buffer) {
    const glsl::Tiers tiers = tiers_for(frame.quality.crowd, view);
    {
        const gpu::Pass pass(timer_, "cull");
        lists_.build(frame, tiers, CullView::eye);
        remember_poses();
    }
    g_buffer.framebuffer.bind();
    {
        const gpu::Pass pass(timer_, "meshes");
        meshes_.draw(lists_);
    }
    {
        const gpu::Pass pass(timer_, "quads");
        if (tiers.rasterises_small != 0) {
            quads_.rasterise(lists_);
        }
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        quads_.bin(lists_, view.size, shading_of(frame));
    }
    {
        const gpu::Pass pass(timer_, "trace");
        quads_.trace(g_buffer, shading_of(frame));
    }
    const gpu::Pass pass(timer_, "splats");
    splats_.draw_specks(lists_, false);
    splats_.draw(
        lists_, splat_output_,
        view.has_occluders != 0 && view.eye.z < highest_sifting_eye && frame.zombies.most >= fewest_to_sift);
    splats_.draw_specks(lists_, true);
}

void CrowdRenderer::remember_poses() const {
    shown_poses_.bind_image(glsl::output_image, GL_READ_WRITE);
    remember_poses_.dispatch_indirect(lists_.plan(), offsetof(glsl::DrawPlan, candidate_groups));
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
    shown_poses_.bind_sampler(glsl::shown_poses_unit);
}

void CrowdRenderer::shade(const Frame& frame, const GBuffer& g_buffer) {
    if (frame.counts_seen) {
        count_seen(frame, g_buffer);
    }
    const gpu::Pass pass(timer_, "shade");
    const gpu::Defines shading = shading_of(frame);
    meshes_.bind();
    quads_.bind();
    for (const auto& [program, tiles] : {std::pair(&shade_meshes_.with(shading), glsl::tiles_of_meshes),
                                         {&shade_quads_.with(shading), glsl::tiles_of_quads},
                                         {&std::as_const(shade_splats_), glsl::tiles_of_splats}}) {
        glProgramUniform2i(program->name(), 0, frame.channel == Channel::lit ? 1 : 0,
                           frame.channel == Channel::atlas_cell ? 1 : 0);
        g_buffer.tiles.run(*program, tiles);
    }
}

void CrowdRenderer::count_seen(const Frame& frame, const GBuffer& g_buffer) {
    seen_ = {"zombies seen", 2 + frame.zombies.most / 32 + 1};
    meshes_.bind();
    quads_.bind();
    seen_.bind_storage(glsl::seen_binding);
    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT);
    count_seen_.with(shading_of(frame)).dispatch_area(g_buffer.depth.size());
}

Sightings CrowdRenderer::sightings() const {
    const std::vector<std::uint32_t> seen = seen_.read();
    const glsl::DrawTotals totals = lists_.read_totals();
    return {.listed =
                totals.meshes + totals.quads + totals.splats - totals.splats_sifted_out + totals.specks_drawn,
            .seen = seen[0],
            .pixels = seen[1]};
}

}  // namespace shamble::render
