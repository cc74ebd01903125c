#include "render/transparent/blazes.hpp"

#include "content/cell_grid.hpp"
#include "shaders/shared/crowd_draw.h"

namespace shamble::render {
namespace {

/// The south-west square of a map that lies mostly before the camera.
glm::ivec2 first_blaze_square(const Camera& camera, int metres) {
    constexpr float side = glsl::blaze_map_side;
    const glm::vec2 middle =
        glm::vec2(camera.eye) / static_cast<float>(metres) + 0.4F * side * glm::vec2(camera.forward);
    return glm::clamp(middle - 0.5F * side, 0.0F, largest_world_side);
}

}  // namespace

void Blazes::find(const Frame& frame) const {
    const gpu::Pass pass(timer_, "blazes");
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT);
    map_.fill(0);
    list_.fill(0);
    lights_.fill(0);
    map_.bind_storage(glsl::blaze_map_binding);
    // Larger squares make fewer lights and sprites at each pixel.
    const int metres = frame.quality.plain_shading ? 13 : 8;
    const glm::ivec2 first = first_blaze_square(frame.camera, metres);
    for (const gpu::ComputeProgram* program : {&sum_, &list_program_}) {
        glProgramUniform2i(program->name(), 0, first.x, first.y);
        glProgramUniform1i(program->name(), 2, metres);
    }
    const auto add = [this](std::uint32_t source, const CrowdTextures& bodies,
                            std::uint32_t bodies_a_thread) {
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, glsl::source_count_binding, bodies.count_buffer);
        glProgramUniform1ui(sum_.name(), 1, source);
        sum_.dispatch_threads((bodies.most + bodies_a_thread - 1) / bodies_a_thread);
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    };
    add(glsl::source_zombies, frame.zombies, glsl::run_length);
    add(glsl::source_corpses, frame.corpses, 1);

    list_.bind_storage(glsl::blazes_binding);
    lights_.bind_storage(glsl::blaze_lights_binding);
    list_program_.dispatch_threads(glsl::most_blazes);
}

}  // namespace shamble::render
