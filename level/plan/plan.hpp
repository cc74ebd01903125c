#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "level/level.hpp"
#include "level/story/story.hpp"

namespace shamble {

inline constexpr std::size_t most_level_shapes = 250'000;  ///< walls, and openings
inline constexpr std::size_t most_points_a_shape = 16'384;
inline constexpr std::size_t most_level_props = 100'000;
inline constexpr std::size_t most_level_lights = 16'384;

/// In the order of GroundPatch::Kind.
inline constexpr std::array<std::string_view, 12> ground_names{"asphalt", "road",   "pavement", "slabs",
                                                               "cobbles", "grass",  "tiles",    "helipad",
                                                               "lino",    "carpet", "surgery",  "boards"};

/// In the order of GroundShape::Kind.
inline constexpr std::array<std::string_view, 12> ground_shape_names{
    "grass", "slabs",   "pavement", "cobbles", "asphalt",  "gravel",
    "sand",  "railway", "water",    "tramway", "crossing", "shop"};

/// Makes a walkable wall's top rise evenly across its shape, to the wall's height.
struct Ramp {
    float heading = 0.0F;  ///< degrees anticlockwise from +X: the way up
    float from = 0.0F;     ///< metres: the height at its foot

    bool operator==(const Ramp&) const = default;
};

/// A wall or an opening. It takes the cells whose centres are inside it.
struct WallShape {
    enum class Kind : std::uint8_t { box, line, polygon };

    Kind kind = Kind::box;
    std::vector<glm::dvec2> points;  ///< metres; a box has two opposite corners, in either order
    double thickness = 0.0;          ///< of a line; never less than a cell
    // The rest are of a wall.
    double height = 3.0;    ///< metres above the street
    bool walkable = false;  ///< its top is ground
    std::optional<Ramp> ramp;
    std::optional<bool> climbable;  ///< by default only a low one is, outside stories
    std::optional<float> strength;  ///< seconds that one walker needs to claw through

    bool is_plain() const { return !walkable && !climbable && !strength; }

    bool operator==(const WallShape&) const = default;
};

/// Four walls a cell thick, along the sides of a box, and a floor. It hollows out the plan's grid.
struct Room {
    Rectangle box;
    float height = 3.0F;
    GroundPatch::Kind floor = GroundPatch::Kind::lino;

    bool operator==(const Room&) const = default;
};

/// A level as its file states it and the editor changes it: shapes, not yet cells. Unlike a Level it may have
/// faults, such as a start in a wall.
struct Plan {
    LevelProperties properties;
    glm::ivec2 cells{128};
    float cell_size = 0.5F;
    /// Empty, or laid out as Level::walls. Rooms, walls, openings and doorways are drawn over it in that
    /// order.
    std::vector<std::uint8_t> grid;
    std::vector<Room> rooms;
    std::vector<WallShape> walls;
    std::vector<WallShape> openings;
    std::vector<GroundPatch> ground;  ///< a room's floor covers those that reach outside the room
    std::vector<Prop> props;
    std::vector<LevelLight> lights;
    std::optional<glm::vec2> player_start;  ///< by default a roomy spot
    std::optional<glm::vec2> rescue;
    Story story;
    /// The file's top-level members that mean nothing to Shamble, each with its value as JSON.
    std::vector<std::pair<std::string, std::string>> foreign_members;
    std::vector<GroundShape> ground_shapes;

    glm::vec2 size() const { return glm::vec2(cells) * cell_size; }
    /// The part of a box that is in the level; empty if that has no area.
    Rectangle clipped(const Rectangle& box) const;
    bool operator==(const Plan&) const = default;
};

/// References to all the members of a plan, which may be const.
auto members_of(auto& plan) {
    auto& [properties, cells, cell_size, grid, rooms, walls, openings, ground, props, lights, player_start,
           rescue, story, foreign_members, ground_shapes] = plan;
    return std::tie(properties, cells, cell_size, grid, rooms, walls, openings, ground, props, lights,
                    player_start, rescue, story, foreign_members, ground_shapes);
}

/// A faulty plan builds too, so that it can be shown: a start that is not on open ground moves to its
/// default. Doorways are open, and Level::folder is empty. Throws InputError only for a plan past the limits
/// of size.
Level build_level(const Plan& plan);

/// A plan that builds the same level again. Walls become boxes, which can be edited, unless there would be
/// too many; then the plain ones stay a grid.
Plan plan_of(const Level& level);

}  // namespace shamble
