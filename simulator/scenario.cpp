#include "simulator/scenario.hpp"

#include <algorithm>
#include <bit>

#include "content/regions.hpp"
#include "core/error.hpp"
#include "core/file.hpp"
#include "core/text.hpp"
#include "level/plan/plan_file.hpp"
#include "scenes/fill.hpp"
#include "sim/nodes.hpp"
#include "simulator/scenario_file.hpp"
#include "simulator/start_file.hpp"

namespace shamble::simulator {
namespace {

constexpr std::size_t largest_save = std::size_t{8192} * mebibyte;

/// The first goal that can be walked to from the part of the level that is meant for play, or else from a
/// spawn area. With none, it is the player's start.
glm::vec2 place_to_surround(const Level& level, const std::vector<glm::vec2>& goals) {
    const Regions regions(level.cells, level.walls);
    const auto region_at = [&](glm::vec2 point) { return regions.at(level.cell_at(point)); };
    auto found = std::ranges::find(goals, region_at(level.player_start), region_at);
    if (found == goals.end()) {
        found = std::ranges::find_if(goals, [&](glm::vec2 goal) {
            Level moved = level;
            moved.player_start = goal;
            return !scenes::why_no_horde(moved);
        });
    }
    return found != goals.end() ? *found : level.player_start;
}

/// One who starts too near a wall is moved clear of it, but not far and never through it.
void require_room_for(const sim::Agent& agent, const Terrain& terrain, const sim::Nodes& nodes,
                      std::string_view file) {
    const auto is_closed = [&terrain](glm::ivec2 cell) { return terrain.at(cell).blocks_walking; };
    const auto is_reached = [&](glm::ivec2 node) {
        const glm::vec2 way = nodes.point_at(glm::vec2(node) + 0.5F) - agent.position;
        bool reached = nodes.blocked(node, {1, 1}, is_closed)[0] == 0;
        for (int part = 1; reached && part < 4 * nodes.span; ++part) {
            reached = !is_closed(terrain.cell_at(
                agent.position + way * (0.25F * static_cast<float>(part) / static_cast<float>(nodes.span))));
        }
        return reached;
    };
    if (!nodes.open_near(agent.position, is_reached)) {
        throw InputError("{}: id {} starts at ({}, {}), in a gap that is too narrow for a body", file,
                         agent.id, agent.position.x, agent.position.y);
    }
}

/// A crowd pays for every kind in its tuning, so those that can't appear are made plain, or dropped.
void leave_out_unused_kinds(sim::CrowdDefinition& definition) {
    sim::Tuning& tuning = definition.tuning;
    std::vector<bool> used(tuning.kind_count());
    sim::Sides sides = 0;
    for (const sim::Spawn& spawn : definition.horde) {
        used[static_cast<std::size_t>(*spawn.kind)] = true;
        sides |= sim::only_side(tuning.kind(static_cast<std::size_t>(*spawn.kind)).side);
    }
    if (!std::has_single_bit(sides)) {
        return;
    }
    tuning.behaviour.corpse_volume = 0.0F;
    for (std::size_t number = 0; number < used.size(); ++number) {
        sim::KindTuning& kind = tuning.kind(number);
        kind.side = 0;
        kind.turns_into.reset();
        kind.radius = used[number] ? kind.radius : std::nullopt;
    }
    while (!tuning.more_kinds.empty() && !used[tuning.kind_count() - 1]) {
        tuning.more_kinds.pop_back();
    }
}

void take_scenario_file(Scenario& scenario, const Arguments& arguments, const sim::Tuning& tuning,
                        std::vector<std::string>& warnings) {
    scenario.terrain = besieged_terrain(scenario.level);
    scenario.definition = load_scenario_file(*arguments.scenario, scenario.level, tuning, warnings);
    for (std::size_t number = 0; number < scenario.definition.tuning.kind_count(); ++number) {
        scenario.kind_names.push_back(scenario.definition.tuning.kind(number).name);
    }
    leave_out_unused_kinds(scenario.definition);
}

void take_flags(Scenario& scenario, const Arguments& arguments, const sim::Tuning& tuning) {
    Level& level = scenario.level;
    for (const glm::vec2 goal : arguments.goals) {
        if (const std::optional<std::string> fault = level.why_not_open(goal)) {
            throw InputError("{}: the goal {}", arguments.level, *fault);
        }
    }
    sim::CrowdDefinition& definition = scenario.definition;
    if (arguments.agents) {
        scenario.terrain = level;
        scenario.agents = load_start_file(*arguments.agents, level);
        definition.capacity = static_cast<std::uint32_t>(scenario.agents.size());
        const sim::Nodes nodes(level.cell_size, tuning.steering.radius);
        for (const sim::Agent& agent : scenario.agents) {
            require_room_for(agent, scenario.terrain, nodes, *arguments.agents);
        }
    } else {
        level.player_start = place_to_surround(level, arguments.goals);
        scenario.terrain = level;
        Level named_as_given = level;  // A horde that doesn't fit is refused under the level's name.
        named_as_given.name = arguments.level;
        definition =
            scenes::sandbox(named_as_given, arguments.zombies.value_or(0), arguments.seed).definition;
    }
    definition.tuning = tuning;
    definition.goals = arguments.goals;
}

}  // namespace

Scenario load_scenario(const Arguments& arguments) {
    check_arguments(arguments);
    const sim::Tuning tuning =
        sim::preset(lower_case(arguments.preset.value_or(arguments.scenario ? "siege" : "zombie")));
    std::vector<std::string> warnings;
    Scenario scenario{.level = load_level(arguments.level, {arguments.cell_size, arguments.crop}, warnings)};
    if (arguments.scenario) {
        take_scenario_file(scenario, arguments, tuning, warnings);
    }
    for (const std::string& warning : warnings) {
        fmt::print(stderr, "warning: {}\n", warning);
    }
    if (!arguments.scenario) {
        take_flags(scenario, arguments, tuning);
    }
    scenario.definition.seed = arguments.seed;
    scenario.definition.free_speed = arguments.speed;
    scenario.definition.exit_radius = arguments.exit_radius;
    if (arguments.load) {
        scenario.saved = read_file(*arguments.load, largest_save);
    }
    return scenario;
}

}  // namespace shamble::simulator
