#include "level/level.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/geometry.hpp"
#include "level/prop_cell.hpp"
#include "level/story/doorway.hpp"

namespace shamble {
namespace {

constexpr std::uint8_t door_steps = 12;

}  // namespace

SharedStory::SharedStory(Story story) : story_(std::make_shared<const Story>(std::move(story))) {}

const Story& SharedStory::operator*() const {
    static const Story none;
    return story_ ? *story_ : none;
}

bool SharedStory::operator==(const SharedStory& other) const {
    return **this == *other;
}

Terrain Level::terrain(bool props_block_sight) const {
    Terrain terrain{grid(), {}, outlines, {}, ground, player_start, ground_shapes};
    terrain.CellGrid::check(walls.size());
    const Cell closed{.blocks_walking = true, .blocks_sight = props_block_sight};
    terrain.values.resize(walls.size());
    std::ranges::transform(walls, terrain.values.begin(), [closed](std::uint8_t steps) {
        return steps == 0 ? Cell() : steps == under_prop ? closed : Cell::wall_of(steps);
    });
    if (!traits.empty()) {
        terrain.CellGrid::check(traits.size());
    }
    for (std::size_t index = 0; index < traits.size(); ++index) {
        Cell& cell = terrain.values[index];
        cell.floor = traits[index].floor;
        cell.wall -= std::min(cell.wall, cell.floor);
        if (traits[index].water) {
            cell = Cell::water();
        } else if (walls[index] != under_prop) {
            cell.climbable = traits[index].climbable;
            cell.strength = traits[index].strength;
        }
    }
    for (const Door& door : story->doors) {
        terrain.gaps.push_back(Doorway(door, grid()));
    }
    return terrain;
}

float Level::floor_at(glm::vec2 point) const {
    const bool inside = point.x >= 0 && point.y >= 0 && point.x <= size().x && point.y <= size().y;
    return inside ? wall_height_step * static_cast<float>(traits_at(cell_at(point)).floor) : 0.0F;
}

std::vector<glm::ivec2> Level::cells_under(const Prop& prop) const {
    std::vector<glm::ivec2> under;
    if (prop.blocks_crowd && prop.shape.kind != PropShape::Kind::none) {
        const glm::vec2 middle(prop.position);
        const glm::vec2 along = prop.facing();
        const glm::vec2 across = left_of(along);
        // A shape thinner than a cell would slip between the centres, or leak where it lies aslant.
        const float least = 0.5F * cell_size * (std::abs(along.x) + std::abs(along.y));
        const glm::vec2 half = glm::max(prop.scale * prop.shape.half_size, least);
        const glm::vec2 reach = half.x * glm::abs(along) + half.y * glm::abs(across);
        const glm::ivec2 first = glm::max(cell_at(middle - reach), 0);
        const glm::ivec2 last = glm::min(cell_at(middle + reach), cells - 1);
        for (glm::ivec2 cell = first; cell.y <= last.y; ++cell.y) {
            for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
                const glm::vec2 offset = centre_of(cell) - middle;
                const glm::vec2 share = glm::vec2(glm::dot(offset, along), glm::dot(offset, across)) / half;
                const bool covered = prop.shape.kind == PropShape::Kind::disc
                                         ? glm::dot(share, share) <= 1.0F
                                         : std::max(std::abs(share.x), std::abs(share.y)) <= 1.0F;
                if (covered) {
                    under.push_back(cell);
                }
            }
        }
    }
    return under;
}

void Level::add_prop(Prop prop) {
    if (const float floor = floor_at(prop.position); floor > 0.0F) {
        prop.position.z = std::max(prop.position.z, floor);
    }
    for (const glm::ivec2 cell : cells_under(prop)) {
        if (!is_wall(cell)) {
            walls[index_of(cell)] = under_prop;
        }
    }
    props.push_back(std::move(prop));
}

std::optional<std::string> Level::why_not_open(glm::vec2 point) const {
    const bool near_level = point.x >= 0 && point.y >= 0 && point.x <= size().x && point.y <= size().y;
    if (!near_level || !contains(cell_at(point))) {
        return fmt::format("({}, {}) is outside the level, which is {:g} by {:g} m", point.x, point.y,
                           size().x, size().y);
    }
    if (is_wall(cell_at(point))) {
        return fmt::format("({}, {}) is in {}", point.x, point.y,
                           is_built(cell_at(point))   ? "a wall"
                           : is_water(cell_at(point)) ? "water"
                                                      : "a prop");
    }
    return std::nullopt;
}

Terrain besieged_terrain(const Level& level) {
    Terrain terrain = level.terrain();
    for (std::size_t index = 0; index < terrain.values.size(); ++index) {
        Cell& cell = terrain.values[index];
        const bool sheer = !level.traits.empty() && level.traits[index].sheer;
        if (cell.top() > 0 && cell.top() <= low_wall && level.walls[index] != under_prop && !sheer) {
            cell.climbable = true;
        }
    }
    for (const Prop& prop : level.props) {
        for (const glm::ivec2 place : level.cells_under(prop)) {
            if (const std::size_t index = level.index_of(place);
                level.walls[index] == under_prop && !level.is_water(place)) {
                terrain.values[index] = besieged_cell(prop, terrain.values[index]);
            }
        }
    }
    for (const Door& door : level.story->doors) {
        if (!door.open) {
            const Doorway doorway(door, level.grid());
            terrain.apply({doorway.first_cell, doorway.cells, shut_door_cell(level, door, true)});
        }
    }
    return terrain;
}

Cell shut_door_cell(const Level& level, const Door& door, bool besieged) {
    return {.floor = level.traits_at(Doorway(door, level.grid()).first_cell).floor,
            .wall = door_steps,
            .blocks_walking = true,
            .blocks_sight = true,
            .hidden = true,
            .strength = strength_code(door.strength.value_or(besieged ? Door::usual_strength : 0.0F))};
}

}  // namespace shamble
