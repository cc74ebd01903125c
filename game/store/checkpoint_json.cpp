#include "game/store/checkpoint_json.hpp"

#include <nlohmann/json.hpp>

#include "game/rules/story/systems.hpp"
#include "game/store/stored_file.hpp"
#include "level/story/form.hpp"

namespace shamble::store {
namespace {

glm::vec2 read_place(const JsonValue& value) {
    constexpr double farthest = 1e6;
    const std::vector<JsonValue> axes = value.elements(2, 2);
    return {axes[0].number(-farthest, farthest), axes[1].number(-farthest, farthest)};
}

std::vector<std::size_t> read_part_numbers(const JsonValue& list) {
    std::vector<std::size_t> numbers;
    for (const JsonValue& number : list.elements(0, most_parts_a_list)) {
        numbers.push_back(static_cast<std::size_t>(number.whole_number(0, most_parts_a_list)));
    }
    return numbers;
}

rules::Progress read_progress(const JsonValue& value) {
    constexpr double largest = 1e15;
    rules::Progress progress{
        .health = static_cast<float>(value["health"].number(0, rules::Abilities().most_health)),
        .gait = read_choice<Gait>(value["gait"], gait_names),
        .bat = value["bat"].flag(),
        .weapon = read_choice<rules::Weapon>(value["weapon"], rules::weapon_items),
        .medkits = static_cast<int>(value["medkits"].number(0, rules::body.most_medkits)),
        .open_doors = read_part_numbers(value["open_doors"]),
        .taken = read_part_numbers(value["taken"]),
        .entered = read_part_numbers(value["entered"]),
        .waves = read_part_numbers(value["waves"]),
        .kills = static_cast<std::uint64_t>(value["kills"].number(0, largest)),
        .ticks = static_cast<std::uint64_t>(value["ticks"].number(0, largest))};
    for (std::size_t weapon = 0; weapon < rules::weapon_count; ++weapon) {
        if (const std::optional<JsonValue> count = value["ammunition"].find(rules::weapon_items[weapon])) {
            progress.ammunition[weapon] = static_cast<int>(count->number(0, rules::weapons[weapon].most));
        }
    }
    for (const JsonValue& key : value["keys"].elements()) {
        progress.keys.emplace_back(key.text());
    }
    for (const JsonValue& person : value["characters"].elements(0, most_parts_a_list)) {
        progress.people.push_back(
            {read_place(person["position"]), person["met"].flag(), person["following"].flag()});
    }
    return progress;
}

nlohmann::ordered_json json_of_progress(const rules::Progress& progress) {
    nlohmann::ordered_json json{{"health", progress.health},
                                {"gait", rules::row(gait_names, progress.gait)},
                                {"bat", progress.bat},
                                {"weapon", rules::row(rules::weapon_items, progress.weapon)},
                                {"ammunition", nlohmann::ordered_json::object()},
                                {"medkits", progress.medkits},
                                {"keys", progress.keys},
                                {"open_doors", progress.open_doors},
                                {"taken", progress.taken},
                                {"entered", progress.entered},
                                {"waves", progress.waves},
                                {"characters", nlohmann::ordered_json::array()},
                                {"kills", progress.kills},
                                {"ticks", progress.ticks}};
    for (std::size_t weapon = 0; weapon < rules::weapon_count; ++weapon) {
        if (const std::optional<int> count = progress.ammunition[weapon]) {
            json["ammunition"][std::string(rules::weapon_items[weapon])] = *count;
        }
    }
    for (const rules::Progress::Whereabouts& person : progress.people) {
        json["characters"].push_back({{"position", {person.position.x, person.position.y}},
                                      {"met", person.met},
                                      {"following", person.following}});
    }
    return json;
}

}  // namespace

nlohmann::ordered_json json_of(const rules::Checkpoint& checkpoint) {
    nlohmann::ordered_json json{{"objective", checkpoint.goal}, {"heading", checkpoint.heading}};
    if (checkpoint.place) {
        json["position"] = {checkpoint.place->x, checkpoint.place->y};
    }
    if (checkpoint.progress) {
        json["progress"] = json_of_progress(*checkpoint.progress);
    }
    return json;
}

rules::Checkpoint read_checkpoint(const JsonValue& value) {
    rules::Checkpoint checkpoint{
        .goal = static_cast<std::size_t>(value["objective"].whole_number(0, most_parts_a_list)),
        .heading = static_cast<rules::Heading>(value["heading"].number(0, 65535))};
    if (const std::optional<JsonValue> place = value.find("position")) {
        checkpoint.place = read_place(*place);
    }
    if (const std::optional<JsonValue> progress = value.find("progress")) {
        checkpoint.progress = read_progress(*progress);
    }
    return checkpoint;
}

}  // namespace shamble::store
