#pragma once

#include <cstdint>
#include <glm/glm.hpp>

namespace shamble {

inline constexpr float wall_height_step = 0.25F;  ///< metres

/// One square of the terrain. Heights are in wall_height_steps. By default it is open ground.
struct Cell {
    std::uint8_t floor = 0;  ///< the ground's height; a raised floor is drawn, but nobody stands on it yet
    std::uint8_t wall = 0;  ///< how far a wall rises above the floor, stopping the player and what they throw
    bool blocks_walking : 1 = false;  ///< for the crowd, and for every route
    bool blocks_sight : 1 = false;    ///< the crowd's, and the rays, cones and blasts that strike it
    bool hidden : 1 = false;          ///< the wall is not drawn, since a model such as a door stands for it

    static constexpr Cell wall_of(std::uint8_t steps) {
        return {.wall = steps, .blocks_walking = true, .blocks_sight = true};
    }

    constexpr int top() const { return floor + wall; }
    constexpr std::uint8_t drawn_top() const { return hidden ? floor : top() < 255 ? top() : 255; }
    bool operator==(const Cell&) const = default;
};

/// Gives a rectangle of cells a new value. The rules, the crowd and the renderer all take it as it is.
struct CellChange {
    glm::ivec2 first_cell{0};
    glm::ivec2 cells{1};
    Cell value;

    /// The part that lies within a grid of so many columns and rows. It may have no cells.
    CellChange within(glm::ivec2 grid) const;
};

}  // namespace shamble
