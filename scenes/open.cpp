#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "level/level_defaults.hpp"
#include "scenes/scene.hpp"

namespace shamble::scenes {
namespace {

struct OpenGround {
    float spacing = 0.70710678F;  ///< metres: 2/m²
    float jitter = 0.1F;
    float border = 4.0F;      ///< metres round the horde
    float least_run = 40.0F;  ///< metres ahead of it
    float run_share = 0.2F;   ///< of its side
    float most_cells_a_side = 512.0F;
    std::uint64_t most_zombies = 90'000'000;  ///< that leave it the run in the largest world
};
constexpr OpenGround open_ground;

}  // namespace

Scene open(std::uint64_t zombies, std::uint64_t seed) {
    if (zombies > open_ground.most_zombies) {
        throw InputError("open: {} zombies don't fit; the level holds at most {}", zombies,
                         open_ground.most_zombies);
    }
    const auto count = static_cast<std::uint32_t>(zombies);
    const auto columns = std::max(static_cast<std::uint32_t>(std::ceil(std::sqrt(count))), 1U);
    const glm::vec2 block = glm::vec2(columns, (count + columns - 1) / columns) * open_ground.spacing;
    const float run = std::max(open_ground.least_run, open_ground.run_share * block.x);
    const glm::vec2 size = block + 2.0F * open_ground.border + glm::vec2(run, 0.0F);
    float cell_size = 1.0F;
    while (size.x / cell_size > open_ground.most_cells_a_side) {
        cell_size *= 2.0F;
    }

    Scene scene{.level = open_level(glm::ceil(size / cell_size), cell_size, "open"),
                .horde = {glm::vec2(open_ground.border), open_ground.border + block},
                .player = {size.x - open_ground.border, 0.5F * size.y}};
    scene.level.name = "open";
    scene.level.player_start = scene.player;
    scene.level.spawn_areas = {scene.horde};
    scene.definition.capacity = count;
    scene.definition.seed = seed;
    scene.definition.goals = {scene.player};
    scene.definition.horde = {
        {.area = scene.horde, .count = count, .columns = columns, .jitter = open_ground.jitter}};
    scene.script = [goal = scene.player](std::uint64_t /*tick*/) { return sim::Commands{.goals = {goal}}; };
    return scene;
}

}  // namespace shamble::scenes
