#include "editor/model/picking.hpp"

#include <algorithm>
#include <cmath>

namespace shamble::editor {
namespace {

constexpr float line_reach = 4.0F;  ///< pixels
constexpr float badge_reach = 11.0F;

bool encloses(const PartFootprint& footprint, glm::vec2 point) {
    bool inside = false;
    glm::vec2 last = footprint.points.back();
    for (const glm::vec2 next : footprint.points) {
        if ((last.y > point.y) != (next.y > point.y) &&
            (cross_of(next - last, point - last) > 0.0F) == (next.y > last.y)) {
            inside = !inside;
        }
        last = next;
    }
    return inside && footprint.closed;
}

bool touches_side(const PartFootprint& footprint, const PickRay& ray, float reach) {
    const glm::vec2 high = ray.at_height(footprint.top + reach);
    const glm::vec2 low = ray.at_height(footprint.bottom - reach);
    glm::vec2 last = footprint.closed ? footprint.points.back() : footprint.points.front();
    return std::ranges::any_of(footprint.points, [&](glm::vec2 next) {
        return Segment{high, low}.gap_to({std::exchange(last, next), next}) <= footprint.radius + reach;
    });
}

/// Spares a city's thousands of props the exact test.
bool far_from_prop(const Prop& prop, const PickRay& ray, float largest_model, const FloorHeights& floors) {
    const float reach = prop.scale * largest_model + line_reach * ray.pixel;
    const glm::vec3 base(glm::vec2(prop.position),
                         std::max(prop.position.z, floors ? floors(prop.position) : 0.0F));
    return glm::length(glm::cross(base - ray.eye, ray.direction)) > reach;
}

/// A door in the nearest of the cells that are `solid`, whose wall is followed for `run` metres each way.
std::optional<Door> door_in(const Level& level, glm::vec2 point, float run,
                            const std::function<bool(glm::ivec2)>& solid) {
    const int reach = static_cast<int>(std::ceil(0.6F * Door::width / level.cell_size));
    const glm::ivec2 middle = level.cell_at(point);
    std::optional<glm::ivec2> nearest;
    for (glm::ivec2 cell = middle - reach; cell.y <= middle.y + reach; ++cell.y) {
        for (cell.x = middle.x - reach; cell.x <= middle.x + reach; ++cell.x) {
            if (level.contains(cell) && solid(cell) &&
                (!nearest || glm::distance(level.centre_of(cell), point) <
                                 glm::distance(level.centre_of(*nearest), point))) {
                nearest = cell;
            }
        }
    }
    if (!nearest) {
        return std::nullopt;
    }
    const auto solid_along = [&, from = *nearest,
                              most = static_cast<int>(std::ceil(run / level.cell_size))](glm::ivec2 step) {
        int count = 0;
        for (int offset = -most; offset <= most; ++offset) {
            count += solid(from + offset * step) ? 1 : 0;
        }
        return count;
    };
    const bool runs_east = solid_along({1, 0}) >= solid_along({0, 1});
    const int across = runs_east ? 1 : 0;
    Door door{.position = glm::round(point / level.cell_size) * level.cell_size,
              .heading = runs_east ? 90.0F : 0.0F};
    // On the cell's upper edge, where the line of a wall that takes it is drawn.
    door.position[across] = static_cast<float>((*nearest)[across] + 1) * level.cell_size;
    return door;
}

}  // namespace

std::optional<PickHit> pick(const Plan& plan, const PickRay& ray, const ModelBounds& models,
                            PartKinds ignored, const FloorHeights& floors) {
    float largest_model = 2.0F;
    for (const auto& [name, box] : models) {
        largest_model = std::max(largest_model, glm::length(glm::max(-box.low, box.high)));
    }
    std::optional<PickHit> best;
    std::pair<bool, float> best_rank;
    for (const PartKind kind : placed_kinds) {
        const std::size_t count = ignored[static_cast<std::size_t>(kind)] ? 0 : count_of(plan, kind);
        for (PartRef part{kind}; part.index < count; ++part.index) {
            if (kind == PartKind::prop && far_from_prop(plan.props[part.index], ray, largest_model, floors)) {
                continue;
            }
            const PartFootprint footprint = standing_footprint_of(plan, part, models, floors);
            const bool is_badge = footprint.points.size() == 1;
            const float reach = (is_badge ? badge_reach : line_reach) * ray.pixel +
                                (kind == PartKind::room ? 0.5F * plan.cell_size : 0.0F);
            const bool inside = encloses(footprint, ray.at_height(footprint.bottom));
            const bool touches = touches_side(footprint, ray, reach);
            // All else stands on a street, which is held only by its handles.
            const bool grips = (touches && kind != PartKind::ground_shape) ||
                               (inside && (kind == PartKind::prop || kind == PartKind::door));
            const glm::vec2 size = footprint.bounds().size();
            const std::pair rank(!grips, is_badge ? 0.0F : size.x * size.y);
            if ((touches || inside) && (!best || rank <= best_rank)) {
                best = {part, grips};
                best_rank = rank;
            }
        }
    }
    return best;
}

glm::vec2 ground_on(const PickRay& ray, const FloorHeights& floors) {
    for (int steps = 255; steps > 0; --steps) {
        const float height = wall_height_step * static_cast<float>(steps);
        if (height < ray.eye.z && floors(ray.at_height(height)) >= height) {
            return ray.at_height(height);
        }
    }
    return ray.at_height(0.0F);
}

Selection parts_within(const Plan& plan, const std::function<bool(glm::vec3)>& inside, PartKinds ignored) {
    const auto is_within = [&](PartRef part) {
        if (part.kind == PartKind::prop) {
            return inside(plan.props[part.index].position);
        }
        const PartFootprint footprint = footprint_of(plan, part);
        return std::ranges::all_of(footprint.points, [&](glm::vec2 point) {
            return inside({point, footprint.bottom});
        });
    };
    Selection found;
    for (const PartKind kind : placed_kinds) {
        const std::size_t count = ignored[static_cast<std::size_t>(kind)] ? 0 : count_of(plan, kind);
        for (PartRef part{kind}; part.index < count; ++part.index) {
            if (is_within(part)) {
                found.insert(found.end(), part);
            }
        }
    }
    return found;
}

std::optional<Door> door_in_wall(const Level& level, glm::vec2 point) {
    constexpr float thickest_rampart = 8.0F;  // metres
    const std::optional<Door> door =
        door_in(level, point, 0.6F * Door::width, [&level](glm::ivec2 cell) { return level.is_built(cell); });
    return door ? door : door_in(level, point, thickest_rampart, [&level](glm::ivec2 cell) {
        return level.traits_at(cell).floor > highest_stair;
    });
}

}  // namespace shamble::editor
