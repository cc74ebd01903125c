#include "sim/command_checks.hpp"

#include <cmath>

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

void require_within(std::string_view what, double number, double least, double most) {
    constexpr double rounding = 1e-6;  // of a float
    if (!(number >= least * (1.0 - rounding) && number <= most * (1.0 + rounding))) {
        throw InputError("the tuning's {} is {:g}; it must be from {:g} to {:g}", what, number, least, most);
    }
}

void check_tuning(const Tuning& tuning) {
    const SteeringTuning& steering = tuning.steering;
    require_within("radius", steering.radius, 0.15, 0.4);
    require_within("standing_gap", steering.standing_gap, 0.0, 2.0);
    require_within("time_gap", steering.time_gap, 0.02, 5.0);
    require_within("lane", steering.lane, 0.0, 2.0);
    require_within("repulsion", steering.repulsion, 0.0, 10.0);
    require_within("repulsion_range", steering.repulsion_range, 2.1 * steering.radius, 2.0);
    require_within("look_ahead", steering.look_ahead, steering.repulsion_range, 2.0);
    require_within("jam_cost", steering.jam_cost, 0.0, 100.0);
    const BehaviourTuning& behaviour = tuning.behaviour;
    require_within("sight", behaviour.sight, 0.0, 100.0);
    require_within("alarm_range", behaviour.alarm_range, 0.0, 100.0);
    require_within("reach", behaviour.reach, 0.0, 5.0);
    require_within("wander_speed", behaviour.wander_speed, 0.0, 1.0);
    require_within("bite_seconds", behaviour.bite_seconds, 0.1, 60.0);
    require_within("stagger_seconds", behaviour.stagger_seconds, 0.05, 60.0);
    require_within("frozen_seconds", behaviour.frozen_seconds, 0.05, 600.0);
    require_within("burning_seconds", behaviour.burning_seconds, 0.1, 17.0);
    require_within("burn_damage", behaviour.burn_damage, 0.0, 65535.0);
    require_within("catch_seconds", behaviour.catch_seconds, 0.02, 1000.0);
    for (const KindTuning& kind : tuning.kinds) {
        require_within("share", kind.share, 0.0, 1e6);  // They count only against each other.
        require_within("speed", kind.speed, 0.0, fastest_free_speed);
        require_within("speed_spread", kind.speed_spread, 0.0, kind.speed);
        require_within("mass", kind.mass, 0.25, 16.0);
        require_within("health", kind.health, 1.0, 65535.0);
    }
}

void check_kind(std::optional<Kind> kind) {
    if (kind.value_or(Kind::walker) > Kind::brute) {
        throw InputError("there is no kind number {}", static_cast<int>(*kind));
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
        check_kind(spawn.kind);
        if (spawn.count > 0 && spawn.area.empty()) {
            throw InputError("a spawn of {} zombies has no area", spawn.count);
        }
    }
}

}  // namespace

void check_definition(const Terrain& terrain, const CrowdDefinition& definition) {
    terrain.check();
    check_tuning(definition.tuning);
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
        check_kind(agent.kind);
        require_finite("an agent's facing", agent.facing.value_or(glm::vec2(0.0F)));
        if (agent.state.value_or(State::idle) > State::chase) {
            throw InputError("agent {} must start idle, wandering or chasing", agent.id);
        }
    }
}

}  // namespace shamble::sim
