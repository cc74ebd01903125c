// Upper bounds, which tests/strain holds against what the passes really allocate.
#include "render/memory.hpp"

#include <algorithm>

#include "core/file.hpp"
#include "shaders/shared/world.h"

namespace shamble::render {
namespace {

/// The G-buffer 16, radiance and bloom 9, splats 8, two pictures 8, the x-ray 4, a screenshot 4, and the
/// window's own buffers.
constexpr std::size_t drawing_bytes_a_pixel = 60;
/// Shadow maps at high quality, sprites, blood pools, props, lights and the HUD.
constexpr std::size_t drawing_bytes_at_any_size = 36 * mebibyte;
/// The lists of near characters, with the posed meshes and the traced quads.
constexpr std::size_t short_list_bytes = 11 * mebibyte;

/// The tier lists have one word a character, or sixteen when all are meshes. Corpses add a sixteenth, and a
/// list grows by a quarter at a time.
std::size_t list_bytes_a_zombie(CrowdDraw draw) {
    return draw == CrowdDraw::mesh ? 86 : 6;
}

std::size_t bytes_of_world(const Level& level) {
    // A wall has at most a side, and a share of a roof, wherever its height changes.
    std::size_t faces = 2 * static_cast<std::size_t>(level.cells.x + level.cells.y);
    const auto row = static_cast<std::size_t>(level.cells.x);
    for (std::size_t cell = row; cell < level.walls.size(); ++cell) {
        faces += (level.walls[cell] != level.walls[cell - 1] ? 2 : 0) +
                 (level.walls[cell] != level.walls[cell - row] ? 2 : 0);
    }
    // The walls' heights and the ground map take three bytes a cell, and the clearance two a texel.
    const glm::ivec2 texels = glm::min(2.0F * level.size() + 1.0F, 4096.0F);
    return faces * sizeof(glsl::WallFace) + 3 * level.walls.size() + std::size_t{2} * texels.x * texels.y;
}

}  // namespace

gpu::Reservation reserve_for_drawing(const Level& level, glm::ivec2 size, CrowdDraw draw) {
    return {drawing_bytes_at_any_size + short_list_bytes + bytes_of_world(level) +
                drawing_bytes_a_pixel * size.x * size.y,
            list_bytes_a_zombie(draw)};
}

gpu::Reservation reserve_for_horde(CrowdDraw draw) {
    return {short_list_bytes, list_bytes_a_zombie(draw)};
}

}  // namespace shamble::render
