#include "render/post/composer.hpp"

#include "gpu/host_state.hpp"

namespace shamble::render {

void Composer::draw(const Targets& targets, const glm::mat4& projection) const {
    const gpu::PlainRaster raster;
    const gpu::PlainRaster::State& host = raster.of_host();
    // The sky lies at the far plane, and must win over a depth buffer that is merely clear.
    const bool is_reversed = host.depth_function == GL_GREATER || host.depth_function == GL_GEQUAL;
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(is_reversed ? GL_GEQUAL : GL_LEQUAL);
    glClipControl(host.clip_origin, GL_NEGATIVE_ONE_TO_ONE);

    const glm::vec2 range = host.depth_range;
    const glm::vec2 unit_from_clip =
        host.clip_depth == GL_ZERO_TO_ONE ? glm::vec2(1.0F, 0.0F) : glm::vec2(0.5F);
    const glm::vec2 window_from_clip = (range.y - range.x) * unit_from_clip + glm::vec2(0.0F, range.x);
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
    targets.picture.bind_sampler(0);
    targets.g_buffer.depth.bind_sampler(1);
    no_vertices_.bind();
    compose_.use();
    glUniformMatrix4fv(0, 1, GL_FALSE, &projection[0].x);
    glUniform2fv(1, 1, &window_from_clip.x);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace shamble::render
