#include "render/world/wall_faces.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace shamble::render {
namespace {

constexpr int chunk_cells = 64;
constexpr auto ceiling_steps = static_cast<unsigned>(glsl::ceiling_height / wall_height_step);

/// What falls in one square of the level. The squares start at cell (-1, -1), in the wall round it.
struct ChunkContents {
    glm::ivec2 origin{0};
    std::vector<glsl::WallFace> faces;
    std::vector<glm::ivec2> bent_cells;  ///< with a corner that has moved
};

void add_roof(const Terrain& terrain, const Outlines& outlines, glm::ivec2 low, glm::ivec2 high,
              ChunkContents& chunk) {
    const std::uint8_t height = drawn_height(terrain, low);
    const auto at = [&](int x, int y) { return outlines.place_of({x, y}) * terrain.cell_size; };
    chunk.faces.push_back(
        {at(low.x, low.y), at(high.x, low.y), at(high.x, high.y), at(low.x, high.y), height, height});
}

/// Most of a large open level has no wall, and is passed over at the speed of memory.
bool may_hold_wall(const Terrain& terrain, glm::ivec2 origin) {
    if (!terrain.contains(origin) || !terrain.contains(origin + chunk_cells - 1)) {
        return true;
    }
    for (int y = 0; y < chunk_cells; ++y) {
        if (any_drawn({&terrain.values[terrain.index_of(origin + glm::ivec2(0, y))], chunk_cells})) {
            return true;
        }
    }
    return false;
}

/// Greedy meshing: each rectangle grows east and then north for as long as the heights are alike.
void add_roofs(const Terrain& terrain, const Outlines& outlines, ChunkContents& chunk) {
    std::array<std::array<std::uint8_t, chunk_cells>, chunk_cells> rows{};
    for (int y = 0; y < chunk_cells; ++y) {
        for (int x = 0; x < chunk_cells; ++x) {
            rows[y][x] = drawn_height(terrain, chunk.origin + glm::ivec2(x, y));
        }
    }
    for (const glm::ivec2 cell : chunk.bent_cells) {
        if (std::exchange(rows[cell.y - chunk.origin.y][cell.x - chunk.origin.x], 0) != 0) {
            add_roof(terrain, outlines, cell, cell + 1, chunk);
        }
    }
    for (int y = 0; y < chunk_cells; ++y) {
        for (int x = 0; x < chunk_cells; ++x) {
            if (rows[y][x] == 0) {
                continue;
            }
            const auto alike = [height = rows[y][x]](std::uint8_t other) { return other == height; };
            const auto width =
                std::find_if_not(rows[y].begin() + x, rows[y].end(), alike) - rows[y].begin() - x;
            int end = y;
            for (; end < chunk_cells && std::all_of(&rows[end][x], &rows[end][x] + width, alike); ++end) {
                std::fill_n(&rows[end][x], width, 0);
            }
            add_roof(terrain, outlines, chunk.origin + glm::ivec2(x, y),
                     chunk.origin + glm::ivec2(x + width, end), chunk);
        }
    }
}

/// Spans a gap in a wall, from the ceiling's height up. Its corners go anticlockwise, and every other side
/// from `first_side` is seen.
void add_lintel(const std::array<glm::vec2, 4>& corners, std::size_t first_side, std::uint8_t top,
                ChunkContents& chunk) {
    for (std::size_t side = first_side; side < corners.size(); side += 2) {
        const glm::vec2 to = corners[(side + 1) % corners.size()];
        chunk.faces.push_back({corners[side], to, to, corners[side], ceiling_steps, top});
    }
    chunk.faces.push_back({corners[0], corners[1], corners[2], corners[3], top, top});
    // Its underside is a step up, so that it can't fight with a ceiling for the same pixels.
    chunk.faces.push_back(
        {corners[3], corners[2], corners[1], corners[0], ceiling_steps + 1, ceiling_steps + 1});
}

/// Carries a building on over a piece of a covered street, wherever it stands on both sides.
void cover_passage(const Terrain& terrain, const Segment& line, float width, ChunkContents& chunk) {
    constexpr float stride = 0.25F;  // metres
    const float length = glm::distance(line.from, line.to);
    const glm::vec2 aside = 0.5F * width * left_of(line.way());
    const glm::vec2 into_wall = (0.5F * width + 0.75F * terrain.cell_size) * left_of(line.way());
    const auto top_at = [&](float along) {
        const glm::vec2 point = line.from + along * line.way();
        const auto height_at = [&terrain](glm::vec2 place) {
            return drawn_height(terrain, terrain.cell_at(place));
        };
        return along < length && height_at(point) == 0
                   ? std::min(height_at(point + into_wall), height_at(point - into_wall))
                   : std::uint8_t{0};
    };
    // A passage is drawn from one face of its building to the other, and cells only come near that.
    const auto point_at = [&](float along) {
        return line.from + line.way() * (along < terrain.cell_size            ? 0.0F
                                         : along > length - terrain.cell_size ? length
                                                                              : along);
    };
    float begin = 0.0F;
    for (int step = 1; begin < length; ++step) {
        const float end = std::min(static_cast<float>(step) * stride, length);
        if (const std::uint8_t top = top_at(begin); top != top_at(end) || end == length) {
            const glm::vec2 from = point_at(std::exchange(begin, end));
            if (const glm::vec2 to = point_at(end); top > ceiling_steps + 1 && from != to) {
                add_lintel({from - aside, to - aside, to + aside, from + aside}, 1, top, chunk);
            }
        }
    }
}

/// A door's frame reaches the ceiling. This carries a taller wall on over it, through all of its thickness.
void add_lintels(const Terrain& terrain, const WallGap& gap, ChunkContents& chunk) {
    constexpr float thickest_wall = 2.0F;  // metres
    const glm::ivec2 across = 1 - glm::abs(gap.through);
    const int deepest = static_cast<int>(thickest_wall / terrain.cell_size);
    for (const int way : {1, -1}) {
        for (int depth = way > 0 ? 0 : 1; depth <= deepest; ++depth) {
            const glm::ivec2 first = gap.first_cell + way * depth * gap.through;
            const std::uint8_t top = std::min(drawn_height(terrain, first - across),
                                              drawn_height(terrain, first + gap.cells * across));
            if (top == 0 || terrain.at(first).drawn_top() != 0) {
                break;
            }
            if (top > ceiling_steps) {
                const glm::vec2 low = glm::vec2(first) * terrain.cell_size;
                const glm::vec2 high = glm::vec2(first + gap.cells) * terrain.cell_size;
                add_lintel({low, {high.x, low.y}, high, {low.x, high.y}}, across.y, top, chunk);
            }
        }
    }
}

Box bounds_of_faces(const std::vector<glsl::WallFace>& faces) {
    Box bounds;
    for (const glsl::WallFace& face : faces) {
        for (const glm::vec2 corner : {face.first, face.second, face.third, face.fourth}) {
            bounds.include({corner, static_cast<float>(face.top) * wall_height_step});
        }
    }
    bounds.low.z = 0.0F;
    return bounds;
}

}  // namespace

WallFaces wall_faces_of(const Terrain& terrain, const Outlines& outlines) {
    const glm::ivec2 counts = (terrain.cells + 1) / chunk_cells + 1;
    std::vector<ChunkContents> chunks(static_cast<std::size_t>(counts.x) * counts.y);
    const auto chunk_at = [&](glm::ivec2 cell) -> ChunkContents& {
        const glm::ivec2 square = glm::clamp((cell + 1) / chunk_cells, glm::ivec2(0), counts - 1);
        return chunks[static_cast<std::size_t>(square.y) * counts.x + square.x];
    };
    for (const WallSide& side : outlines.sides()) {
        const float pieces =
            std::ceil(glm::distance(side.from, side.to) * terrain.cell_size / glsl::longest_face);
        const auto end_of = [&](int piece) {
            return side.from + (side.to - side.from) * static_cast<float>(piece) / pieces;
        };
        for (int piece = 0; piece < static_cast<int>(pieces); ++piece) {
            const glm::vec2 from = end_of(piece) * terrain.cell_size;
            const glm::vec2 to = end_of(piece + 1) * terrain.cell_size;
            chunk_at(end_of(piece)).faces.push_back({from, to, to, from, side.bottom, side.top});
        }
    }
    for (const auto& [corners, height] : outlines.slivers()) {
        const float size = terrain.cell_size;
        chunk_at(corners[0])
            .faces.push_back(
                {corners[0] * size, corners[1] * size, corners[2] * size, corners[3] * size, height, height});
    }
    for (const WallGap& gap : terrain.gaps) {
        add_lintels(terrain, gap, chunk_at(gap.first_cell));
    }
    for (const GroundShape& shape : terrain.ground_shapes) {
        for (std::size_t index = 1; shape.covered && index < shape.points.size(); ++index) {
            if (const Segment line{shape.points[index - 1], shape.points[index]}; line.from != line.to) {
                cover_passage(terrain, line, static_cast<float>(shape.width),
                              chunk_at(terrain.cell_at(line.from)));
            }
        }
    }
    for (const glm::ivec2 corner : outlines.moved_corners()) {
        for (const glm::ivec2 cell :
             {corner, corner - 1, corner - glm::ivec2(1, 0), corner - glm::ivec2(0, 1)}) {
            if (drawn_height(terrain, cell) != 0) {
                chunk_at(cell).bent_cells.push_back(cell);
            }
        }
    }

    WallFaces walls;
    for (int index = 0; index < counts.x * counts.y; ++index) {
        ChunkContents chunk = std::move(chunks[index]);
        chunk.origin = chunk_cells * glm::ivec2(index % counts.x, index / counts.x) - 1;
        if (may_hold_wall(terrain, chunk.origin)) {
            add_roofs(terrain, outlines, chunk);
        }
        if (!chunk.faces.empty()) {
            walls.chunks.push_back({bounds_of_faces(chunk.faces), static_cast<int>(walls.faces.size()),
                                    static_cast<int>(chunk.faces.size())});
            walls.faces.insert(walls.faces.end(), chunk.faces.begin(), chunk.faces.end());
        }
    }
    return walls;
}

}  // namespace shamble::render
