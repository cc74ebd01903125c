#pragma once

#include <cstdint>
#include <glm/glm.hpp>

namespace shamble {

inline constexpr float wall_height_step = 0.25F;  ///< metres

inline constexpr int highest_stair = 2;               ///< wall_height_steps that anyone walks up or down
inline constexpr float most_strength = 1'000'000.0F;  ///< seconds

/// A strength in seconds as a Cell holds it: a float of 12 bits, in eighths of a second. It is rounded up, by
/// 0.4% at most, and 0 stays 0.
constexpr std::uint16_t strength_code(float seconds) {
    float eighths = 8.0F * (seconds < most_strength ? seconds : most_strength);
    int code = 0;
    while (eighths > 511.0F) {
        eighths *= 0.5F;
        code += 256;
    }
    const int whole = eighths > 0.0F ? static_cast<int>(eighths) : 0;
    return code + whole + (eighths > static_cast<float>(whole) ? 1 : 0);
}

constexpr float strength_seconds(std::uint16_t code) {
    return static_cast<float>(code < 512 ? code : (256 + code % 256) << (code / 256 - 1)) / 8.0F;
}

/// One square of the terrain. Heights are in wall_height_steps. By default it is open ground.
struct Cell {
    std::uint8_t floor = 0;  ///< the ground's height
    std::uint8_t wall = 0;  ///< how far a wall rises above the floor, stopping the player and what they throw
    bool blocks_walking : 1 = false;  ///< for the crowd, and for every route
    bool blocks_sight : 1 = false;    ///< the crowd's, and the rays, cones and blasts that strike it
    bool hidden : 1 = false;          ///< the wall is not drawn, since a model such as a door stands for it
    bool climbable : 1 = false;       ///< a horde can get onto its top, in a pile if need be
    /// The strength_code of the time that one walker needs to claw through. With 0 it can't be broken.
    std::uint16_t strength : 12 = 0;

    static constexpr Cell wall_of(std::uint8_t steps) {
        return {.wall = steps, .blocks_walking = true, .blocks_sight = true};
    }

    /// Nobody walks on it, the player included, and all else passes over it.
    static constexpr Cell water() { return {.blocks_walking = true, .hidden = true}; }

    constexpr bool is_water() const { return blocks_walking && hidden && wall == 0; }
    constexpr int top() const { return floor + wall; }
    constexpr std::uint8_t drawn_top() const { return hidden ? floor : top() < 255 ? top() : 255; }
    /// What is left when it is broken: the floor under a wall, and the street in place of a platform.
    constexpr Cell broken() const { return {.floor = wall > 0 || blocks_walking ? floor : std::uint8_t{0}}; }
    /// Whether a crowd can take it without following heights.
    constexpr bool is_flat() const { return floor == 0 && !climbable && strength == 0; }

    // Compilers lay out bit fields differently, so this word is what is stored or hashed.
    constexpr std::uint32_t packed() const {
        const std::uint32_t flags =
            (blocks_walking ? 1 : 0) | (blocks_sight ? 2 : 0) | (hidden ? 4 : 0) | (climbable ? 8 : 0);
        return floor | (wall << 8U) | (flags << 16U) | (std::uint32_t{strength} << 20U);
    }
    static constexpr Cell unpacked(std::uint32_t word) {
        const auto flag = [word](unsigned bit) { return ((word >> (16U + bit)) & 1U) != 0; };
        return {static_cast<std::uint8_t>(word),
                static_cast<std::uint8_t>(word >> 8U),
                flag(0),
                flag(1),
                flag(2),
                flag(3),
                static_cast<std::uint16_t>(word >> 20U)};
    }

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
