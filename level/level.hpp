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

/// The entry in Level::walls of a cell under a prop, such as a car. Real walls are higher.
inline constexpr std::uint8_t under_prop = 1;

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
    /// Row by row from the south: 0 for open ground, under_prop, or a wall's height in wall_height_steps.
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

    CellGrid grid() const { return {cells, cell_size}; }
    glm::vec2 size() const { return grid().size(); }
    bool contains(glm::ivec2 cell) const { return grid().contains(cell); }
    std::size_t index_of(glm::ivec2 cell) const { return grid().index_of(cell); }
    bool is_wall(glm::ivec2 cell) const { return !contains(cell) || walls[index_of(cell)] != 0; }
    /// Whether the cell is a wall that is drawn, and not merely under a prop.
    bool is_built(glm::ivec2 cell) const { return !contains(cell) || walls[index_of(cell)] > under_prop; }
    glm::ivec2 cell_at(glm::vec2 point) const { return grid().cell_at(point); }
    glm::vec2 centre_of(glm::ivec2 cell) const { return grid().centre_of(cell); }

    /// With every door open. A cell under a prop blocks walking, and sight only if `props_block_sight`.
    /// Throws InputError if `walls` doesn't fit the grid.
    Terrain terrain(bool props_block_sight = false) const;
    /// So that the crowd and the renderer take a level.
    operator Terrain() const { return terrain(); }

    /// The cells whose centres are under a prop's shape, if it blocks the crowd.
    std::vector<glm::ivec2> cells_under(const Prop& prop) const;
    /// Adds a prop, and closes those of them that are open.
    void add_prop(Prop prop);

    /// For a message: that any point at all is outside the level or in a wall. Nothing on open ground.
    std::optional<std::string> why_not_open(glm::vec2 point) const;
    bool operator==(const Level&) const = default;
};

}  // namespace shamble
