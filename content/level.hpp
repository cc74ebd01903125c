#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "content/prop.hpp"
#include "core/geometry.hpp"

namespace shamble {

inline constexpr float largest_world_side = 8192.0F;  ///< metres
inline constexpr int most_level_cells_a_side = 8192;
inline constexpr float wall_height_step = 0.25F;  ///< metres

/// The height in Level::walls of a cell under a prop, such as a car. It stops the crowd as any wall does,
/// but it is not drawn, and light, shots and the camera pass over it. Real walls are higher.
inline constexpr std::uint8_t under_prop = 1;

/// How a rectangle of the ground looks. Elsewhere there is asphalt, with a pavement along the walls.
struct GroundPatch {
    enum class Kind : std::uint8_t {
        asphalt,
        road,      ///< asphalt with lines along its longer side, and a crossing at each end
        pavement,  ///< slabs within a kerb, with asphalt outside its round corners
        slabs,
        cobbles,
        grass,
        tiles,
        helipad,
        // The rest are floors: they lie under a ceiling, and the walls round them are finished to match.
        lino,
        carpet,
        surgery,  ///< small glazed tiles, up the walls too
        boards,
    };

    Kind kind = Kind::asphalt;
    Rectangle area;

    bool indoors() const { return kind >= Kind::lino; }
    bool operator==(const GroundPatch&) const = default;
};

struct Story;

/// A Story (content/story/story.hpp) that the copies of a level share. The engine needs nothing of it.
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

/// The ground as a grid of square cells, each open or a wall. Cell (0, 0) has its corner at the world's
/// origin; columns run east along X and rows north along Y. Outside the grid is wall.
struct Level {
    std::string name;
    glm::ivec2 cells{0};     ///< columns and rows
    float cell_size = 1.0F;  ///< metres
    /// Row by row from the south: 0 for open ground, otherwise the wall's height in wall_height_steps.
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

    glm::vec2 size() const { return glm::vec2(cells) * cell_size; }
    bool contains(glm::ivec2 cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < cells.x && cell.y < cells.y;
    }
    std::size_t index_of(glm::ivec2 cell) const {
        return static_cast<std::size_t>(cell.y) * cells.x + cell.x;
    }
    bool is_wall(glm::ivec2 cell) const { return !contains(cell) || walls[index_of(cell)] != 0; }
    /// Whether the cell is a wall that is drawn, and not merely under a prop.
    bool is_built(glm::ivec2 cell) const { return !contains(cell) || walls[index_of(cell)] > under_prop; }
    glm::ivec2 cell_at(glm::vec2 point) const { return {glm::floor(point / cell_size)}; }
    glm::vec2 centre_of(glm::ivec2 cell) const { return (glm::vec2(cell) + 0.5F) * cell_size; }

    /// Adds a prop, and if it blocks the crowd, closes the open cells whose centres are under its shape.
    void add_prop(Prop prop);

    /// For a message: that any point at all is outside the level or in a wall. Nothing on open ground.
    std::optional<std::string> why_not_open(glm::vec2 point) const;
    bool operator==(const Level&) const = default;
};

}  // namespace shamble
