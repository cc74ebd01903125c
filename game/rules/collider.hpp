#pragma once

#include <optional>
#include <vector>

#include "level/level.hpp"

namespace shamble::rules {

/// What stops a body, a bullet or a look: the terrain's walls, and the shapes of the level's props.
class Collider {
public:
    explicit Collider(Level level, bool props_block_sight = false);

    /// Its walls are as they were at the start.
    const Level& level() const { return level_; }
    const Terrain& terrain() const { return terrain_; }

    /// Where a disc ends up that tries to move by `move`. It slides along what it meets, and passes
    /// through nothing however far it moves.
    glm::vec2 slide(glm::vec2 from, glm::vec2 move, float radius) const;

    /// Whether a disc there touches nothing.
    bool has_room(glm::vec2 centre, float radius) const { return !deepest_push(centre, radius); }

    /// The distance along a unit direction to the first wall that is higher than the ray, or `range`.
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

    /// Whether no wall at all stands between two points.
    bool clear_between(glm::vec2 from, glm::vec2 to) const;

private:
    /// The least move that frees a disc from what it overlaps most.
    std::optional<glm::vec2> deepest_push(glm::vec2 centre, float radius) const;

    /// Calls `visit` with each prop whose shape may be within `radius` of `centre`.
    template <typename Visit>
    void for_props_near(glm::vec2 centre, float radius, const Visit& visit) const;

    Level level_;
    Terrain terrain_;
    glm::ivec2 squares_;
    std::vector<std::vector<std::uint32_t>> props_by_square_;  ///< a uniform grid, row by row
};

}  // namespace shamble::rules
