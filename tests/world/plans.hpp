#pragma once

#include <algorithm>
#include <string>

#include "core/random.hpp"
#include "level/level_defaults.hpp"
#include "level/level_file.hpp"
#include "level/wall_painter.hpp"

namespace shamble::test {

/// A level of 20 by 20 m with these further members of its JSON.
inline std::string level_json_with(std::string_view members) {
    return R"({"format": "shamble-level", "version": 1, "size": [20, 20], )" + std::string(members) + "}";
}

/// Walls of every thickness, at every angle, that make streets, squares, cracks and pockets.
inline Level jumbled_level(std::uint64_t seed, float cell_size = 1.0F) {
    constexpr float side = 160.0F;
    Level level = open_level(glm::dvec2(glm::ceil(side / cell_size)), cell_size, "jumble");
    Random random(seed);
    WallPainter painter(level);
    for (int wall = 0; wall < 36; ++wall) {
        const glm::vec2 from{random.between(0, side), random.between(0, side)};
        const glm::vec2 way{random.between(-30, 30), wall % 2 == 0 ? 0 : random.between(-30, 30)};
        const float thickness = random.between(0.5F, 14.0F);
        painter.segment(from, from + way, thickness, wall_steps(random.between(3, 12)));
    }
    place_player_and_spawns(level, std::nullopt, "jumble");
    return level;
}

inline std::ptrdiff_t count_of(const Level& level, std::string_view model) {
    return std::ranges::count(level.props, model, &Prop::model);
}

}  // namespace shamble::test
