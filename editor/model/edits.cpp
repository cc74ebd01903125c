#include "editor/model/edits.hpp"

#include <algorithm>
#include <cmath>

#include "core/geometry.hpp"
#include "level/level_defaults.hpp"

namespace shamble::editor {
namespace {

/// For each of a box's handles, which side it moves on each axis: the low, neither or the high.
constexpr std::array<glm::ivec2, 8> box_handles{
    {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

template <int N>
glm::vec<N, double> tidy(glm::vec<N, double> point) {
    // Adding 0 turns -0 into 0.
    return glm::round(1000.0 * glm::clamp<N, double>(point, -largest_world_side, 2.0 * largest_world_side)) /
               1000.0 +
           0.0;
}

float tidy_heading(float degrees) {
    const double turned = std::round(100.0 * degrees);
    return static_cast<float>((turned - 36'000.0 * std::floor(turned / 36'000.0)) / 100.0);
}

/// Null for a thing that is no box.
template <typename Thing>
auto* box_in(Thing& thing) {
    if constexpr (requires { thing.box; }) {
        return &thing.box;
    } else if constexpr (std::is_same_v<std::remove_const_t<Thing>, GroundPatch>) {
        return &thing.area;
    } else if constexpr (std::is_same_v<std::remove_const_t<Thing>, Rectangle>) {
        return &thing;
    } else {
        return static_cast<Rectangle*>(nullptr);
    }
}

std::optional<Rectangle> box_of(const Plan& plan, PartRef part) {
    return visit_part(plan, part, [&]<typename Thing>(const Thing& thing) -> std::optional<Rectangle> {
        if constexpr (std::is_same_v<Thing, WallShape>) {
            if (thing.kind == WallShape::Kind::box) {
                return footprint_of(plan, part).bounds();
            }
        }
        const Rectangle* const box = box_in(thing);
        return box != nullptr ? std::optional(*box) : std::nullopt;
    });
}

using PointMap = std::function<glm::dvec2(glm::dvec2)>;

template <typename Thing>
void move_points(Thing& thing, const PointMap& motion) {
    if constexpr (std::is_same_v<Thing, glm::vec2>) {
        thing = tidy(motion(thing));
    } else if constexpr (requires { thing.points; }) {
        for (glm::dvec2& point : thing.points) {
            point = tidy(motion(point));
        }
    } else if constexpr (requires { thing.position; }) {
        const glm::vec2 moved = tidy(motion(glm::vec2(thing.position)));
        thing.position.x = moved.x;
        thing.position.y = moved.y;
    } else if (Rectangle* const box = box_in(thing)) {
        Rectangle moved;
        moved.include(motion(box->low));
        moved.include(motion(box->high));
        *box = storable(moved);
    }
}

glm::vec2 pivot_of(const Plan& plan, const Selection& parts, const Snap& snap) {
    const auto own_position = [](const auto& thing) -> std::optional<glm::vec2> {
        if constexpr (requires { thing.position; }) {
            return glm::vec2(thing.position);
        }
        return std::nullopt;
    };
    const auto own = parts.size() == 1 ? visit_part(plan, *parts.begin(), own_position) : std::nullopt;
    return own ? *own : snap.place(bounds_of(plan, parts).centre());
}

Rectangle with_sides_at(Rectangle box, glm::ivec2 sides, glm::vec2 to) {
    for (int axis = 0; axis < 2; ++axis) {
        if (sides[axis] != 0) {
            (sides[axis] < 0 ? box.low : box.high)[axis] = to[axis];
        }
    }
    return storable(Rectangle{glm::min(box.low, box.high), glm::max(box.low, box.high)});
}

}  // namespace

glm::vec2 Snap::place(glm::vec2 point) const {
    const double step = metres > 0.0F ? metres : 0.01;
    return tidy(glm::round(glm::dvec2(point) / step) * step);
}

float Snap::heading(glm::vec2 from, glm::vec2 to) const {
    const float step = std::max(degrees, 1.0F);
    return tidy_heading(step * std::round(glm::degrees(angle_of(to - from)) / step));
}

glm::vec3 storable(glm::vec3 point) {
    return tidy(glm::dvec3(point));
}

Rectangle storable(const Rectangle& box) {
    const glm::dvec2 low = glm::min(tidy(glm::dvec2(box.low)), 2.0 * largest_world_side - smallest_box);
    return {low, tidy(glm::max(glm::dvec2(box.high), low + double{smallest_box}))};
}

void move_parts(Plan& plan, const Selection& parts, glm::vec3 by) {
    const PointMap motion = [by](glm::dvec2 point) { return point + glm::dvec2(by); };
    for (const PartRef part : parts) {
        visit_part(plan, part, [&](auto& thing) {
            move_points(thing, motion);
            if constexpr (requires { thing.position.z; }) {
                thing.position = storable(thing.position + glm::vec3(0.0F, 0.0F, by.z));
            }
        });
    }
}

bool turn_freely(const Plan& plan, const Selection& parts) {
    return std::ranges::none_of(
        parts, [&](PartRef part) { return part.kind == PartKind::door || box_of(plan, part); });
}

void turn_parts(Plan& plan, const Selection& parts, float degrees, const Snap& snap) {
    if (!turn_freely(plan, parts)) {
        degrees = std::copysign(90.0F * std::ceil(std::abs(degrees) / 90.0F), degrees);
    }
    const glm::dvec2 pivot = pivot_of(plan, parts, snap);
    const glm::dvec2 direction = direction_of_degrees(degrees);
    const PointMap motion = [&](glm::dvec2 point) { return pivot + turned_by(point - pivot, direction); };
    for (const PartRef part : parts) {
        visit_part(plan, part, [&](auto& thing) {
            move_points(thing, motion);
            if constexpr (requires { thing.heading; }) {
                thing.heading = tidy_heading(thing.heading + degrees);
            } else if constexpr (requires { thing.ramp; }) {
                if (thing.ramp) {
                    thing.ramp->heading = tidy_heading(thing.ramp->heading + degrees);
                }
            } else if constexpr (requires { thing.direction; }) {
                thing.direction =
                    glm::vec3(turned_by(glm::dvec2(thing.direction), direction), thing.direction.z);
            }
        });
    }
}

std::vector<DragHandle> handles_of(const Plan& plan, PartRef part, const ModelBounds& models) {
    std::vector<DragHandle> handles;
    if (const std::optional<Rectangle> box = box_of(plan, part)) {
        for (const glm::ivec2 sides : box_handles) {
            handles.push_back({box->centre() + 0.5F * glm::vec2(sides) * box->size()});
        }
        return handles;
    }
    const PartFootprint footprint = footprint_of(plan, part, models);
    visit_part(plan, part, [&](const auto& thing) {
        if constexpr (requires { thing.points; }) {
            for (const glm::dvec2 point : thing.points) {
                handles.push_back({point});
            }
        } else if constexpr (requires { thing.heading; }) {
            const glm::vec2 position(thing.position);
            const glm::vec2 facing = direction_of_degrees(thing.heading);
            float front = 0.0F;
            for (const glm::vec2 point : footprint.points) {
                front = std::max(front, glm::dot(point - position, facing) + footprint.radius);
            }
            handles.push_back({position + (front + 0.8F) * facing, true});
        }
    });
    return handles;
}

void drag_handle(Plan& plan, PartRef part, std::size_t handle, glm::vec2 to, const Snap& snap) {
    std::optional<Rectangle> box = box_of(plan, part);
    if (box) {
        box = with_sides_at(*box, box_handles.at(handle), snap.place(to));
    }
    visit_part(plan, part, [&](auto& thing) {
        if constexpr (requires { thing.points; }) {
            if (box) {
                thing.points = {tidy(glm::dvec2(box->low)), tidy(glm::dvec2(box->high))};
            } else {
                thing.points.at(handle) = tidy(glm::dvec2(snap.place(to)));
            }
        } else if constexpr (requires { thing.heading; }) {
            thing.heading =
                (part.kind == PartKind::door ? Snap{.degrees = 90.0F} : snap).heading(thing.position, to);
        } else if (Rectangle* const own = box_in(thing); own != nullptr && box) {
            *own = *box;
        }
    });
}

void erase_parts(Plan& plan, const Selection& parts) {
    for (const PartKind kind : all_kinds) {
        const auto erase = [&](auto&& list) {
            if constexpr (requires { list.begin(); }) {
                std::erase_if(list, [&](const auto& thing) {
                    return parts.contains({kind, static_cast<std::size_t>(&thing - list.data())});
                });
            } else if (parts.contains({kind})) {
                list.clear();
            }
        };
        visit_lists(kind, erase, plan);
    }
}

void swap_parts(Plan& plan, PartRef one, PartRef other) {
    visit_lists(
        one.kind, [&](auto&& list) { std::swap(list[one.index], list[other.index]); }, plan);
}

void resize_plan(Plan& plan, glm::vec2 metres) {
    Level sized = open_level(glm::round(metres / plan.cell_size), plan.cell_size, "the new size");
    if (!plan.grid.empty()) {
        const glm::ivec2 kept = glm::min(sized.cells, plan.cells);
        for (int row = 0; row < kept.y; ++row) {
            std::copy_n(&plan.grid[static_cast<std::size_t>(row) * plan.cells.x], kept.x,
                        &sized.walls[sized.index_of({0, row})]);
        }
        plan.grid = std::move(sized.walls);
    }
    plan.cells = sized.cells;
}

}  // namespace shamble::editor
