// What the story's script asks of a story and its objectives.
#pragma once

#include "game/rules/story/systems.hpp"

namespace shamble::rules {

/// Whether a pickup or a deed gives the bat. If none does, the player starts with it.
bool provides_bat(const Story& story);
/// Whether a trigger or a person that the player has yet to come to would send zombies.
bool has_unsent_waves(const World& world);

/// What a goal is about, if that is an entity and is still there.
std::optional<Entity> subject_of(const World& world, const Goal& goal);
std::optional<std::size_t> trigger_of(const World& world, const Goal& goal);

/// Also true once it can't be used, so that a story never waits for what can't happen.
bool has_used(const World& world, std::string_view item);

/// Leaves the world as meeting a goal would. Returns where that happens, if anywhere.
std::optional<glm::vec2> skip_goal(World& world, const Goal& goal);

}  // namespace shamble::rules
