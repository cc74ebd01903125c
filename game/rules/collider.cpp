#include "game/rules/collider.hpp"

#include <algorithm>
#include <limits>

#include "game/rules/heading.hpp"
#include "level/prop_cell.hpp"

namespace shamble::rules {
namespace {

/// Metres of overlap that count as touching. It is above a float's step in the largest world.
constexpr float contact_slack = 0.002F;
constexpr int pushes_a_step = 4;
constexpr float prop_square = 8.0F;  ///< metres a side of the grid of props
constexpr float stair_height = highest_stair * wall_height_step;

float metres_of(int steps) {
    return wall_height_step * static_cast<float>(steps);
}

glm::ivec2 square_at(glm::vec2 point, glm::ivec2 squares) {
    return {glm::clamp(point / prop_square, glm::vec2(0.0F), glm::vec2(squares - 1))};
}

/// The point itself if it is within the prop's outline.
glm::vec2 closest_on(const Prop& prop, glm::vec2 point) {
    const glm::vec2 offset = point - glm::vec2(prop.position);
    const glm::vec2 half = prop.shape.half_size * prop.scale;
    if (prop.shape.kind == PropShape::Kind::disc) {
        return point - unit(offset) * std::max(glm::length(offset) - half.x, 0.0F);
    }
    const glm::vec2 along = prop.facing();
    const glm::vec2 local(glm::dot(offset, along), glm::dot(offset, left_of(along)));
    const glm::vec2 outside = local - glm::clamp(local, -half, half);
    return point - outside.x * along - outside.y * left_of(along);
}

bool prop_holds(const Prop& prop, glm::vec3 point) {
    const float height = point.z - prop.position.z;
    return height >= 0.0F && height <= prop.shape.height * prop.scale &&
           closest_on(prop, point) == glm::vec2(point);
}

}  // namespace

Collider::Collider(Level level, bool props_block_sight)
    : level_(std::move(level)),
      terrain_(level_.terrain(props_block_sight)),
      has_floors_(std::ranges::any_of(level_.traits, [](const CellTraits& cell) { return cell.floor > 0; })),
      squares_(glm::ivec2(level_.size() / prop_square) + 1),
      props_by_square_(static_cast<std::size_t>(squares_.x) * squares_.y) {
    for (std::uint32_t index = 0; index < level_.props.size(); ++index) {
        const Prop& prop = level_.props[index];
        const float reach = glm::length(prop.shape.half_size) * prop.scale;
        const glm::ivec2 first = square_at(glm::vec2(prop.position) - reach, squares_);
        const glm::ivec2 last = square_at(glm::vec2(prop.position) + reach, squares_);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                props_by_square_[y * squares_.x + x].push_back(index);
            }
        }
    }
}

template <typename Visit>
void Collider::for_props_near(glm::vec2 centre, float radius, const Visit& visit) const {
    const glm::ivec2 first = square_at(centre - radius, squares_);
    const glm::ivec2 last = square_at(centre + radius, squares_);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            for (const std::uint32_t index : props_by_square_[y * squares_.x + x]) {
                if (level_.props[index].shape.kind != PropShape::Kind::none) {
                    visit(level_.props[index]);
                }
            }
        }
    }
}

std::vector<CellChange> Collider::remove_prop(std::size_t prop) {
    Prop& removed = level_.props.at(prop);
    const std::vector<glm::ivec2> freed = level_.cells_under(removed);
    removed.shape.kind = PropShape::Kind::none;
    // A thin shape closes cells whose centres are up to a cell from it.
    const float reach = glm::length(removed.shape.half_size) * removed.scale + 3.0F * terrain_.cell_size;
    std::vector<CellChange> changes;
    for (const glm::ivec2 cell : freed) {
        if (const Cell now = terrain_.at(cell); built_wall(now) == 0 && !now.is_water()) {
            changes.push_back({.first_cell = cell, .value = {.floor = now.floor}});
        }
    }
    for_props_near(removed.position, reach, [&](const Prop& other) {
        for (const glm::ivec2 cell : level_.cells_under(other)) {
            if (const auto shared = std::ranges::find(changes, cell, &CellChange::first_cell);
                shared != changes.end()) {
                // Only in a besieged terrain has a prop's cell a height.
                const Cell now = terrain_.at(cell);
                shared->value = now.hidden ? besieged_cell(other, shared->value) : now;
            }
        }
    });
    std::erase_if(
        changes, [this](const CellChange& change) { return change.value == terrain_.at(change.first_cell); });
    return changes;
}

bool Collider::in_prop(glm::vec3 point) const {
    bool inside = false;
    for_props_near(point, 0.0F, [&](const Prop& prop) { inside = inside || prop_holds(prop, point); });
    return inside;
}

float Collider::floor_at(glm::vec2 point) const {
    return has_floors_ ? metres_of(terrain_.at(terrain_.cell_at(point)).floor) : 0.0F;
}

glm::vec3 Collider::foothold(glm::vec3 feet, float radius) const {
    const glm::vec2 centre(feet);
    const glm::ivec2 first = terrain_.cell_at(centre - radius);
    const glm::ivec2 last = terrain_.cell_at(centre + radius);
    const float inset = 0.1F * terrain_.cell_size;
    glm::vec3 highest = standing_at(centre);
    for (int y = first.y; has_floors_ && y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const float floor = metres_of(terrain_.at({x, y}).floor);
            const Rectangle cell{glm::vec2(x, y) * terrain_.cell_size,
                                 glm::vec2(x + 1, y + 1) * terrain_.cell_size};
            if (floor > highest.z && floor <= feet.z + stair_height &&
                glm::distance(centre, cell.nearest_to(centre)) < radius - contact_slack) {
                highest = {glm::clamp(centre, cell.low + inset, cell.high - inset), floor};
            }
        }
    }
    return highest.z > floor_at(centre) + stair_height ? highest : glm::vec3(centre, highest.z);
}

std::optional<glm::vec2> Collider::deepest_push(glm::vec3 feet, float radius) const {
    const glm::vec2 centre(feet);
    // Taking only the nearest contact keeps a disc from catching on the seams of a flat wall.
    std::optional<glm::vec2> push;
    float nearest = radius - contact_slack;
    const auto consider = [&](glm::vec2 closest) {
        if (const float distance = glm::distance(centre, closest); distance < nearest) {
            nearest = distance;
            push = unit(centre - closest) * (radius - distance);
        }
    };
    const glm::ivec2 first = terrain_.cell_at(centre - radius);
    const glm::ivec2 last = terrain_.cell_at(centre + radius);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (const Cell cell = terrain_.at({x, y});
                built_wall(cell) != 0 || cell.is_water() || metres_of(cell.floor) > feet.z + stair_height) {
                const glm::vec2 corner = glm::vec2(x, y) * terrain_.cell_size;
                consider(glm::clamp(centre, corner, corner + terrain_.cell_size));
            }
        }
    }
    for_props_near(centre, radius, [&](const Prop& prop) {
        if (feet.z == 0.0F || feet.z < prop.position.z + prop.scale * prop.shape.height) {
            consider(closest_on(prop, centre));
        }
    });
    return push;
}

glm::vec2 Collider::slide_from(glm::vec3 feet, glm::vec2 move, float radius) const {
    const int steps = 1 + static_cast<int>(glm::length(move) / (0.5F * radius));
    feet.z = std::max(feet.z, footing(feet, radius));
    for (int step = 0; step < steps; ++step) {
        glm::vec2 tried = glm::vec2(feet) + move / static_cast<float>(steps);
        std::optional<glm::vec2> push = deepest_push({tried, feet.z}, radius);
        for (int round = 0; push && round < pushes_a_step; ++round) {
            tried += *push;
            push = deepest_push({tried, feet.z}, radius);
        }
        // A body that starts in too tight a place may still work its way out.
        if ((!push || deepest_push(feet, radius)) && clear_at_height(feet, tried, feet.z)) {
            feet = {tried, footing({tried, feet.z}, radius)};
        }
    }
    return feet;
}

// Amanatides and Woo, "A fast voxel traversal algorithm for ray tracing" (1987).
template <typename Meet>
float Collider::trace(glm::vec2 origin, glm::vec2 direction, float range, const Meet& meet) const {
    glm::ivec2 cell = terrain_.cell_at(origin);
    const auto leaves_at = [&](int axis) {
        const float side =
            static_cast<float>(cell[axis] + (direction[axis] > 0.0F ? 1 : 0)) * terrain_.cell_size;
        return direction[axis] == 0.0F ? std::numeric_limits<float>::max()
                                       : (side - origin[axis]) / direction[axis];
    };
    for (float entry = 0.0F; entry < range;) {
        const int axis = leaves_at(0) < leaves_at(1) ? 0 : 1;
        const float exit = std::min(leaves_at(axis), range);
        if (!terrain_.contains(cell)) {
            return entry;
        }
        if (const std::optional<float> met = meet(terrain_.at(cell), entry, exit)) {
            return *met;
        }
        cell[axis] += direction[axis] > 0.0F ? 1 : -1;
        entry = std::max(entry, exit);
    }
    return range;
}

float Collider::wall_distance(glm::vec3 origin, glm::vec3 direction, float range) const {
    return trace(origin, direction, range, [&](Cell cell, float entry, float exit) -> std::optional<float> {
        const float top = metres_of(cell.floor + built_wall(cell));
        if (top == 0.0F || origin.z + direction.z * (direction.z < 0.0F ? exit : entry) >= top) {
            return std::nullopt;
        }
        const bool onto_floor = built_wall(cell) == 0 && direction.z < 0.0F;
        return onto_floor ? std::max(entry, (top - origin.z) / direction.z) : entry;
    });
}

float Collider::view_distance(glm::vec3 origin, glm::vec3 direction, float range) const {
    constexpr float narrowest_screen = 0.4F;  // metres from the middle to the side
    constexpr float stride = 0.2F;
    float distance = wall_distance(origin, direction, range);
    for (int step = 0; static_cast<float>(step) * stride < distance; ++step) {
        const glm::vec3 point = origin + static_cast<float>(step) * stride * direction;
        for_props_near(point, 0.0F, [&](const Prop& prop) {
            const float width = std::max(prop.shape.half_size.x, prop.shape.half_size.y) * prop.scale;
            distance = width > narrowest_screen && prop_holds(prop, point) ? static_cast<float>(step) * stride
                                                                           : distance;
        });
    }
    return distance;
}

bool Collider::clear_at_height(glm::vec2 from, glm::vec2 to, float feet) const {
    const float distance = glm::distance(from, to);
    return trace(from, unit(to - from), distance, [feet](Cell cell, float entry, float /*exit*/) {
               const bool stops = built_wall(cell) != 0 || metres_of(cell.floor) > feet + stair_height;
               return stops ? std::optional(entry) : std::nullopt;
           }) >= distance;
}

bool Collider::clear_between(glm::vec2 from, glm::vec2 to) const {
    return clear_at_height(from, to, std::max(floor_at(from), floor_at(to)));
}

}  // namespace shamble::rules
