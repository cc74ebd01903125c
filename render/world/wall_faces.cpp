#include "render/world/wall_faces.hpp"

#include <algorithm>
#include <array>

#include "shaders/shared/zombie.h"

namespace shamble::render {
namespace {

constexpr int chunk_cells = 64;
constexpr int boundary_height = static_cast<int>(3.0F / wall_height_step);
constexpr std::array<glm::ivec2, 4> outwards{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

int height_at(const Level& level, glm::ivec2 cell) {
    if (level.contains(cell)) {
        return level.is_built(cell) ? level.walls[level.index_of(cell)] : 0;
    }
    const bool on_boundary =
        cell.x >= -1 && cell.y >= -1 && cell.x <= level.cells.x && cell.y <= level.cells.y;
    return on_boundary ? boundary_height : 0;
}

/// The bottom and top of a cell's face, packed; 0 where it has none.
std::uint32_t face_heights(const Level& level, glm::ivec2 cell, std::uint32_t facing) {
    const int top = height_at(level, cell);
    const int bottom = top == 0 || facing == glsl::face_roof ? 0 : height_at(level, cell + outwards[facing]);
    return top > bottom ? glsl::pack_halves(bottom, top) : 0;
}

/// Greedy meshing: each rectangle grows east and then north for as long as the faces are alike.
void add_faces(const Level& level, glm::ivec2 origin, std::uint32_t facing,
               std::vector<glsl::WallFace>& faces) {
    std::array<std::array<std::uint32_t, chunk_cells>, chunk_cells> rows{};
    for (int y = 0; y < chunk_cells; ++y) {
        for (int x = 0; x < chunk_cells; ++x) {
            rows[y][x] = face_heights(level, origin + glm::ivec2(x, y), facing);
        }
    }
    for (int y = 0; y < chunk_cells; ++y) {
        for (int x = 0; x < chunk_cells; ++x) {
            const std::uint32_t heights = rows[y][x];
            if (heights == 0) {
                continue;
            }
            const auto alike = [heights](std::uint32_t other) { return other == heights; };
            const auto width =
                std::find_if_not(rows[y].begin() + x, rows[y].end(), alike) - rows[y].begin() - x;
            int end = y;
            for (; end < chunk_cells && std::all_of(&rows[end][x], &rows[end][x] + width, alike); ++end) {
                std::fill_n(&rows[end][x], width, 0);
            }
            faces.push_back({.corner = glsl::pack_halves(origin.x + x + 1, origin.y + y + 1),
                             .cells = glsl::pack_halves(static_cast<int>(width), end - y),
                             .heights = heights,
                             .facing = facing});
        }
    }
}

/// Most of a large open level has no wall, and is passed over at the speed of memory.
bool may_hold_wall(const Level& level, glm::ivec2 origin) {
    if (!level.contains(origin) || !level.contains(origin + chunk_cells - 1)) {
        return true;
    }
    for (int y = 0; y < chunk_cells; ++y) {
        const std::uint8_t* row = &level.walls[level.index_of(origin + glm::ivec2(0, y))];
        if (std::any_of(row, row + chunk_cells, [](std::uint8_t height) { return height != 0; })) {
            return true;
        }
    }
    return false;
}

}  // namespace

WallFaces wall_faces_of(const Level& level) {
    WallFaces walls;
    for (glm::ivec2 origin(-1); origin.y <= level.cells.y; origin.y += chunk_cells) {
        for (origin.x = -1; origin.x <= level.cells.x; origin.x += chunk_cells) {
            if (!may_hold_wall(level, origin)) {
                continue;
            }
            const auto first = static_cast<int>(walls.faces.size());
            for (std::uint32_t facing = 0; facing <= glsl::face_roof; ++facing) {
                add_faces(level, origin, facing, walls.faces);
            }
            const Box bounds{{glm::vec2(origin) * level.cell_size, 0.0F},
                             {glm::vec2(origin + chunk_cells) * level.cell_size, 255 * wall_height_step}};
            walls.chunks.push_back({bounds, first, static_cast<int>(walls.faces.size()) - first});
        }
    }
    return walls;
}

}  // namespace shamble::render
