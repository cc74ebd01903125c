#include "sim/routes.hpp"

#include <algorithm>
#include <functional>

#include "core/error.hpp"
#include "sim/units.hpp"

namespace shamble::sim {
namespace {

/// As much of what is allowed as any kind on some sides can do.
Assaults assaults_of(const Tuning& tuning, Sides of_sides, Assaults allowed = {}) {
    Assaults can{false, false};
    for (std::size_t number = 0; number < tuning.kind_count(); ++number) {
        if (const KindTuning& kind = tuning.kind(number); (only_side(kind.side) & of_sides) != 0) {
            can = {can.climbs || (allowed.climbs && kind.climbs),
                   can.breaks || (allowed.breaks && kind.claws > 0.0F)};
        }
    }
    return can;
}

std::span<const glm::vec2> new_goals_of(std::size_t group, const Commands& commands) {
    std::span<const glm::vec2> goals;
    if (group == 0) {
        goals = commands.goals.empty() && commands.player ? std::span(&*commands.player, 1)
                                                          : std::span(commands.goals);
    }
    for (const GroupGoals& moved : commands.group_goals) {
        goals = moved.group == group ? moved.goals : goals;
    }
    return goals;
}

}  // namespace

int Routes::layers_for(const CrowdDefinition& definition, const Features& features) {
    return static_cast<int>(1 + definition.groups.size() + features.sides);
}

Routes::Routes(Ground& ground, const Census& census, const CrowdDefinition& definition,
               const Features& features, glm::vec2 start)
    : ground_(ground), census_(census), groups_(1 + definition.groups.size()) {
    const auto add = [&](Assaults assaults, bool to_enemies, std::span<const glm::vec2> goals) {
        const auto layer = static_cast<int>(fields_.size());
        fields_.emplace_back(ground, census,
                             NavigationDefinition{layer, assaults, definition.fresh_routes, to_enemies},
                             goals);
    };
    add(assaults_of(definition.tuning, all_sides, definition.assaults), false,
        definition.goals.empty() ? std::span(&start, 1) : std::span(definition.goals));
    for (const Group& group : definition.groups) {
        add(assaults_of(definition.tuning, all_sides, group.assaults), false, group.goals);
    }
    for (int side = 0; side < static_cast<int>(features.sides); ++side) {
        add(assaults_of(definition.tuning, only_side(side)), true, {});
    }
}

void Routes::check(const Commands& commands) const {
    std::size_t count = 0;
    for (std::size_t group = 0; group < groups_; ++group) {
        const std::size_t moved = new_goals_of(group, commands).size();
        count += moved > 0 ? moved : fields_[group].goals().size();
    }
    if (count > most_goals) {
        throw InputError("there are {} goals; the limit is {}", count, most_goals);
    }
}

void Routes::move_goals(const Commands& commands) {
    for (std::size_t group = 0; group < groups_; ++group) {
        if (const std::span<const glm::vec2> goals = new_goals_of(group, commands); !goals.empty()) {
            fields_[group].move_goals(goals);
        }
    }
}

void Routes::change_cells(const CellChange& change) {
    if (ground_.change(change)) {
        for (Navigation& field : fields_) {
            field.note_change(change);
        }
    }
}

void Routes::take_census(bool costs_changed) {
    for (std::size_t layer = 0; layer < fields_.size(); ++layer) {
        if (layer >= groups_) {
            fields_[layer].move_goals(census_.places_of(enemies_of(static_cast<int>(layer - groups_))));
        }
        if (costs_changed) {
            fields_[layer].mark_stale();
        }
    }
}

void Routes::advance() {
    // The sides' enemies never stand still, so their fields have a smaller share of their own.
    constexpr std::size_t enemies_slower = 3;
    const auto first_side = fields_.begin() + static_cast<std::ptrdiff_t>(groups_);
    const std::size_t groups_near =
        std::count_if(fields_.begin(), first_side, std::mem_fn(&Navigation::has_near_work));
    const std::size_t sides_near =
        std::count_if(first_side, fields_.end(), std::mem_fn(&Navigation::has_near_work));
    const std::size_t far =
        std::max<std::size_t>(std::ranges::count_if(fields_, &Navigation::has_far_work), 1);
    for (auto field = fields_.begin(); field != fields_.end(); ++field) {
        field->advance(
            std::max<std::size_t>(field < first_side ? groups_near : enemies_slower * sides_near, 1), far);
    }
}

void Routes::write_goals(glsl::Tick& tick) const {
    std::uint32_t first = 0;
    for (std::size_t group = 0; group < groups_; ++group) {
        const std::span<const glm::vec2> goals = fields_[group].goals();
        tick.groups[group] = {first, goals.size(), 0, 0};
        for (const glm::vec2 goal : goals) {
            tick.goals[first++] = glm::ivec4(to_units(goal), 0, 0);
        }
    }
    tick.goal_count = tick.groups[0].y;
}

bool Routes::has_route(glm::vec2 point, std::uint8_t group) const {
    const std::optional<glm::ivec2> node = ground_.open_node_near(point);
    return group < groups_ && node && (ground_.routing_at(group, *node) & glsl::route_bits) != glsl::no_route;
}

void Routes::transfer(Archive& archive) {
    for (Navigation& field : fields_) {
        field.transfer(archive);
    }
    std::size_t count = 0;
    for (std::size_t group = 0; group < groups_; ++group) {
        count += fields_[group].goals().size();
    }
    archive.require(count <= most_goals);
}

}  // namespace shamble::sim
