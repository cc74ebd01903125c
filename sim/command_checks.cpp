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

void check_kind(std::optional<Kind> kind, std::size_t kinds) {
    if (static_cast<std::size_t>(kind.value_or(Kind::walker)) >= kinds) {
        throw InputError("there is no kind number {}", static_cast<int>(*kind));
    }
}

void check_kind_tuning(const KindTuning& kind, std::size_t kinds) {
    const auto require = [&kind](std::string_view what, double number, Range range) {
        require_within(kind.name.empty() ? std::string(what) : fmt::format("{} of the {}", what, kind.name),
                       number, range.least, range.most);
    };
    require("share", kind.share, kind_ranges.share);
    require("speed", kind.speed, kind_ranges.speed);
    require("speed_spread", kind.speed_spread, {0.0, kind.speed});
    require("mass", kind.mass, kind_ranges.mass);
    require("health", kind.health, kind_ranges.health);
    require("radius", kind.radius.value_or(kind_ranges.radius.most), kind_ranges.radius);
    require("time_gap", kind.time_gap.value_or(kind_ranges.time_gap.most), kind_ranges.time_gap);
    require("side", kind.side, kind_ranges.side);
    require("behaviour", static_cast<int>(kind.behaviour), {0.0, static_cast<int>(Behaviour::hold)});
    require("bite", kind.bite, kind_ranges.bite);
    require("claws", kind.claws, kind_ranges.claws);
    require("gun's range", kind.gun.range, kind_ranges.gun_range);
    require("gun's damage", kind.gun.damage, kind_ranges.gun_damage);
    require("gun's seconds", kind.gun.seconds, kind_ranges.gun_seconds);
    check_kind(kind.turns_into, kinds);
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
    require_within("crowding", steering.crowding, 0.0, 1.0);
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
    require_within("corpse_volume", behaviour.corpse_volume, 0.0, 2.0);
    require_at_most("kinds", tuning.kind_count(), most_kinds);
    for (std::size_t number = 0; number < tuning.kind_count(); ++number) {
        check_kind_tuning(tuning.kind(number), tuning.kind_count());
    }
}

void check_group(std::uint8_t group, const CrowdLimits& limits) {
    if (group == no_group && !limits.rich) {
        throw InputError("in a crowd of one side and one group, everyone must be in that group");
    }
    if (group >= limits.groups && group != no_group) {
        throw InputError("there is no group number {}", group);
    }
}

void check_sector(std::string_view what, const Sector& sector) {
    require_finite(what, sector.apex, sector.range, sector.direction, sector.cos_half_angle,
                   sector.height.value_or(0.0F));
}

void check_goals(std::span<const glm::vec2> goals) {
    require_at_most("goals", goals.size(), most_goals);
    for (const glm::vec2 goal : goals) {
        require_finite("a goal", goal);
    }
}

void check_group_goals(std::size_t group, std::span<const glm::vec2> goals) {
    if (goals.empty()) {
        throw InputError("group {} needs a goal; those without one are in no_group", group);
    }
    check_goals(goals);
}

void check_spawns(std::span<const Spawn> spawns, const CrowdLimits& limits) {
    for (const Spawn& spawn : spawns) {
        require_finite("a spawn", spawn.area.low, spawn.area.high, spawn.jitter);
        check_kind(spawn.kind, limits.kinds);
        check_group(spawn.group, limits);
        if (spawn.count > 0 && spawn.area.empty()) {
            throw InputError("a spawn of {} zombies has no area", spawn.count);
        }
    }
}

void check_orders(std::span<const Order> orders, const CrowdLimits& limits) {
    for (const Order& order : orders) {
        if (!limits.rich) {
            throw InputError("an order needs a crowd with groups, sides or heights");
        }
        check_group(order.group, limits);
        if (order.area) {
            require_finite("an order", order.area->low, order.area->high);
        }
    }
}

void check_questions(const Commands& commands) {
    require_at_most("targets", commands.targets.size(), most_targets);
    require_at_most("questions for the nearest in one tick", commands.nearest.size(), most_questions_a_tick);
    require_at_most("questions for a count in one tick", commands.counts.size(), most_questions_a_tick);
    for (const Target& target : commands.targets) {
        require_finite("a target", target.position, target.radius, target.height.value_or(0.0F));
    }
    for (const NearestQuestion& question : commands.nearest) {
        require_finite("a question", question.point, question.range, question.height.value_or(0.0F));
    }
    for (const CountQuestion& question : commands.counts) {
        require_finite("a question", question.area.low, question.area.high);
    }
}

}  // namespace

CrowdLimits::CrowdLimits(const CrowdDefinition& definition, const Features& features)
    : kinds(definition.tuning.kind_count()),
      groups(1 + definition.groups.size()),
      heights(features.heights),
      rich(features.rich) {}

Features check_definition(const Terrain& terrain, const CrowdDefinition& definition) {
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
    require_at_most("groups", 1 + definition.groups.size(), most_groups);
    check_goals(definition.goals);
    std::size_t goals = std::max<std::size_t>(definition.goals.size(), 1);
    for (const Group& group : definition.groups) {
        check_goals(group.goals);
        goals += group.goals.size();
    }
    require_at_most("goals", goals, most_goals);
    const Features features(terrain, definition);
    check_spawns(definition.horde, {definition, features});
    return features;
}

void check_commands(const Commands& commands, const CrowdLimits& limits) {
    require_at_most("rays in one tick", commands.rays.size(), most_rays_a_tick);
    require_at_most("weapons and noises in one tick",
                    commands.blasts.size() + commands.cones.size() + commands.fires.size() +
                        commands.freezes.size() + commands.noises.size() + commands.orders.size(),
                    most_strikes_a_tick);
    require_finite("the player's position", commands.player.value_or(glm::vec2(0.0F)),
                   commands.player_height.value_or(0.0F));
    check_goals(commands.goals);
    for (const GroupGoals& moved : commands.group_goals) {
        if (moved.group >= limits.groups) {
            throw InputError("there is no group number {}", moved.group);
        }
        check_group_goals(moved.group, moved.goals);
    }
    check_spawns(commands.spawns, limits);
    check_questions(commands);
    check_orders(commands.orders, limits);
    for (const CellChange& change : commands.cell_changes) {
        if (!limits.heights && !change.value.is_flat()) {
            throw InputError(
                "a raised, climbable or breakable cell needs a crowd whose definition sets `heights`");
        }
    }
    for (const Ray& ray : commands.rays) {
        require_finite("a ray", ray.origin, ray.direction, ray.range, ray.harm.knock_back, ray.harm.lift,
                       ray.height.value_or(0.0F), ray.slope);
        if (ray.direction == glm::vec2(0.0F)) {
            throw InputError("a ray has no direction");
        }
    }
    for (const Blast& blast : commands.blasts) {
        require_finite("a blast", blast.centre, blast.radius, blast.harm.knock_back, blast.harm.lift,
                       blast.height.value_or(0.0F));
    }
    for (const Cone& cone : commands.cones) {
        check_sector("a cone", cone.sector);
        require_finite("a cone", cone.harm.knock_back, cone.harm.lift);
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

void check_agents(std::span<const Agent> agents, const CrowdLimits& limits, glm::vec2 world,
                  std::uint32_t room) {
    require_at_most("agents to place", agents.size(), room);
    for (const Agent& agent : agents) {
        const glm::vec2 at = agent.position;
        if (!(at.x >= 0.0F && at.y >= 0.0F && at.x <= world.x && at.y <= world.y)) {
            throw InputError("agent {} at ({}, {}) is outside the level", agent.id, at.x, at.y);
        }
        check_kind(agent.kind, limits.kinds);
        check_group(agent.group, limits);
        require_finite("an agent's facing", agent.facing.value_or(glm::vec2(0.0F)));
        if (agent.state.value_or(State::idle) > State::chase) {
            throw InputError("agent {} must start idle, wandering or chasing", agent.id);
        }
    }
}

}  // namespace shamble::sim
