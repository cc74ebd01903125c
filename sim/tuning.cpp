#include "sim/tuning.hpp"

#include <utility>

#include "core/error.hpp"
#include "core/json_reader.hpp"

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
            .catch_seconds = number_in(table, "catch_seconds")};
}

KindTuning read_kind(const JsonValue& table) {
    return {.share = number_in(table, "share"),
            .speed = number_in(table, "speed"),
            .speed_spread = number_in(table, "speed_spread"),
            .mass = number_in(table, "mass"),
            .health = static_cast<int>(number_in(table, "health"))};
}

Tuning read_tuning(const JsonValue& table) {
    table["version"].number(tuning_version, tuning_version);
    const JsonValue kinds = table["kinds"];
    return {.steering = read_steering(table["steering"]),
            .behaviour = read_behaviour(table["behaviour"]),
            .kinds = {read_kind(kinds["walker"]), read_kind(kinds["runner"]), read_kind(kinds["brute"])}};
}

}  // namespace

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
