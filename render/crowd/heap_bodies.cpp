#include "render/crowd/heap_bodies.hpp"

#include <algorithm>

#include "shaders/shared/crowd_draw.h"
#include "shaders/shared/view.h"

namespace shamble::render {
namespace {

constexpr int state_row = 1 << glsl::state_row_bits;

int state_rows_of(std::uint32_t texels) {
    return static_cast<int>((texels + state_row - 1) / state_row);
}

glm::ivec2 size_of_texture(GLuint texture) {
    glm::ivec2 size(0);
    glGetTextureLevelParameteriv(texture, 0, GL_TEXTURE_WIDTH, &size.x);
    glGetTextureLevelParameteriv(texture, 0, GL_TEXTURE_HEIGHT, &size.y);
    return size;
}

/// The middle of the window is where the camera looks.
glm::ivec2 first_heap_cell(const Frame& frame, glm::ivec2 spare_cells) {
    constexpr float side = glsl::heap_window_cells;
    constexpr float shallowest_look = 0.5F;  // the sine of its angle
    const Camera& camera = frame.camera;
    const float cell_size = frame.heaps.cell_size;
    const float ahead =
        std::max(camera.eye.z / std::max(-camera.forward.z, shallowest_look), 0.3F * side * cell_size);
    const glm::vec2 middle = glm::vec2(camera.eye + ahead * camera.forward) / cell_size;
    return glm::clamp(middle - 0.5F * side, glm::vec2(0.0F), glm::vec2(spare_cells));
}

}  // namespace

CrowdTextures HeapBodies::with_corpses(const Frame& frame) {
    const CrowdTextures& corpses = frame.corpses;
    const std::uint32_t room = corpses.most + glsl::most_heap_bodies;
    if (state_rows_of(room) > rows_) {
        rows_ = state_rows_of(room);
        bodies_ = {};
        motions_ = {};
        bodies_ = {"heaped bodies", {.format = GL_RGBA32UI, .size = {state_row, rows_}}};
        motions_ = {"heaped motions", {.format = GL_RGBA32UI, .size = {state_row, rows_}}};
    }
    glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT |
                    GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    const glm::ivec2 copied(std::min<std::uint32_t>(corpses.most, state_row), state_rows_of(corpses.most));
    for (const auto& [from, to] : {std::pair(corpses.body, &bodies_), {corpses.motion, &motions_}}) {
        glCopyImageSubData(from, GL_TEXTURE_2D, 0, 0, 0, 0, to->name(), GL_TEXTURE_2D, 0, 0, 0, 0, copied.x,
                           copied.y, 1);
    }
    for (const GLintptr offset : {0, 4}) {
        glCopyNamedBufferSubData(corpses.count_buffer, counts_.name(), 0, offset, sizeof(std::uint32_t));
    }

    const glm::ivec2 cells = size_of_texture(frame.heaps.corners);
    const glm::ivec2 window = glm::min(cells, glsl::heap_window_cells);
    const glm::ivec2 first = first_heap_cell(frame, cells - window);
    glProgramUniform2i(heap_bodies_.name(), 0, first.x, first.y);
    glProgramUniform1ui(heap_bodies_.name(), 1, room);
    gpu::bind_texture(glsl::corpses_unit, corpses.body);
    bodies_.bind_image(0, GL_WRITE_ONLY);
    motions_.bind_image(1, GL_WRITE_ONLY);
    counts_.bind_storage(glsl::source_count_binding);
    heap_bodies_.dispatch_area((window + 1) / 2);
    return {bodies_.name(), motions_.name(), counts_.name(), room};
}

}  // namespace shamble::render
