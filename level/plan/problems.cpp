#include "level/plan/problems.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "core/text.hpp"
#include "level/plan/references.hpp"
#include "level/plan/walkable_top.hpp"
#include "level/plan/walkthrough.hpp"
#include "level/story/doorway.hpp"
#include "level/story/people.hpp"

namespace shamble {
namespace {

bool has_open_ground(const Rectangle& box, const Level& level) {
    const glm::ivec2 last = glm::min(level.cell_at(box.high), level.cells - 1);
    for (glm::ivec2 cell = level.cell_at(box.low); cell.y <= last.y; ++cell.y) {
        for (cell.x = level.cell_at(box.low).x; cell.x <= last.x; ++cell.x) {
            if (!level.is_wall(cell) && box.contains(level.centre_of(cell))) {
                return true;
            }
        }
    }
    return !level.is_wall(level.cell_at(box.centre()));
}

void check_places(const Plan& plan, const Level& level, std::vector<Problem>& problems) {
    const auto require_open = [&](const char* list, std::size_t index, std::optional<glm::vec2> place,
                                  bool fatal) {
        if (std::optional<std::string> fault = place ? level.why_not_open(*place) : std::nullopt) {
            problems.push_back({list, index, place, std::move(*fault), fatal});
        }
    };
    require_open("player_start", 0, plan.player_start.value_or(level.player_start), true);
    require_open("rescue", 0, plan.rescue, true);
    const Story& story = plan.story;
    for (std::size_t index = 0; index < story.people.size(); ++index) {
        require_open("characters", index, story.people[index].position, false);
    }
    for (std::size_t index = 0; index < story.supplies.size(); ++index) {
        const glm::vec2 place = story.supplies[index].position;
        if (level.is_built(level.cell_at(place))) {  // It may well lie on a prop.
            require_open("pickups", index, place, false);
        }
    }
    for (std::size_t index = 0; index < story.doors.size(); ++index) {
        const Doorway doorway(story.doors[index], level.grid());
        const glm::ivec2 along = glm::abs(glm::ivec2(doorway.through.y, doorway.through.x));
        const auto is_jamb = [&](glm::ivec2 cell) {
            return level.is_wall(cell) ||
                   level.traits_at(cell).floor > level.traits_at(doorway.first_cell).floor + highest_stair;
        };
        if (!is_jamb(doorway.first_cell - along) || !is_jamb(doorway.first_cell + doorway.cells * along)) {
            problems.push_back({"doors", index, doorway.centre,
                                "the door has no wall at its side, so one can walk round it", false});
        }
    }
    for (std::size_t index = 0; index < story.spawn_areas.size(); ++index) {
        const Rectangle& box = story.spawn_areas[index].box;
        const Rectangle inside = plan.clipped(box);
        if (inside.empty() || !has_open_ground(inside, level)) {
            problems.push_back(
                {"spawn_areas", index, box.centre(),
                 inside.empty() ? "the area covers nothing of the level" : "the area has no open ground",
                 inside.empty()});
        }
    }
}

void check_ramps(const Plan& plan, std::vector<Problem>& problems) {
    constexpr double steepest = highest_stair * wall_height_step;
    for (std::size_t index = 0; index < plan.walls.size(); ++index) {
        const WallShape& wall = plan.walls[index];
        if (const double rise = wall.ramp ? WalkableTop(wall, plan.cell_size).rise_a_cell() : 0.0;
            rise > steepest + 1e-6) {
            problems.push_back(
                {"walls", index, glm::vec2(0.5 * (wall.points.front() + wall.points.back())),
                 fmt::format(
                     "the ramp is too steep to walk up: it rises {:.2f} m a cell, and the limit is {}", rise,
                     steepest),
                 false});
        }
    }
}

void check_files(const Plan& plan, const Level& level, std::vector<Problem>& problems) {
    std::map<std::string, bool> exists;
    const auto require_file = [&](const char* list, std::size_t index, const std::string& model,
                                  glm::vec2 place) {
        const auto [entry, is_new] = exists.try_emplace(model);
        if (std::error_code ignored; is_new) {
            entry->second =
                std::filesystem::is_regular_file(std::filesystem::path(level.folder) / model, ignored);
        }
        if (!entry->second) {
            problems.push_back({list, index, place, fmt::format("the file {} is missing", in_quotes(model))});
        }
    };
    for (std::size_t index = 0; index < plan.props.size(); ++index) {
        if (find_shipped_prop(plan.props[index].model) == nullptr) {
            require_file("props", index, plan.props[index].model, plan.props[index].position);
        }
    }
    for (std::size_t index = 0; index < plan.story.people.size(); ++index) {
        const Person& person = plan.story.people[index];
        if (!person.model.empty() && std::ranges::count(shipped_people(), person.model) == 0) {
            require_file("characters", index, person.model, person.position);
        }
    }
}

}  // namespace

std::string Problem::path() const {
    const bool is_single =
        list == "level" || list == "player_start" || list == "rescue" || list.starts_with("quarter");
    return is_single ? list : fmt::format("{}[{}]", list, index);
}

std::vector<Problem> find_problems(const Plan& plan, const Level& level,
                                   const std::function<bool(std::string_view)>& is_sound) {
    std::vector<Problem> problems;
    check_places(plan, level, problems);
    check_ramps(plan, problems);
    check_files(plan, level, problems);
    std::ranges::move(broken_references(plan.story, is_sound), std::back_inserter(problems));
    std::ranges::move(walk_through(level), std::back_inserter(problems));
    std::stable_partition(problems.begin(), problems.end(), std::mem_fn(&Problem::fatal));
    return problems;
}

}  // namespace shamble
