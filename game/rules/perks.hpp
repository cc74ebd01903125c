// What the upgrades that the player has taken add to shots, blasts, kills and steps.
#pragma once

#include "game/rules/world.hpp"

namespace shamble::rules {

void after_hit(World& world, const PendingAttack& shot, glm::vec3 point);
void after_explosion(World& world, glm::vec3 point, float radius);
/// A system, for the tick's kills and the player's sprint.
void use_perks(World& world);

}  // namespace shamble::rules
