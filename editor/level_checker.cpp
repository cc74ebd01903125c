#include "editor/level_checker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "game/audio/sound.hpp"
#include "game/rules/story/systems.hpp"
#include "level/level_defaults.hpp"
#include "level/quarter.hpp"
#include "scenes/fill.hpp"

namespace shamble::editor {
namespace {

constexpr std::uint32_t usual_horde = 3000;
constexpr float widest_gateway = 20.0F;  ///< metres

/// Asks what the game asks before a horde run and the sandbox. A story can be told without either.
std::optional<Problem> problem_for_horde(const Plan& plan, const Level& level) {
    const bool is_story = !plan.story.goals.empty();
    if (level.why_not_open(level.player_start)) {
        return std::nullopt;
    }
    if (std::optional<std::string> fault = scenes::why_no_horde(level, scenes::Barriers::give_way)) {
        return Problem{"player_start", 0, level.player_start, std::move(*fault), !is_story};
    }
    try {
        if (!is_story) {
            scenes::sandbox(level, 1, 1, scenes::Barriers::give_way);
        }
    } catch (const InputError&) {
        return Problem{"player_start", 0, level.player_start,
                       "the spawn areas are too small or too near the player for the sandbox's horde", false};
    }
    return std::nullopt;
}

std::optional<Problem> problem_for_story(const Plan& plan) {
    if (!suits_a_story(plan) || rules::zombies_in(plan.story, usual_horde) > 0) {
        return std::nullopt;
    }
    return Problem{.list = "level",
                   .cause = plan.story.waves.empty()
                                ? "as a story it has no zombies: draw a spawn area, and give an objective or "
                                  "a trigger a deed that sends a wave there"
                                : "as a story it has no zombies: no deed sends a wave that has any",
                   .fatal = false};
}

/// Asks what the game asks before a siege, and then looks at what a siege would put up with.
std::vector<Problem> problems_for_siege(const Plan& plan, const Quarter& quarter, const Level& level) {
    std::vector<Problem> problems;
    try {
        Level fortified = level;
        fortify(fortified, usual_horde);
    } catch (const InputError& error) {
        const Rectangle& line = quarter.inner.empty() ? quarter.outer : quarter.inner;
        return {{"quarter", 0, line.empty() ? std::nullopt : std::optional(line.centre()), error.what(),
                 plan.story.goals.empty()}};
    }
    if (plan.rescue && !quarter.inner.contains(*plan.rescue)) {
        problems.push_back({"rescue", 0, plan.rescue,
                            "the landing place is outside the inner line, so a siege picks another", false});
    }
    if (!quarter.has_walls) {
        return problems;
    }
    if (!quarter.outer.contains(level.player_start)) {
        problems.push_back({"player_start", 0, level.player_start,
                            "in a siege the player would start outside the walls", false});
    }
    for (const auto& [key, line] :
         {std::pair("quarter.outer", quarter.outer), std::pair("quarter.inner", quarter.inner)}) {
        for (const Gateway& gateway : gateways_of(level, line)) {
            if (const float width = glm::dot(gateway.area.size(), 1.0F - glm::abs(gateway.outwards));
                width > widest_gateway) {
                problems.push_back({key, 0, gateway.area.centre(),
                                    fmt::format("it has no wall for {:g} m: build one just within the line, "
                                                "or turn off the level's Has walls",
                                                width),
                                    false});
            }
        }
    }
    return problems;
}

}  // namespace

bool suits_a_story(const Plan& plan) {
    Story story = plan.story;
    story.spawn_areas.clear();
    return plan.properties.quarter ? !story.goals.empty() : story != Story() || !plan.rooms.empty();
}

std::vector<Problem> all_problems(const Plan& plan, const Level& level, const ModelFaults& faults) {
    std::vector<Problem> problems;
    const auto find_broken = [&](PartKind kind, const auto& things) {
        for (std::size_t index = 0; index < things.size(); ++index) {
            if (const auto fault = faults.find(things[index].model); fault != faults.end()) {
                problems.push_back({std::string(traits_of(kind).key), index,
                                    glm::vec2(things[index].position), fault->second});
            }
        }
    };
    find_broken(PartKind::prop, plan.props);
    find_broken(PartKind::person, plan.story.people);
    const auto is_sound = [](std::string_view name) { return audio::sound_named(name).has_value(); };
    std::ranges::move(find_problems(plan, level, is_sound), std::back_inserter(problems));
    for (const std::optional<Problem>& problem : {problem_for_horde(plan, level), problem_for_story(plan)}) {
        if (problem) {
            problems.insert(problem->fatal ? problems.begin() : problems.end(), *problem);
        }
    }
    if (plan.properties.quarter && !level.why_not_open(level.player_start)) {
        for (const Problem& problem : problems_for_siege(plan, *plan.properties.quarter, level)) {
            problems.insert(problem.fatal ? problems.begin() : problems.end(), problem);
        }
    }
    return problems;
}

const Level& LevelChecker::level(const Document& document, const std::filesystem::path& folder) {
    if (std::exchange(built_revision_, document.revision()) != document.revision()) {
        try {
            level_ = build_level(document.plan());
            refusal_.reset();
        } catch (const InputError& error) {
            level_ = open_level(document.plan().cells, document.plan().cell_size, "size");
            refusal_ = error.what();
        }
    }
    level_.folder = folder.string();
    return level_;
}

void LevelChecker::update(const Document& document, const std::filesystem::path& folder,
                          const ModelFaults& faults) {
    if (search_.valid() && search_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        problems_ = search_.get();
    }
    if (search_.valid() || document.changing() || searched_revision_ == document.revision()) {
        return;
    }
    searched_revision_ = document.revision();
    const Level& built = level(document, folder);
    if (refusal_) {
        problems_ = {{.list = "level", .cause = *refusal_}};
    } else {
        search_ = std::async(std::launch::async, all_problems, document.plan(), built, faults);
    }
}

void LevelChecker::finish(const Document& document, const std::filesystem::path& folder,
                          const ModelFaults& faults) {
    for (update(document, folder, faults); search_.valid(); update(document, folder, faults)) {
        search_.wait();
    }
}

std::size_t LevelChecker::fatal_count() const {
    return std::ranges::count_if(problems_, &Problem::fatal);
}

}  // namespace shamble::editor
