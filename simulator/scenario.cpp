#include "simulator/scenario.hpp"

#include <algorithm>

#include "content/regions.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "level/plan/plan_file.hpp"
#include "simulator/start_file.hpp"

namespace shamble::simulator {
namespace {

/// The first goal in the part of the level that is meant for play, or else the first of all.
glm::vec2 goal_to_surround(const Level& level, const std::vector<glm::vec2>& goals) {
    const Regions regions(level.cells, level.walls);
    const auto found = std::ranges::find_if(goals, [&](glm::vec2 goal) {
        return regions.at(level.cell_at(goal)) == regions.at(level.cell_at(level.player_start));
    });
    return found != goals.end() ? *found : goals.front();
}

}  // namespace

Scenario load_scenario(const Arguments& arguments, const HordeLayout& lay_out_horde) {
    check_arguments(arguments);
    const sim::Tuning tuning = sim::preset(lower_case(arguments.preset));
    std::vector<std::string> warnings;
    Scenario scenario{.level = load_level(arguments.level, arguments.cell_size, warnings)};
    for (const std::string& warning : warnings) {
        fmt::print(stderr, "warning: {}\n", warning);
    }
    Level& level = scenario.level;
    for (const glm::vec2 goal : arguments.goals) {
        if (const std::optional<std::string> fault = level.why_not_open(goal)) {
            throw InputError("{}: the goal {}", arguments.level, *fault);
        }
    }

    sim::CrowdDefinition& definition = scenario.definition;
    if (arguments.agents) {
        scenario.agents = load_start_file(*arguments.agents, level);
        definition.capacity = static_cast<std::uint32_t>(scenario.agents.size());
    } else {
        level.player_start = goal_to_surround(level, arguments.goals);
        Level named_as_given = level;  // A horde that doesn't fit is refused under the level's name.
        named_as_given.name = arguments.level;
        definition = lay_out_horde(named_as_given, arguments.zombies.value_or(0), arguments.seed);
    }
    definition.seed = arguments.seed;
    definition.tuning = tuning;
    definition.free_speed = arguments.speed;
    definition.exit_radius = arguments.exit_radius;
    definition.goals = arguments.goals;
    return scenario;
}

}  // namespace shamble::simulator
