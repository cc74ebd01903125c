#include "render/transparent/pools.hpp"

#include <algorithm>

#include "shaders/shared/view.h"

namespace shamble::render {
namespace {

/// The map's south-west corner, relative to the eye. It moves by whole texels, so that pools keep still.
glm::vec2 pool_map_corner(const Camera& camera) {
    constexpr float side = glsl::pool_map_side * glsl::pool_texel_metres;
    constexpr float shallowest_look = 0.5F;  // the sine of its angle
    const float ahead = std::max(camera.eye.z / std::max(-camera.forward.z, shallowest_look), 0.3F * side);
    const glm::vec2 corner = glm::vec2(camera.eye + ahead * camera.forward) - 0.5F * side;
    return glm::floor(corner / glsl::pool_texel_metres) * glsl::pool_texel_metres - glm::vec2(camera.eye);
}

}  // namespace

void Pools::stain(const Frame& frame, const GBuffer& g_buffer) const {
    const gpu::Pass pass(timer_, "blood pools");
    const glm::vec2 corner = pool_map_corner(frame.camera);
    glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
    map_.clear();
    map_.bind_image(glsl::output_image, GL_READ_WRITE);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, glsl::source_count_binding, frame.corpses.count_buffer);
    glProgramUniform2f(spill_.name(), 0, corner.x, corner.y);
    spill_.dispatch_threads(frame.corpses.most);

    g_buffer.bind_images();
    glProgramUniform2f(pools_.name(), 0, corner.x, corner.y);
    for (const std::uint32_t tiles : {glsl::tiles_of_ground, glsl::tiles_of_roofs}) {
        if (tiles == glsl::tiles_of_ground || frame.heaps.corners != 0) {  // A flat crowd has no heaps.
            glProgramUniform1i(pools_.name(), 1, tiles == glsl::tiles_of_roofs ? 1 : 0);
            g_buffer.tiles.run(pools_, tiles);
        }
    }
}

}  // namespace shamble::render
