#include "editor/playtest.hpp"

#include <fmt/core.h>

#include "editor/model/walk.hpp"

namespace shamble::editor {
namespace {

bool suits_a_story(const Plan& plan) {
    Story story = plan.story;
    story.spawn_areas.clear();
    return story != Story() || !plan.rooms.empty();
}

/// Of the last objective before `goal` that has a place.
std::optional<glm::vec2> end_of_earlier_goal(const Plan& plan, std::size_t goal) {
    while (goal-- > 0) {
        if (const std::optional<Part> target = target_of_goal(plan, goal)) {
            return bounds_of(plan, {*target}).centre();
        }
    }
    return std::nullopt;
}

/// The point itself, or else the middle of the nearest open cell within a few metres.
std::optional<glm::vec2> open_ground_near(const Level& level, glm::vec2 point) {
    if (!level.why_not_open(point)) {
        return point;
    }
    const glm::ivec2 middle = level.cell_at(glm::clamp(point, glm::vec2(0.0F), level.size()));
    const int reach = static_cast<int>(3.0F / level.cell_size) + 1;
    std::optional<glm::vec2> nearest;
    for (glm::ivec2 cell = middle - reach; cell.y <= middle.y + reach; ++cell.y) {
        for (cell.x = middle.x - reach; cell.x <= middle.x + reach; ++cell.x) {
            if (!level.is_wall(cell) &&
                (!nearest || glm::distance(level.centre_of(cell), point) < glm::distance(*nearest, point))) {
                nearest = level.centre_of(cell);
            }
        }
    }
    return nearest;
}

}  // namespace

void Playtest::start(std::optional<glm::vec2> place, std::size_t first_goal) {
    bench_.document.commit();
    Trial trial{bench_.level(),
                mode.value_or(suits_a_story(bench_.plan()) ? store::Mode::story : store::Mode::sandbox),
                first_goal};
    place = place ? place : end_of_earlier_goal(bench_.plan(), first_goal);
    const std::optional<glm::vec2> start =
        open_ground_near(trial.level, place.value_or(trial.level.player_start));
    if (!start) {
        return bench_.say("There is no open ground there to play from.");
    }
    trial.level.player_start = *start;
    bench_.survey.finish(bench_.document, bench_.file.folder, bench_.preview.faults());
    if (const std::size_t count = bench_.survey.fatal_count(); count > 0) {
        const Problem& first = bench_.survey.problems().front();
        bench_.problems_wanted = true;
        bench_.dialogs.ask("The level has problems",
                           fmt::format("{}: {}{}", first.path(), first.cause,
                                       count > 1 ? fmt::format("\n\nThe list has {} more.", count - 1) : ""),
                           {{"Play anyway", [this, trial] { trial_ = trial; }}, {"Cancel"}});
    } else {
        trial_ = std::move(trial);
    }
}

}  // namespace shamble::editor
