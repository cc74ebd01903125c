#include "level/prop_cell.hpp"

#include <algorithm>

namespace shamble {
namespace {

constexpr float highest_climbable_prop = 2.6F;  ///< metres: an ambulance is, and a stack of containers is not
constexpr float mean_prop_top = 0.9F;           ///< of its shape's height: a car has a bonnet too

}  // namespace

Cell besieged_cell(const Prop& prop, Cell under) {
    const float height = prop.scale * prop.shape.height;
    const float top = (prop.position.z + mean_prop_top * height) / wall_height_step;
    const float floor = under.floor;
    const auto steps = static_cast<std::uint8_t>(std::min(std::max(top, floor + 1.0F), 255.0F) - floor);
    if (steps <= under.wall && under.blocks_walking) {
        return under;
    }
    return {.floor = under.floor,
            .wall = steps,
            .blocks_walking = true,
            .hidden = true,
            .climbable = !prop.strength && height <= highest_climbable_prop,
            .strength = strength_code(prop.strength.value_or(0.0F))};
}

}  // namespace shamble
