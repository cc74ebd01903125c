// The controls have no pitch. So among platforms the crowd is asked who stands along the line of fire, and
// shots rise or dip to the nearest of them.
#include <algorithm>
#include <array>

#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

/// Metres.
struct AimTuning {
    std::array<float, 9> distances{1.5F, 3.0F, 5.0F, 7.5F, 11.0F, 16.0F, 23.0F, 33.0F, 47.0F};
    float range_share = 0.3F;                ///< of a question's distance, and a metre more
    float leeway = 0.5F;                     ///< to either side of the line
    float widening = 0.1F;                   ///< of that, for each metre ahead
    float level_enough = 0.4F;               ///< between their feet and the player's
    float steepest = 5.0F;                   ///< for each metre ahead
    std::array<float, 2> marks{1.1F, 1.6F};  ///< above the feet: the chest, or else the head
};
constexpr AimTuning aim_tuning;

std::optional<glm::vec3> mark_on(const World& world, const sim::Zombie& zombie) {
    const auto& place = world.own<Place>();
    const glm::vec2 offset = zombie.position - place.ground();
    const float ahead = glm::dot(offset, place.facing());
    if (ahead <= 0.0F ||
        std::abs(cross_of(place.facing(), offset)) > aim_tuning.leeway + aim_tuning.widening * ahead) {
        return std::nullopt;
    }
    for (const float above_feet : aim_tuning.marks) {
        const float mark = std::abs(zombie.height - place.position.z) < aim_tuning.level_enough
                               ? hand_of(world).z
                               : zombie.height + above_feet;
        const glm::vec3 line = glm::vec3(zombie.position, mark) - hand_of(world);
        if (world.collider.wall_distance(hand_of(world), line, 1.0F) >= 1.0F) {
            return glm::vec3(zombie.position, mark);
        }
    }
    return std::nullopt;
}

}  // namespace

void take_aim(World& world) {
    const auto& place = world.own<Place>();
    if (!world.collider.has_floors()) {
        return;
    }
    if (!world.events.nearest.empty()) {
        world.aimed_at.reset();
    }
    for (const std::optional<sim::Zombie>& zombie : world.events.nearest) {
        const std::optional<glm::vec3> mark = zombie ? mark_on(world, *zombie) : std::nullopt;
        if (mark && (!world.aimed_at ||
                     glm::distance(*mark, place.position) < glm::distance(*world.aimed_at, place.position))) {
            world.aimed_at = mark;
        }
    }
    if (world.tick % sim::event_delay_ticks == 0) {
        for (const float distance : aim_tuning.distances) {
            world.commands.nearest.push_back({.point = place.ground() + distance * place.facing(),
                                              .range = 1.0F + aim_tuning.range_share * distance,
                                              .sides = sim::only_side(0),
                                              .in_sight = false});
        }
    }
}

float aim_slope(const World& world) {
    if (!world.aimed_at) {
        return 0.0F;
    }
    const glm::vec3 line = *world.aimed_at - hand_of(world);
    return std::clamp(line.z / std::max(glm::length(glm::vec2(line)), body.radius), -aim_tuning.steepest,
                      aim_tuning.steepest);
}

}  // namespace shamble::rules
