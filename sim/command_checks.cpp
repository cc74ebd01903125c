#include "sim/command_checks.hpp"

#include <cmath>

#include "content/level_defaults.hpp"
#include "core/error.hpp"

namespace shamble::sim {
namespace {

template <typename... Numbers>
void require_finite(std::string_view what, Numbers... numbers) {
    const auto finite = [](glm::vec2 pair) { return std::isfinite(pair.x) && std::isfinite(pair.y); };
    if (!(finite(glm::vec2(numbers)) && ...)) {
        throw InputError("{} has a number that is not finite", what);
    }
}

void require_at_most(std::string_view what, std::size_t count, std::size_t limit) {
    if (count > limit) {
        throw InputError("there are {} {}; the limit is {}", count, what, limit);
    }
}

void check_sector(std::string_view what, const Sector& sector) {
    require_finite(what, sector.apex, sector.range, sector.direction, sector.cos_half_angle);
}

void check_goals_and_spawns(std::span<const glm::vec2> goals, std::span<const Spawn> spawns) {
    require_at_most("goals", goals.size(), most_goals);
    for (const glm::vec2 goal : goals) {
        require_finite("a goal", goal);
    }
    for (const Spawn& spawn : spawns) {
        require_finite("a spawn", spawn.area.low, spawn.area.high, spawn.jitter);
        if (spawn.count > 0 && spawn.area.empty()) {
            throw InputError("a spawn of {} zombies has no area", spawn.count);
        }
    }
}

}  // namespace

void check_definition(const Level& level, const CrowdDefinition& definition) {
    const bool sized = level.cells.x > 0 && level.cells.y > 0 && level.cell_size >= smallest_cell_size &&
                       std::max(level.size().x, level.size().y) <= largest_world_side &&
                       std::max(level.cells.x, level.cells.y) <= most_level_cells_a_side;
    if (!sized || level.walls.size() != static_cast<std::size_t>(level.cells.x) * level.cells.y) {
        throw InputError("{}: a crowd can't use a level of {} by {} cells of {} m with {} wall entries",
                         level.name, level.cells.x, level.cells.y, level.cell_size, level.walls.size());
    }
    require_at_most("zombies", definition.capacity, most_zombies);
    const float speed = definition.free_speed.value_or(0.0F);
    if (!(speed >= 0.0F && speed <= fastest_free_speed)) {
        throw InputError("the free speed is {} m/s; it must be from 0 to {}", speed, fastest_free_speed);
    }
    if (!(definition.exit_radius >= 0.0F)) {
        throw InputError("the exit radius is {} m; it must be 0 or more", definition.exit_radius);
    }
    if (const float range = definition.full_rate_range.value_or(0.0F); !(range >= 0.0F)) {
        throw InputError("the full-rate range is {} m; it must be 0 or more", range);
    }
    require_finite("the player's start", level.player_start);
    check_goals_and_spawns(definition.goals, definition.horde);
}

void check_commands(const Commands& commands) {
    require_at_most("rays in one tick", commands.rays.size(), most_rays_a_tick);
    require_at_most("weapons and noises in one tick",
                    commands.rays.size() + commands.blasts.size() + commands.cones.size() +
                        commands.fires.size() + commands.freezes.size() + commands.noises.size(),
                    most_strikes_a_tick);
    require_finite("the player's position", commands.player.value_or(glm::vec2(0.0F)));
    check_goals_and_spawns(commands.goals, commands.spawns);
    for (const Ray& ray : commands.rays) {
        require_finite("a ray", ray.origin, ray.direction, ray.range, ray.harm.knock_back);
        if (ray.direction == glm::vec2(0.0F)) {
            throw InputError("a ray has no direction");
        }
    }
    for (const Blast& blast : commands.blasts) {
        require_finite("a blast", blast.centre, blast.radius, blast.harm.knock_back);
    }
    for (const Cone& cone : commands.cones) {
        check_sector("a cone", cone.sector);
        require_finite("a cone", cone.harm.knock_back);
    }
    for (const Fire& fire : commands.fires) {
        check_sector("a fire", fire.sector);
    }
    for (const Freeze& freeze : commands.freezes) {
        check_sector("a freeze", freeze.sector);
    }
    for (const Noise& noise : commands.noises) {
        require_finite("a noise", noise.centre, noise.radius);
    }
}

void check_agents(std::span<const Agent> agents, glm::vec2 world, std::uint32_t room) {
    require_at_most("agents to place", agents.size(), room);
    for (const Agent& agent : agents) {
        const glm::vec2 at = agent.position;
        if (!(at.x >= 0.0F && at.y >= 0.0F && at.x <= world.x && at.y <= world.y)) {
            throw InputError("agent {} at ({}, {}) is outside the level", agent.id, at.x, at.y);
        }
        require_finite("an agent's facing", agent.facing.value_or(glm::vec2(0.0F)));
        if (agent.state.value_or(State::idle) > State::chase) {
            throw InputError("agent {} must start idle, wandering or chasing", agent.id);
        }
    }
}

}  // namespace shamble::sim
