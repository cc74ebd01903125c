// Upper bounds, which tests/strain holds against what the passes really allocate.
#include "render/memory.hpp"

#include <algorithm>

#include "core/file.hpp"
#include "render/light/wall_shade.hpp"
#include "shaders/shared/world.h"

namespace shamble::render {
namespace {

/// The picture, a screenshot, and the window's own buffers.
constexpr std::size_t bytes_a_shown_pixel = 18;
/// The G-buffer 24, radiance and bloom 9, two pictures 8, the x-ray 4, traced quads and lists of tiles 5.
constexpr std::size_t bytes_a_drawn_pixel = 50;
/// Sprites, blood pools, props, lights and the HUD.
constexpr std::size_t drawing_bytes_at_any_size = 13 * mebibyte;
/// The lists of those that are ranked.
constexpr std::size_t ranked_list_bytes = 2 * mebibyte;
/// The lists have a word a character, and most of a byte for its run. Corpses add a sixteenth, and a list
/// grows by a quarter at a time.
constexpr std::size_t list_bytes_a_zombie = 7;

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
    return faces * sizeof(glsl::WallFace) + 3 * level.walls.size() + std::size_t{2} * texels.x * texels.y +
           WallShade::bytes_for(level.cells);
}

}  // namespace

gpu::Reservation reserve_for_drawing(const Level& level, glm::ivec2 size, const Quality& quality) {
    const auto pixels = static_cast<std::size_t>(size.x) * size.y;
    const auto drawn_pixels =
        static_cast<std::size_t>(static_cast<float>(pixels) * quality.resolution * quality.resolution);
    const auto shadow_texels =
        static_cast<std::size_t>(quality.shadow_pixels) * quality.shadow_pixels * 9 / 8;
    return {drawing_bytes_at_any_size + ranked_list_bytes + bytes_of_world(level) +
                bytes_a_shown_pixel * pixels + bytes_a_drawn_pixel * drawn_pixels +
                sizeof(std::uint32_t) * shadow_texels,
            list_bytes_a_zombie};
}

gpu::Reservation reserve_for_drawing(const Level& level, glm::ivec2 size, CrowdDraw draw) {
    return reserve_for_drawing(level, size, Quality{.crowd = {.draw = draw}});
}

gpu::Reservation reserve_for_horde(CrowdDraw /*draw*/) {
    return {ranked_list_bytes, list_bytes_a_zombie};
}

}  // namespace shamble::render
