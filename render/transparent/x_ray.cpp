#include "render/transparent/x_ray.hpp"

namespace shamble::render {

void XRay::find_walls(const WorldRenderer& world, const glsl::View& view) {
    if (depth_.name() == 0 || depth_.size() != view.size) {
        depth_ = gpu::Texture("x-ray depth", {.format = GL_DEPTH_COMPONENT32F, .size = view.size});
        framebuffer_ = gpu::Framebuffer("x-ray", {}, &depth_);
    }
    depth_.clear();
    framebuffer_.bind();  // The depth test is still the G-buffer's.
    world.draw_walls(view);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    depth_.bind_sampler(glsl::raster_depth_unit);
}

void XRay::paint() const {
    const gpu::Pass pass(timer_, "x-ray");
    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    x_ray_.dispatch_area(depth_.size());
}

}  // namespace shamble::render
