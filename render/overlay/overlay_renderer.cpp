#include "render/overlay/overlay_renderer.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "shaders/shared/outlines.h"
#include "shaders/shared/view.h"
#include "shaders/source.hpp"

namespace shamble::render {
namespace {

/// Relative to `eye`. The bits of a corner's index say right, top and far.
std::array<glm::vec3, 8> frustum_corners(const Camera& camera, glm::ivec2 size, glm::vec3 eye) {
    constexpr float drawn_depth = 100.0F;  // metres; the frustum itself may have no end
    const glm::vec2 slope =
        std::tan(0.5F * camera.field_of_view) * glm::vec2(size) / static_cast<float>(size.y);
    std::array<glm::vec3, 8> corners{};
    for (unsigned corner = 0; corner < corners.size(); ++corner) {
        const glm::vec3 ray = camera.forward + ((corner & 1U) != 0 ? slope.x : -slope.x) * camera.right() +
                              ((corner & 2U) != 0 ? slope.y : -slope.y) * camera.up;
        const float depth = (corner & 4U) != 0 ? std::min(camera.far_depth, drawn_depth) : camera.near_depth;
        corners[corner] = camera.eye - eye + depth * ray;
    }
    return corners;
}

void draw_outlines(std::uint32_t outline, std::uint32_t count) {
    glUniform1ui(0, outline);
    glDrawArrays(GL_LINES, 0, static_cast<GLsizei>(count * glsl::vertices_of(outline)));
}

}  // namespace

void OverlayRenderer::draw(const Frame& frame, const Targets& targets, std::uint32_t characters) {
    const Overlays& overlays = frame.overlays;
    if (overlays.grid_cell > 0.0F || overlays.flow) {
        paint_ground(overlays, targets);
    }
    if (overlays.boxes || overlays.spheres || overlays.frozen_camera) {
        draw_lines(frame, targets, std::min(characters, most_outlines));
    }
}

void OverlayRenderer::paint_ground(const Overlays& overlays, const Targets& targets) {
    if (!ground_) {
        ground_.emplace(shaders::source, "render/overlay/ground.comp");
    }
    const gpu::Pass pass(timer_, "ground overlay");
    const FlowTexture flow = overlays.flow.value_or(FlowTexture{});
    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT);
    targets.g_buffer.bind_images();
    targets.radiance.bind_image(glsl::output_image, GL_READ_WRITE);
    gpu::bind_texture(0, flow.ground);
    glProgramUniform1f(ground_->name(), 0, overlays.grid_cell);
    glProgramUniform1f(ground_->name(), 1, flow.ground != 0 ? flow.cell_size : 0.0F);
    glProgramUniform1f(ground_->name(), 2, flow.offset);
    ground_->dispatch_area(targets.radiance.size());
}

void OverlayRenderer::draw_lines(const Frame& frame, const Targets& targets, std::uint32_t characters) {
    if (!lines_) {
        lines_.emplace(shaders::source, "render/overlay/lines");
    }
    const gpu::Pass pass(timer_, "outlines");
    glMemoryBarrier(GL_FRAMEBUFFER_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT);
    targets.radiance_framebuffer.bind();
    targets.g_buffer.depth.bind_sampler(0);
    vertices_.bind();
    lines_->use();
    glEnablei(GL_BLEND, 0);
    glBlendFunci(0, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw_outlines(glsl::outline_box, frame.overlays.boxes ? characters : 0);
    draw_outlines(glsl::outline_sphere, frame.overlays.spheres ? characters : 0);
    if (frame.overlays.frozen_camera) {
        const auto corners =
            frustum_corners(*frame.overlays.frozen_camera, targets.radiance.size(), frame.camera.eye);
        glUniform3fv(1, corners.size(), &corners.front().x);
        draw_outlines(glsl::outline_frustum, 1);
    }
    glDisablei(GL_BLEND, 0);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
}

}  // namespace shamble::render
