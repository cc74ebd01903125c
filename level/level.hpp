#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "content/terrain.hpp"
#include "level/prop.hpp"
#include "level/properties.hpp"

namespace shamble {

/// The entry in Level::walls of a cell under a prop, such as a car, or under water. Real walls are higher.
inline constexpr std::uint8_t under_prop = 1;

/// In wall_height_steps: outside stories, a wall up to this high is climbable unless its level says
/// otherwise.
inline constexpr int low_wall = 5;

/// What a level says of a cell besides its wall's height.
struct CellTraits {
    std::uint8_t floor = 0;  ///< in wall_height_steps: the top of a walkable wall, on which a wall may stand
    bool climbable : 1 = false;       ///< as in Cell
    bool sheer : 1 = false;           ///< not climbable, however low
    std::uint16_t strength : 12 = 0;  ///< as in Cell
    bool water : 1 = false;           ///< and Level::walls has `under_prop` there

    // Compilers lay out bit fields differently, so this word is what is stored or hashed.
    std::uint32_t packed() const {
        return floor | (climbable ? 0x100U : 0U) | (sheer ? 0x200U : 0U) | (water ? 0x400U : 0U) |
               (std::uint32_t{strength} << 16U);
    }
    static CellTraits unpacked(std::uint32_t word) {
        return {static_cast<std::uint8_t>(word), (word & 0x100U) != 0, (word & 0x200U) != 0,
                static_cast<std::uint16_t>(word >> 16U), (word & 0x400U) != 0};
    }

    bool operator==(const CellTraits&) const = default;
};

struct Door;
struct Story;

/// A Story (level/story/story.hpp) that the copies of a level share.
class SharedStory {
public:
    SharedStory() = default;
    explicit SharedStory(Story story);

    /// An empty story, if none was given.
    const Story& operator*() const;
    const Story* operator->() const { return &**this; }
    bool operator==(const SharedStory& other) const;

private:
    std::shared_ptr<const Story> story_;
};

/// A place as it is before a run begins. What a run can change is in the Terrain that is made from it.
struct Level {
    std::string name;
    glm::ivec2 cells{0};     ///< columns and rows
    float cell_size = 1.0F;  ///< metres
    /// Row by row from the south: 0 for open ground, under_prop, or a wall's height in wall_height_steps
    /// above the street. The top of a walkable wall is open ground.
    std::vector<std::uint8_t> walls;
    glm::vec2 player_start{0.0F};
    /// Zombies appear on the open ground within these from which the player's start can be reached.
    std::vector<Rectangle> spawn_areas;
    std::optional<glm::vec2> rescue;  ///< where the helicopter lands
    std::vector<Prop> props;          ///< see add_prop
    std::vector<LevelLight> lights;   ///< besides those of the props
    std::vector<GroundPatch> ground;  ///< a later patch covers an earlier one
    std::string folder;               ///< of the level's file; the paths of props start there
    SharedStory story;
    std::vector<Segment> outlines;  ///< as in Terrain
    LevelProperties properties;
    std::vector<CellTraits> traits;          ///< laid out as `walls`, or empty if every wall is plain
    std::vector<GroundShape> ground_shapes;  ///< as in Terrain

    CellGrid grid() const { return {cells, cell_size}; }
    glm::vec2 size() const { return grid().size(); }
    bool contains(glm::ivec2 cell) const { return grid().contains(cell); }
    std::size_t index_of(glm::ivec2 cell) const { return grid().index_of(cell); }
    bool is_wall(glm::ivec2 cell) const { return !contains(cell) || walls[index_of(cell)] != 0; }
    /// Whether the cell is a wall that is drawn, and not merely under a prop.
    bool is_built(glm::ivec2 cell) const { return !contains(cell) || walls[index_of(cell)] > under_prop; }
    glm::ivec2 cell_at(glm::vec2 point) const { return grid().cell_at(point); }
    glm::vec2 centre_of(glm::ivec2 cell) const { return grid().centre_of(cell); }
    CellTraits traits_at(glm::ivec2 cell) const {
        return traits.empty() || !contains(cell) ? CellTraits() : traits[index_of(cell)];
    }
    bool is_water(glm::ivec2 cell) const { return traits_at(cell).water; }
    /// Metres above the street, at any point at all.
    float floor_at(glm::vec2 point) const;

    /// With every door open. A cell under a prop blocks walking, and sight only if `props_block_sight`.
    /// Throws InputError if `walls` or `traits` doesn't fit the grid.
    Terrain terrain(bool props_block_sight = false) const;
    /// So that the crowd and the renderer take a level.
    operator Terrain() const { return terrain(); }

    /// The cells whose centres are under a prop's shape, if it blocks the crowd.
    std::vector<glm::ivec2> cells_under(const Prop& prop) const;
    /// Adds a prop, lifted onto the floor if it is below it, and closes those of them that are open.
    void add_prop(Prop prop);

    /// For a message: that any point at all is outside the level or in a wall. Nothing on open ground.
    std::optional<std::string> why_not_open(glm::vec2 point) const;
    bool operator==(const Level&) const = default;
};

/// The terrain as it is outside stories: shut doors are closed and can be broken, low walls and cars can be
/// climbed, and props with a strength can be broken.
Terrain besieged_terrain(const Level& level);

/// What fills a door's cells while it is shut.
Cell shut_door_cell(const Level& level, const Door& door, bool besieged);

}  // namespace shamble
