#include "sim/tuning.hpp"

#include <utility>

#include "core/error.hpp"
#include "sim/kind_file.hpp"

namespace shamble::sim {
namespace {

constexpr int tuning_version = 1;

constexpr std::pair<std::string_view, std::string_view> embedded_presets[] = {
#include "presets.inc"
};

/// A crowd checks each number's own range.
float number_in(const JsonValue& table, std::string_view key) {
    return static_cast<float>(table[key].number(0.0, 1e6));
}

SteeringTuning read_steering(const JsonValue& table) {
    return {.radius = number_in(table, "radius"),
            .standing_gap = number_in(table, "standing_gap"),
            .time_gap = number_in(table, "time_gap"),
            .lane = number_in(table, "lane"),
            .repulsion = number_in(table, "repulsion"),
            .repulsion_range = number_in(table, "repulsion_range"),
            .look_ahead = number_in(table, "look_ahead"),
            .jam_cost = number_in(table, "jam_cost")};
}

BehaviourTuning read_behaviour(const JsonValue& table) {
    return {.sight = number_in(table, "sight"),
            .alarm_range = number_in(table, "alarm_range"),
            .reach = number_in(table, "reach"),
            .wander_speed = number_in(table, "wander_speed"),
            .bite_seconds = number_in(table, "bite_seconds"),
            .stagger_seconds = number_in(table, "stagger_seconds"),
            .frozen_seconds = number_in(table, "frozen_seconds"),
            .burning_seconds = number_in(table, "burning_seconds"),
            .burn_damage = number_in(table, "burn_damage"),
            .catch_seconds = number_in(table, "catch_seconds"),
            .corpse_volume = static_cast<float>(table.number_or("corpse_volume", 0.0, 0.0, 1e6))};
}

Tuning read_tuning(const JsonValue& table) {
    table["version"].number(tuning_version, tuning_version);
    Tuning tuning{.steering = read_steering(table["steering"]),
                  .behaviour = read_behaviour(table["behaviour"]),
                  .kinds = {{{.name = "walker"}, {.name = "runner"}, {.name = "brute"}}}};
    read_kinds(table["kinds"], tuning);
    return tuning;
}

}  // namespace

std::optional<Kind> Tuning::kind_named(std::string_view name) const {
    for (std::size_t number = 0; number < kind_count(); ++number) {
        if (kind(number).name == name) {
            return static_cast<Kind>(number);
        }
    }
    return std::nullopt;
}

Kind Tuning::add_kind(std::string name, Kind like) {
    if (static_cast<std::size_t>(like) >= kind_count()) {
        throw InputError("there is no kind number {}", static_cast<int>(like));
    }
    KindTuning added = kind(static_cast<std::size_t>(like));
    added.name = std::move(name);
    added.share = 0.0F;
    more_kinds.push_back(std::move(added));
    return static_cast<Kind>(kind_count() - 1);
}

Tuning preset(std::string_view name) {
    std::string known;
    for (const auto& [file_name, text] : embedded_presets) {
        const std::string_view stem = file_name.substr(0, file_name.rfind('.'));
        if (stem == name) {
            return read_tuning(JsonValue::parse(text, file_name));
        }
        known += fmt::format("{}{}", known.empty() ? "" : ", ", stem);
    }
    throw InputError("there is no preset \"{}\"; the presets are {}", name, known);
}

}  // namespace shamble::sim
