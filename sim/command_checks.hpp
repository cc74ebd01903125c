// Each of these throws InputError for what a crowd can't take.
#pragma once

#include <span>

#include "content/terrain.hpp"
#include "sim/definition.hpp"

namespace shamble::sim {

void check_definition(const Terrain& terrain, const CrowdDefinition& definition);
void check_commands(const Commands& commands);
void check_agents(std::span<const Agent> agents, glm::vec2 world, std::uint32_t room);

}  // namespace shamble::sim
