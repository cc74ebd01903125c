// What the bot knows, and its hands. It turns only so fast, and presses only so often.
#pragma once

#include "game/rules/world.hpp"

namespace shamble::rules {

inline constexpr int ticks_a_thought = 6;  ///< between looks at the route, and between presses

/// Zombies a square metre, as the minimap shows them.
float density_at(const World& world, glm::vec2 point);

/// The crowd reports zombies through walls, where a person wouldn't know of them.
sim::Press press_in_sight(const World& world);

struct Threat {
    glm::vec2 direction{0.0F};
    float distance = 1e9F;
};
Threat nearest_threat(const sim::Press& press);

/// The best of sixteen ways to step, or none: along `wish`, clear of walls and away from teeth.
glm::vec2 safest_step(const World& world, const sim::Press& press, glm::vec2 wish);

/// Turns towards `look`, unless it is zero, and sets the stick for `step`.
void steer(const World& world, glm::vec2 look, glm::vec2 step, Controls& controls);

/// Whether the present objective is a story's, with that task.
bool has_task(const World& world, Goal::Task task);
/// Where someone stands who is talking to the player.
std::optional<glm::vec2> speaker_of(const World& world);

bool has_ammunition(const World& world, Weapon weapon);
/// Changes weapon until it is in hand, and says whether it is.
bool select_weapon(const World& world, Weapon weapon, Controls& controls);

/// A zombie's direction is known only to the octant, so an aim sweeps that.
glm::vec2 sweeping(const World& world, glm::vec2 octant);

}  // namespace shamble::rules
