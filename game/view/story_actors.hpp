// How a level's doors and people are drawn.
#pragma once

#include "game/rules/world.hpp"
#include "game/view/character_set.hpp"

namespace shamble::view {

/// Adds a door's frame and its leaves. `swing` is 0 when it is shut, 1 when it is open along its heading, and
/// -1 when it is open against it. With no swing the leaves are gone.
void add_door(glm::vec3 centre, glm::vec2 through, std::optional<float> swing,
              const render::PropCharacters& props, std::vector<render::Actor>& actors);

/// Adds the world's doors and people, and what the player is riding in.
void add_story_actors(const rules::World& world, const render::Frame& frame,
                      const render::PropCharacters& props, const PeopleCharacters& people,
                      std::vector<render::Actor>& actors);

/// Whether there is a ceiling over a point.
bool is_indoors(const Level& level, glm::vec2 point);

}  // namespace shamble::view
