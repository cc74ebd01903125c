#include "simulator/scenario_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/file.hpp"
#include "core/text.hpp"
#include "sim/kind_file.hpp"

namespace shamble::simulator {
namespace {

constexpr int scenario_version = 1;
constexpr std::size_t largest_scenario = 16 * mebibyte;
constexpr std::size_t most_entries = 65'536;

glm::vec2 read_place(const JsonValue& value, const Level& level) {
    const std::vector<JsonValue> axes = value.elements(2, 2);
    const glm::vec2 place(axes[0].number(-1e9, 1e9), axes[1].number(-1e9, 1e9));
    if (!Rectangle{glm::vec2(0.0F), level.size()}.contains(place)) {
        value.refuse(fmt::format("({}, {}) is outside the level, which is {:g} by {:g} m", place.x, place.y,
                                 level.size().x, level.size().y));
    }
    return place;
}

Rectangle read_box(const JsonValue& value, const Level& level, bool needs_ground) {
    Rectangle box;
    for (const JsonValue& corner : value.elements(2, 2)) {
        box.include(read_place(corner, level));
    }
    const glm::ivec2 last = glm::min(level.cell_at(box.high), level.cells - 1);
    for (glm::ivec2 cell = level.cell_at(box.low); needs_ground && cell.y <= last.y; ++cell.y) {
        for (cell.x = level.cell_at(box.low).x; needs_ground && cell.x <= last.x; ++cell.x) {
            needs_ground = level.why_not_open(level.centre_of(cell)).has_value();
        }
    }
    if (needs_ground) {
        value.refuse("there is no open ground in it");
    }
    return box;
}

/// Entries with the same goals share a group, and so its routes.
std::uint8_t read_group(const JsonValue& entry, const Level& level, sim::Assaults assaults,
                        std::vector<sim::Group>& groups) {
    sim::Group group{.assaults = assaults};
    for (const JsonValue& value : entry.list_or_none("goals", sim::most_goals)) {
        if (const std::optional<std::string> fault =
                level.why_not_open(group.goals.emplace_back(read_place(value, level)))) {
            value.refuse(*fault);
        }
    }
    if (group.goals.empty()) {
        return sim::no_group;
    }
    std::size_t goals = group.goals.size();
    for (std::size_t number = 0; number < groups.size(); ++number) {
        if (groups[number].goals == group.goals && groups[number].assaults == assaults) {
            return number;
        }
        goals += groups[number].goals.size();
    }
    if (groups.size() == sim::most_groups || goals > sim::most_goals) {
        entry["goals"].refuse(
            fmt::format("there can be {} different lists of goals at most, with {} goals in all",
                        sim::most_groups, sim::most_goals));
    }
    groups.push_back(std::move(group));
    return groups.size() - 1;
}

sim::Spawn read_entry(const JsonValue& entry, const Level& level, const sim::Tuning& tuning,
                      std::vector<sim::Group>& groups) {
    entry.refuse_misspellings_of({"kind", "count", "box", "goals"});
    const sim::Kind kind = sim::read_kind_name(entry["kind"], tuning);
    const sim::KindTuning& row = tuning.kind(static_cast<std::size_t>(kind));
    const auto count = static_cast<std::uint32_t>(entry["count"].whole_number(0, sim::most_zombies));
    const Rectangle box = read_box(entry["box"], level, count > 0);
    const std::uint8_t group = read_group(entry, level, {row.climbs, row.claws > 0.0F}, groups);
    return {.area = box,
            .count = count,
            .kind = kind,
            .chasing = group != sim::no_group || row.behaviour == sim::Behaviour::hunt,
            .sealed_too = true,
            .group = group};
}

void check_format(const JsonValue& file) {
    if (const std::optional<JsonValue> format = file.find("format");
        !format || lower_case(format->text()) != "shamble-scenario") {
        file.refuse("not a scenario: its \"format\" must be \"shamble-scenario\"");
    }
    if (const double version = file["version"].whole_number(1, 1e9); version > scenario_version) {
        file["version"].refuse(
            fmt::format("made by a newer Shamble: this one reads version {}", scenario_version));
    }
    file.refuse_misspellings_of({"format", "version", "kinds", "groups"});
}

}  // namespace

sim::CrowdDefinition load_scenario_file(const std::filesystem::path& path, const Level& level,
                                        sim::Tuning tuning, std::vector<std::string>& warnings) {
    const JsonValue file = JsonValue::parse(decode_text(read_file(path, largest_scenario)), path.string());
    check_format(file);
    if (const std::optional<JsonValue> kinds = file.find("kinds")) {
        sim::read_kinds(*kinds, tuning);
    }
    sim::CrowdDefinition definition{.tuning = std::move(tuning)};
    std::vector<sim::Group> groups;
    for (const JsonValue& entry : file["groups"].elements(1, most_entries)) {
        definition.capacity +=
            definition.horde.emplace_back(read_entry(entry, level, definition.tuning, groups)).count;
        if (definition.capacity > sim::most_zombies) {
            entry["count"].refuse(
                fmt::format("there can be {} at most in all the groups", sim::most_zombies));
        }
    }
    if (!groups.empty()) {
        definition.goals = groups[0].goals;
        definition.assaults = groups[0].assaults;
        definition.groups.assign(groups.begin() + 1, groups.end());
    }
    for (const JsonValue::UnreadKey& unread : file.unread_keys()) {
        warnings.push_back(fmt::format("{}: {}{}{} means nothing here, and is ignored", path.string(),
                                       unread.owner, unread.owner.empty() ? "" : ": ",
                                       in_quotes(unread.key)));
    }
    return definition;
}

}  // namespace shamble::simulator
