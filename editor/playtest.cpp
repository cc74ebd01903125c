#include "editor/playtest.hpp"

#include <fmt/format.h>

#include "editor/model/field_walker.hpp"

namespace shamble::editor {
namespace {

/// Of the last objective before `goal` that has a place.
std::optional<glm::vec2> end_of_earlier_goal(const Plan& plan, std::size_t goal) {
    while (goal-- > 0) {
        if (const std::optional<PartRef> target = target_of_goal(plan, goal)) {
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
    state_.document.commit();
    PlayRequest request{state_.level(),
                        mode != nullptr                    ? mode
                        : suits_a_story(state_.plan())     ? &modes::story
                        : state_.plan().properties.quarter ? &modes::siege
                                                           : &modes::sandbox,
                        first_goal};
    place = place ? place : end_of_earlier_goal(state_.plan(), first_goal);
    const std::optional<glm::vec2> start =
        open_ground_near(request.level, place.value_or(request.level.player_start));
    if (!start) {
        return state_.say("There is no open ground there to play from.");
    }
    request.level.player_start = *start;
    state_.checker.finish(state_.document, state_.file.folder, state_.preview.faults());
    if (const std::size_t count = state_.checker.fatal_count(); count > 0) {
        const Problem& first = state_.checker.problems().front();
        state_.problems_wanted = true;
        state_.dialogs.ask("The level has problems",
                           fmt::format("{}: {}{}", first.path(), first.cause,
                                       count > 1 ? fmt::format("\n\nThe list has {} more.", count - 1) : ""),
                           {{"Play anyway", [this, request] { request_ = request; }}, {"Cancel"}});
    } else {
        request_ = std::move(request);
    }
}

}  // namespace shamble::editor
