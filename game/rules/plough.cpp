#include <algorithm>
#include <cmath>

#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

/// Metres and seconds.
struct PloughTuning {
    float least_speed = 1.0F;
    float reach = 0.45F;      ///< from the bodywork to the middle of a zombie that it touches
    float damage = 100.0F;    ///< in a tick, for each metre a second
    float knock_back = 1.3F;  ///< as a share of the speed
    float lift = 0.8F;        ///< likewise
    float bumper_height = 0.9F;
    int most_discs = 8;
};
constexpr PloughTuning plough_tuning;

}  // namespace

void plough(World& world, const Place& vehicle, float speed, glm::vec2 half_size) {
    const float pace = std::abs(speed);
    if (pace < plough_tuning.least_speed) {
        return;
    }
    // A row of discs along its length. Each throws them outwards, and so to the sides.
    const float radius = half_size.y + plough_tuning.reach;
    const float end = std::max(half_size.x - half_size.y, 0.0F);
    const int gaps = std::min(1 + static_cast<int>(2.0F * end / radius), plough_tuning.most_discs - 1);
    for (int disc = 0; disc <= gaps; ++disc) {
        const float along = end * (static_cast<float>(2 * disc) / static_cast<float>(gaps) - 1.0F);
        world.commands.cones.push_back(
            {.sector = {.apex = vehicle.ground() + along * vehicle.facing(),
                        .range = radius,
                        .height = vehicle.position.z + plough_tuning.bumper_height},
             .harm = {.damage = static_cast<int>(plough_tuning.damage * pace),
                      .knock_back = plough_tuning.knock_back * pace,
                      .sides = sim::only_side(0),
                      .lift = plough_tuning.lift * pace}});
    }
}

}  // namespace shamble::rules
