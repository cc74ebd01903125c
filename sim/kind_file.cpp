#include "sim/kind_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "sim/command_checks.hpp"

namespace shamble::sim {
namespace {

constexpr std::array<std::string_view, 3> behaviour_names{"hunt", "flee", "hold"};
constexpr std::size_t longest_kind_name = 32;

std::string new_kind_name(const JsonValue& value) {
    std::string name = lower_case(value.text());
    const auto is_plain = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_' ||
               letter == '-';
    };
    if (name.empty() || name.size() > longest_kind_name || !std::ranges::all_of(name, is_plain) ||
        name[0] == '-') {
        value.refuse(
            fmt::format("a kind's name is up to {} letters from a to z, digits, - and _", longest_kind_name));
    }
    return name;
}

template <typename Number>
void read_within(const JsonValue& table, std::string_view key, Range range, Number& number) {
    if (const std::optional<JsonValue> value = table.find(key)) {
        number = std::is_integral_v<Number> ? value->whole_number(range.least, range.most)
                                            : value->number(range.least, range.most);
    }
}

void read_flag(const JsonValue& table, std::string_view key, bool& flag) {
    if (const std::optional<JsonValue> value = table.find(key)) {
        flag = value->flag();
    }
}

void read_kind(const JsonValue& entry, const Tuning& tuning, KindTuning& kind) {
    entry.refuse_misspellings_of({"name", "like", "share", "speed", "speed_spread", "mass", "health",
                                  "radius", "time_gap", "side", "behaviour", "bite", "infects", "turns_into",
                                  "gun", "climbs", "claws"});
    read_within(entry, "share", kind_ranges.share, kind.share);
    read_within(entry, "speed", kind_ranges.speed, kind.speed);
    kind.speed_spread = std::min(kind.speed_spread, kind.speed);
    read_within(entry, "speed_spread", {0.0, kind.speed}, kind.speed_spread);
    read_within(entry, "mass", kind_ranges.mass, kind.mass);
    read_within(entry, "health", kind_ranges.health, kind.health);
    read_within(entry, "radius", kind_ranges.radius, kind.radius);
    read_within(entry, "time_gap", kind_ranges.time_gap, kind.time_gap);
    read_within(entry, "side", kind_ranges.side, kind.side);
    read_within(entry, "bite", kind_ranges.bite, kind.bite);
    read_within(entry, "claws", kind_ranges.claws, kind.claws);
    read_flag(entry, "infects", kind.infects);
    read_flag(entry, "climbs", kind.climbs);
    if (const std::optional<JsonValue> behaviour = entry.find("behaviour")) {
        kind.behaviour = static_cast<Behaviour>(behaviour->choice(behaviour_names));
    }
    if (const std::optional<JsonValue> next = entry.find("turns_into")) {
        kind.turns_into = next->is_false() ? std::nullopt : std::optional(read_kind_name(*next, tuning));
    }
    if (const std::optional<JsonValue> gun = entry.find("gun"); gun && gun->is_false()) {
        kind.gun = {};
    } else if (gun) {
        gun->refuse_misspellings_of({"range", "damage", "seconds"});
        read_within(*gun, "range", kind_ranges.gun_range, kind.gun.range);
        read_within(*gun, "damage", kind_ranges.gun_damage, kind.gun.damage);
        read_within(*gun, "seconds", kind_ranges.gun_seconds, kind.gun.seconds);
    }
}

}  // namespace

void read_kinds(const JsonValue& list, Tuning& tuning) {
    const std::vector<JsonValue> entries = list.elements(0, most_kinds);
    // All names come first, so that a kind may turn into a later one.
    std::vector<Kind> kinds;
    for (const JsonValue& entry : entries) {
        const std::string name = new_kind_name(entry["name"]);
        const std::optional<Kind> known = tuning.kind_named(name);
        if (known && std::ranges::count(kinds, *known) > 0) {
            entry["name"].refuse(fmt::format("the kind {} is described twice", in_quotes(name)));
        }
        if (!known && tuning.kind_count() == most_kinds) {
            entry.refuse(fmt::format("with the shipped ones, there can be {} kinds at most", most_kinds));
        }
        kinds.push_back(known ? *known : tuning.add_kind(name, Kind::walker));
    }
    for (std::size_t index = 0; index < entries.size(); ++index) {
        KindTuning& kind = tuning.kind(static_cast<std::size_t>(kinds[index]));
        if (const std::optional<JsonValue> like = entries[index].find("like")) {
            const Kind model = read_kind_name(*like, tuning);
            if (std::find(kinds.begin() + index + 1, kinds.end(), model) != kinds.end()) {
                like->refuse("that kind must be described before this one");
            }
            KindTuning copy = tuning.kind(static_cast<std::size_t>(model));
            copy.name = kind.name;
            copy.share = kind.share;
            kind = std::move(copy);
        }
        read_kind(entries[index], tuning, kind);
    }
}

Kind read_kind_name(const JsonValue& name, const Tuning& tuning) {
    std::vector<std::string_view> names;
    for (std::size_t number = 0; number < tuning.kind_count(); ++number) {
        names.emplace_back(tuning.kind(number).name);
    }
    return static_cast<Kind>(name.choice(names));
}

}  // namespace shamble::sim
