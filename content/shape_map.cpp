#include "content/shape_map.hpp"

#include <algorithm>
#include <cmath>

#include "content/polygon.hpp"
#include "core/error.hpp"
#include "core/trace.hpp"

namespace shamble {
namespace {

static_assert(most_ground_points + ShapeMap::junction < 1U << 21U);

constexpr float most_shape_texels_a_side = 4096.0F;
constexpr float least_junction_sine = 0.35F;
constexpr float shortest_piece = 8.0F;  ///< texels of a line that are visited as one box

class ShapePainter {
public:
    ShapePainter(ShapeMap& map, std::span<const GroundShape> shapes)
        : map_(map), shapes_(shapes), reach_(ShapeMap::farthest_edge * map.cell_size) {}

    void paint_polygon(const GroundShape& shape) {
        scan_polygon(map_, shape.points, [&](int row, int begin, int end) {
            std::fill_n(map_.texels.data() + map_.index_of({begin, row}), end - begin,
                        ShapeMap::Texel{.surface = static_cast<std::uint32_t>(shape.kind)});
        });
        for (const auto& [from, to] : sides_of_polygon(shape.points)) {
            visit_near({from, to}, reach_,
                       [this](ShapeMap::Texel& texel, glm::vec2 /*point*/, float distance) {
                           texel.edge = std::min<unsigned>(texel.edge, steps_of(distance));
                       });
        }
    }

    void paint_line(const GroundShape& shape) {
        float start = 0.0F;
        for (std::size_t index = 1; index < shape.points.size(); ++index) {
            if (const Segment line{shape.points[index - 1], shape.points[index]}; line.from != line.to) {
                map_.strokes.push_back({line, start, static_cast<std::uint32_t>(&shape - shapes_.data())});
                shape.is_mark() ? paint_mark(shape) : paint_stroke(shape);
                start += glm::distance(line.from, line.to);
            }
        }
    }

    /// Where two shapes of one surface abut, each has left an edge that is none.
    void heal_seams() {
        const unsigned one_texel = steps_of(map_.cell_size);
        for (glm::ivec2 cell(0); cell.y < map_.cells.y; ++cell.y) {
            for (cell.x = 0; cell.x < map_.cells.x; ++cell.x) {
                ShapeMap::Texel& texel = map_.texels[map_.index_of(cell)];
                bool is_seam = texel.edge < one_texel;
                for (int neighbour = 0; is_seam && neighbour < 9; ++neighbour) {
                    const glm::ivec2 other = cell + glm::ivec2(neighbour % 3, neighbour / 3) - 1;
                    is_seam =
                        !map_.contains(other) || map_.texels[map_.index_of(other)].surface == texel.surface;
                }
                texel.edge = is_seam ? one_texel : texel.edge;
            }
        }
    }

private:
    unsigned steps_of(float metres) const {
        return static_cast<unsigned>(std::min(std::abs(metres) / reach_, 1.0F) * (2 * ShapeMap::edge_steps) +
                                     1.0F) /
               2;
    }

    /// Gives `visit` each texel within `reach` of a line, with its centre and distance; some more than once.
    template <typename Visit>
    void visit_near(const Segment& line, float reach, const Visit& visit) {
        const float piece = std::max(shortest_piece * map_.cell_size, 2.0F * reach);
        const int pieces = 1 + static_cast<int>(glm::distance(line.from, line.to) / piece);
        const glm::vec2 step = (line.to - line.from) / static_cast<float>(pieces);
        for (int index = 0; index < pieces; ++index) {
            const glm::vec2 from = line.from + static_cast<float>(index) * step;
            const glm::ivec2 first = glm::max(map_.cell_at(glm::min(from, from + step) - reach), 0);
            const glm::ivec2 last =
                glm::min(map_.cell_at(glm::max(from, from + step) + reach), map_.cells - 1);
            for (glm::ivec2 cell = first; cell.y <= last.y; ++cell.y) {
                for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
                    const glm::vec2 point = map_.centre_of(cell);
                    if (const float distance = line.distance_to(point); distance < reach) {
                        visit(map_.texels[map_.index_of(cell)], point, distance);
                    }
                }
            }
        }
    }

    std::uint32_t newest() const { return map_.strokes.size() - 1; }

    /// Which a texel follows, of the stroke that it has and the newest, on the same surface.
    std::uint32_t stroke_to_follow(std::uint32_t held, glm::vec2 point, float distance) const {
        if (held <= ShapeMap::junction) {
            return held == ShapeMap::junction ? held : newest();
        }
        const ShapeMap::Stroke& old = map_.strokes[held];
        const ShapeMap::Stroke& added = map_.strokes.back();
        if ((shapes_[old.shape].lanes > 0) != (shapes_[added.shape].lanes > 0)) {
            return shapes_[old.shape].lanes > 0 ? held : newest();
        }
        if (shapes_[old.shape].lanes > 0 && old.shape != added.shape &&
            std::abs(cross_of(old.line.way(), added.line.way())) > least_junction_sine) {
            return ShapeMap::junction;
        }
        return distance < old.line.distance_to(point) ? newest() : held;
    }

    void paint_stroke(const GroundShape& shape) {
        const float half_width = 0.5F * static_cast<float>(shape.width);
        visit_near(map_.strokes.back().line, half_width + reach_,
                   [&](ShapeMap::Texel& texel, glm::vec2 point, float distance) {
                       const unsigned edge = steps_of(half_width - distance);
                       if (distance > half_width) {
                           texel.edge =
                               texel.kind() == shape.kind ? texel.edge : std::min<unsigned>(texel.edge, edge);
                       } else if (texel.kind() != shape.kind) {
                           texel = {static_cast<std::uint32_t>(shape.kind), edge, newest()};
                       } else {
                           texel.edge = std::max<unsigned>(texel.edge, edge);
                           texel.stroke = stroke_to_follow(texel.stroke, point, distance);
                       }
                   });
    }

    void paint_mark(const GroundShape& shape) {
        visit_near(map_.strokes.back().line, 0.5F * static_cast<float>(shape.width) + 0.75F * map_.cell_size,
                   [&](ShapeMap::Texel& texel, glm::vec2 point, float distance) {
                       const ShapeMap::Stroke& old = map_.strokes[texel.stroke];
                       if (texel.stroke <= ShapeMap::junction || shapes_[old.shape].kind != shape.kind ||
                           distance < old.line.distance_to(point)) {
                           texel.stroke = newest();
                       }
                   });
    }

    ShapeMap& map_;
    std::span<const GroundShape> shapes_;
    float reach_;  ///< metres
};

/// About how many texels painting it visits.
double painting_work(const GroundShape& shape, const CellGrid& map) {
    constexpr double work_of_a_fill = 0.05;
    const double across = shape.width / map.cell_size + 2.0 * ShapeMap::farthest_edge;
    double work = 0.0;
    Rectangle bounds;
    for (std::size_t index = 0; index < shape.points.size(); ++index) {
        const glm::dvec2 before = shape.points[index > 0         ? index - 1
                                               : shape.is_line() ? 0
                                                                 : shape.points.size() - 1];
        work += (glm::distance(before, shape.points[index]) / map.cell_size + across) *
                (3.0 * across + shortest_piece);
        bounds.include(glm::clamp(glm::vec2(shape.points[index]), glm::vec2(0.0F), map.size()) /
                       map.cell_size);
    }
    return work +
           (shape.is_line() || bounds.empty() ? 0.0 : work_of_a_fill * bounds.size().x * bounds.size().y);
}

}  // namespace

CellGrid ShapeMap::grid_for(const CellGrid& level) {
    const float texel = std::ceil(std::max(level.size().x, level.size().y) / most_shape_texels_a_side);
    return {glm::ceil(level.size() / texel), texel};
}

ShapeMap::ShapeMap(const CellGrid& level, std::span<const GroundShape> shapes)
    : CellGrid(shapes.empty() ? CellGrid{{1, 1}} : grid_for(level)), texels(cell_count()) {
    const trace::Scope scope("shape map");
    ShapePainter painter(*this, shapes);
    for (const GroundShape& shape : shapes) {
        if (shape.is_line()) {
            painter.paint_line(shape);
        } else if (!shape.is_mark()) {
            painter.paint_polygon(shape);
        }
    }
    painter.heal_seams();
}

void check_ground_shapes(const CellGrid& level, std::span<const GroundShape> shapes) {
    constexpr double most_work = 1U << 31U;
    constexpr double farthest = 100'000.0;  // metres
    const auto is_near = [](glm::dvec2 point) {
        return std::abs(point.x) <= farthest && std::abs(point.y) <= farthest;
    };
    const CellGrid map = ShapeMap::grid_for(level);
    double work = 0.0;
    std::size_t points = 0;
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        const GroundShape& shape = shapes[index];
        if (!std::ranges::all_of(shape.points, is_near) ||
            !(shape.width >= 0.0 && shape.width <= widest_ground_line) ||
            shape.kind > GroundShape::Kind::shop || shape.lanes < 0 || shape.lanes > most_lanes) {
            throw InputError("ground_shapes[{}]: its kind, its width, its lanes or a point is out of range",
                             index);
        }
        points += shape.points.size();
        work += painting_work(shape, map);
        if (index >= most_ground_shapes || points > most_ground_points || work > most_work) {
            throw InputError(
                "ground_shapes[{}]: the shapes up to here are past a limit: {} shapes, {} points, or {:.0f} "
                "squares to paint",
                index, most_ground_shapes, most_ground_points, most_work);
        }
    }
}

}  // namespace shamble
