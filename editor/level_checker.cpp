#include "editor/level_checker.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "game/audio/sound.hpp"
#include "level/level_defaults.hpp"
#include "scenes/fill.hpp"

namespace shamble::editor {
namespace {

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

}  // namespace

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
    if (std::optional<Problem> problem = problem_for_horde(plan, level)) {
        problems.insert(problem->fatal ? problems.begin() : problems.end(), *problem);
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
