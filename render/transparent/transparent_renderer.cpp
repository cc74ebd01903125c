#include "render/transparent/transparent_renderer.hpp"

namespace shamble::render {

void TransparentRenderer::prepare() {
    parts();
}

TransparentRenderer::Parts& TransparentRenderer::parts() {
    return parts_ ? *parts_ : parts_.emplace(timer_);
}

void TransparentRenderer::find_blazes(const Frame& frame) {
    blazes_ = frame.zombies.most > 0 || frame.corpses.most > 0 ? &parts().blazes : nullptr;
    if (blazes_ != nullptr) {
        blazes_->find(frame);
    }
}

void TransparentRenderer::stain_ground(const Frame& frame, const GBuffer& g_buffer) {
    if (frame.corpses.most > 0) {
        parts().pools.stain(frame, g_buffer);
    }
}

void TransparentRenderer::draw(const Frame& frame, const glsl::View& view, const Targets& targets,
                               const WorldRenderer* world, const gpu::RawBuffer& crowd_plan) {
    const bool shows_walls = frame.x_ray && world != nullptr;
    if (frame.effects.empty() && frame.markers.empty() && blazes_ == nullptr && !shows_walls) {
        return;
    }
    Particles& particles = parts().particles;
    particles.list(frame, view.size, crowd_plan, blazes_);
    targets.g_buffer.bind_images();
    targets.radiance.bind_image(glsl::output_image, GL_READ_WRITE);
    draw_markers(frame, view.size);
    if (shows_walls) {
        XRay& x_ray = parts().x_ray;
        x_ray.find_walls(*world, view);
        particles.blend(targets.g_buffer.tiles, glsl::sprites_behind_walls);
        x_ray.paint();
        particles.blend(targets.g_buffer.tiles, glsl::sprites_before_walls);
    } else {
        particles.blend(targets.g_buffer.tiles, glsl::all_sprites);
    }
}

void TransparentRenderer::draw_markers(const Frame& frame, glm::ivec2 size) {
    std::vector<glsl::Marker> markers;
    for (const Marker& marker : frame.markers) {
        if (marker.radius > 0.0F) {
            markers.push_back({marker.colour, marker.centre - glm::vec2(frame.camera.eye), marker.radius});
        }
    }
    if (markers.empty()) {
        return;
    }
    const gpu::Pass pass(timer_, "markers");
    markers_.set_rest(markers);
    markers_.buffer().bind_storage(glsl::markers_binding);
    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    glProgramUniform1ui(parts().markers.name(), 0, markers_.size());
    parts().markers.dispatch_area(size);
}

}  // namespace shamble::render
