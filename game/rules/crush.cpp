// Bites alone let a player with a good bat hold off any number for ever. The weight of a crowd does not.
#include <algorithm>

#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

struct CrushTuning {
    float density = 1.5F;  ///< zombies a square metre
    float gap = 3.5F;      ///< metres: a way that is clear for longer is a way out. No bat reaches so far.
    int least_sides = 2;   ///< octants that zombies close, and not walls
    int period = ticks_in(0.5F);
    float harm = 4.0F;  ///< in each period, and a bite's more
};
constexpr CrushTuning crush_tuning;

bool is_hemmed_in(const World& world) {
    const glm::vec3 feet = world.own<Place>().position;
    int sides = 0;
    for (std::size_t octant = 0; octant < sim::Press::octants; ++octant) {
        const float wall = world.collider.wall_distance(feet + glm::vec3(0.0F, 0.0F, 0.5F * body.height),
                                                        {octant_direction(octant), 0.0F}, crush_tuning.gap);
        if (world.events.press.nearest[octant].value_or(wall) < wall) {
            ++sides;
        } else if (wall >= crush_tuning.gap) {
            return false;
        }
    }
    return sides >= crush_tuning.least_sides;
}

}  // namespace

float density_round(const World& world, glm::vec2 point) {
    const sim::DensityMap* map = world.events.density.get();
    if (map == nullptr || map->zombies.empty()) {
        return 0.0F;
    }
    const glm::ivec2 first(glm::floor(point / map->cell_size - 0.5F));
    std::uint32_t most = 0;
    for (const glm::ivec2 step : {glm::ivec2(0, 0), glm::ivec2(1, 0), glm::ivec2(0, 1), glm::ivec2(1, 1)}) {
        const glm::ivec2 square = glm::clamp(first + step, glm::ivec2(0), map->cells - 1);
        most = std::max(most, map->zombies[square.y * map->cells.x + square.x]);
    }
    return static_cast<float>(most) / (map->cell_size * map->cell_size);
}

void suffer_crush(World& world) {
    if (world.versioned.crush_kills && !world.entities.has<Hidden>(world.player) &&
        world.tick % crush_tuning.period == 0 &&
        density_round(world, world.own<Place>().ground()) >= crush_tuning.density && is_hemmed_in(world)) {
        hurt_player(world, crush_tuning.harm + row(difficulties, world.difficulty).bite, {},
                    "You were crushed");
    }
}

}  // namespace shamble::rules
