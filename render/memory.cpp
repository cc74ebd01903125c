// Upper bounds, which tests/strain holds against what the passes really allocate.
#include "render/memory.hpp"
#include "render/crowd/crowding.hpp"

#include <algorithm>

#include "core/file.hpp"
#include "render/land/land.hpp"
#include "render/light/wall_shade.hpp"
#include "render/world/shaped_ground.hpp"
#include "shaders/shared/world.h"

namespace shamble::render {
namespace {

/// The picture, a screenshot, and the window's own buffers.
constexpr std::size_t bytes_a_shown_pixel = 18;
/// The G-buffer 24, radiance and bloom 9, two pictures 8, the x-ray 4, traced quads and lists of tiles 5.
constexpr std::size_t bytes_a_drawn_pixel = 50;
/// Sprites, blood pools, props, lights and the HUD.
constexpr std::size_t drawing_bytes_at_any_size = 13 * mebibyte;
/// The lists of those that are ranked, and the bodies of heaps.
constexpr std::size_t ranked_list_bytes = 5 * mebibyte;
/// The lists have a word a character, and most of a byte for its run. Corpses add a sixteenth, and a list
/// grows by a quarter at a time. Where there are heaps, the corpses are copied.
constexpr std::size_t list_bytes_a_zombie = 9;
/// Of those, the words of characters and corpses, which are one storage buffer.
constexpr std::size_t tier_list_bytes_a_zombie = 5;

std::size_t bytes_of_world(const Terrain& terrain) {
    // A wall has at most a side, and a share of a roof, wherever its height changes.
    std::size_t faces = 2 * static_cast<std::size_t>(terrain.cells.x + terrain.cells.y);
    const auto row = static_cast<std::size_t>(terrain.cells.x);
    for (std::size_t cell = row; cell < terrain.cell_count(); ++cell) {
        const std::uint8_t top = terrain.values[cell].drawn_top();
        faces += (top != terrain.values[cell - 1].drawn_top() ? 2 : 0) +
                 (top != terrain.values[cell - row].drawn_top() ? 2 : 0);
    }
    // The walls' heights, the marks and the ground map take four bytes a cell, and the clearance two a texel.
    const glm::ivec2 texels = glm::min(2.0F * terrain.size() + 1.0F, 4096.0F);
    return faces * sizeof(glsl::WallFace) + 4 * terrain.cell_count() + std::size_t{2} * texels.x * texels.y +
           WallShade::bytes_for(terrain.cells) + Crowding::bytes_for(terrain.size()) +
           Land::bytes_for(terrain.size()) + ShapedGround::bytes_for(terrain);
}

}  // namespace

gpu::Reservation reserve_for_drawing(const Terrain& terrain, glm::ivec2 size, const Quality& quality) {
    const auto pixels = static_cast<std::size_t>(size.x) * size.y;
    const auto drawn_pixels =
        static_cast<std::size_t>(static_cast<float>(pixels) * quality.resolution * quality.resolution);
    const auto shadow_texels =
        static_cast<std::size_t>(quality.shadow_pixels) * quality.shadow_pixels * 9 / 8;
    return {drawing_bytes_at_any_size + ranked_list_bytes + bytes_of_world(terrain) +
                bytes_a_shown_pixel * pixels + bytes_a_drawn_pixel * drawn_pixels +
                sizeof(std::uint32_t) * shadow_texels,
            list_bytes_a_zombie, tier_list_bytes_a_zombie};
}

gpu::Reservation reserve_for_drawing(const Terrain& terrain, glm::ivec2 size, CrowdDraw draw) {
    return reserve_for_drawing(terrain, size, Quality{.crowd = {.draw = draw}});
}

gpu::Reservation reserve_for_horde(CrowdDraw /*draw*/) {
    return {ranked_list_bytes, list_bytes_a_zombie, tier_list_bytes_a_zombie};
}

}  // namespace shamble::render
