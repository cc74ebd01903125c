#pragma once

#include <optional>
#include <vector>

#include "level/level.hpp"

namespace shamble::rules {

/// A cell's wall, unless that only stands for a prop, whose own shape counts instead.
constexpr int built_wall(Cell cell) {
    return cell.hidden && !cell.blocks_sight ? 0 : cell.wall;
}

/// What stops a body, a bullet or a look: the terrain's walls and floors, and the shapes of the level's
/// props. A wall stops a body at any height. Where no height is given, a body stands on the floor under its
/// centre.
class Collider {
public:
    explicit Collider(Level level, bool props_block_sight = false);

    /// Its walls are as they were at the start.
    const Level& level() const { return level_; }
    const Terrain& terrain() const { return terrain_; }

    /// Whether any ground was raised at the start.
    bool has_floors() const { return has_floors_; }
    /// Metres above the street.
    float floor_at(glm::vec2 point) const;
    glm::vec3 standing_at(glm::vec2 point) const { return {point, floor_at(point)}; }
    /// The height at which a disc comes to rest: the highest floor under it that is at most a stair above it.
    float footing(glm::vec3 feet, float radius) const { return foothold(feet, radius).z; }
    /// Its centre at that height, or if the centre hangs over a ledge, a point of the floor that bears it.
    glm::vec3 foothold(glm::vec3 feet, float radius) const;

    /// Where a disc ends up that tries to move by `move`. It slides along what it meets, and passes
    /// through nothing however far it moves.
    glm::vec2 slide(glm::vec2 from, glm::vec2 move, float radius) const {
        return slide_from(standing_at(from), move, radius);
    }
    glm::vec2 slide_from(glm::vec3 feet, glm::vec2 move, float radius) const;

    /// Whether a disc there touches nothing.
    bool has_room(glm::vec2 centre, float radius) const {
        return !deepest_push({centre, footing(standing_at(centre), radius)}, radius);
    }

    /// How many times its direction a ray goes before it meets a wall or a raised floor, or else `range`.
    float wall_distance(glm::vec3 origin, glm::vec3 direction, float range) const;

    /// The same for the walls and the props that are wide enough to hide someone.
    float view_distance(glm::vec3 origin, glm::vec3 direction, float range) const;

    /// Whether a prop's shape holds the point.
    bool in_prop(glm::vec3 point) const;

    /// Takes away the shape of one of Level::props. Returns the changes that would open the cells which it
    /// alone had closed.
    std::vector<CellChange> remove_prop(std::size_t prop);

    /// For World::change_cells, which tells the crowd and the renderer too.
    void apply(const CellChange& change) { terrain_.apply(change); }

    /// Before a run: see besieged_terrain.
    void besiege() { terrain_ = besieged_terrain(level_); }

    /// Whether no wall at all stands between two points, nor a floor more than a stair above both.
    bool clear_between(glm::vec2 from, glm::vec2 to) const;

private:
    /// The least move that frees a disc from what it overlaps most.
    std::optional<glm::vec2> deepest_push(glm::vec3 feet, float radius) const;
    bool clear_at_height(glm::vec2 from, glm::vec2 to, float feet) const;

    /// Calls `meet` with each cell on a ray, and the distances at which it enters and leaves, until that
    /// returns a distance.
    template <typename Meet>
    float trace(glm::vec2 origin, glm::vec2 direction, float range, const Meet& meet) const;

    /// Calls `visit` with each prop whose shape may be within `radius` of `centre`.
    template <typename Visit>
    void for_props_near(glm::vec2 centre, float radius, const Visit& visit) const;

    Level level_;
    Terrain terrain_;
    bool has_floors_;
    glm::ivec2 squares_;
    std::vector<std::vector<std::uint32_t>> props_by_square_;  ///< a uniform grid, row by row
};

}  // namespace shamble::rules
