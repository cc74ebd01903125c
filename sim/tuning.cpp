#include "sim/tuning.hpp"

#include <utility>

#include "content/json_reader.hpp"
#include "core/error.hpp"
#include "sim/definition.hpp"

namespace shamble::sim {
namespace {

constexpr int tuning_version = 1;

constexpr std::pair<std::string_view, std::string_view> embedded_presets[] = {
#include "presets.inc"
};

float number_in(const JsonValue& table, std::string_view key, double least, double most) {
    return static_cast<float>(table[key].number(least, most));
}

SteeringTuning read_steering(const JsonValue& table) {
    const float radius = number_in(table, "radius", 0.15, 0.4);
    const float repulsion_range = number_in(table, "repulsion_range", 2.1 * radius, 2.0);
    return {.radius = radius,
            .standing_gap = number_in(table, "standing_gap", 0.0, 2.0),
            .time_gap = number_in(table, "time_gap", 0.02, 5.0),
            .lane = number_in(table, "lane", 0.0, 2.0),
            .repulsion = number_in(table, "repulsion", 0.0, 10.0),
            .repulsion_range = repulsion_range,
            .look_ahead = number_in(table, "look_ahead", repulsion_range - 1e-6, 2.0),
            .jam_cost = number_in(table, "jam_cost", 0.0, 100.0)};
}

BehaviourTuning read_behaviour(const JsonValue& table) {
    return {.sight = number_in(table, "sight", 0.0, 100.0),
            .alarm_range = number_in(table, "alarm_range", 0.0, 100.0),
            .reach = number_in(table, "reach", 0.0, 5.0),
            .wander_speed = number_in(table, "wander_speed", 0.0, 1.0),
            .bite_seconds = number_in(table, "bite_seconds", 0.1, 60.0),
            .stagger_seconds = number_in(table, "stagger_seconds", 0.05, 60.0),
            .frozen_seconds = number_in(table, "frozen_seconds", 0.05, 600.0),
            .burning_seconds = number_in(table, "burning_seconds", 0.1, 17.0),
            .burn_damage = number_in(table, "burn_damage", 0.0, 65535.0),
            .catch_seconds = number_in(table, "catch_seconds", 0.02, 1000.0)};
}

KindTuning read_kind(const JsonValue& table) {
    const float speed = number_in(table, "speed", 0.0, fastest_free_speed);
    return {.share = number_in(table, "share", 0.0, 1.0),
            .speed = speed,
            .speed_spread = number_in(table, "speed_spread", 0.0, speed),
            .mass = number_in(table, "mass", 0.25, 16.0),
            .health = static_cast<int>(table["health"].number(1.0, 65535.0))};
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
