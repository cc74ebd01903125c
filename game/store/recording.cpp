#include "game/store/recording.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/file.hpp"
#include "core/paths.hpp"
#include "game/store/checkpoint_json.hpp"
#include "game/store/level_json.hpp"
#include "game/store/siege_json.hpp"
#include "game/store/stored_file.hpp"
#include "level/level_defaults.hpp"
#include "level/level_file.hpp"
#include "sim/definition.hpp"

namespace shamble::store {
namespace {

constexpr int recording_version = 2;
constexpr std::size_t largest_recording = 1024 * mebibyte;

/// Takes a number, and the space after it, from the front of `rest`, which is part of `value`'s text.
template <typename Number>
Number take_number(std::string_view& rest, const JsonValue& value) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    const std::optional number = parse_stored<Number>(word);
    if (!number) {
        value.refuse(in_quotes(value.text()) + " has a number that is missing or out of range");
    }
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
    return *number;
}

void read_stretch(const JsonValue& stretch, std::vector<rules::Controls>& controls) {
    std::string_view rest = stretch.text();
    const auto ticks = take_number<std::uint32_t>(rest, stretch);
    rules::Controls held{take_number<std::int8_t>(rest, stretch), take_number<std::int8_t>(rest, stretch),
                         take_number<rules::Heading>(rest, stretch),
                         take_number<std::uint16_t>(rest, stretch)};
    if (!rest.empty()) {
        held.pitch = take_number<std::int16_t>(rest, stretch);
    }
    if (!rest.empty()) {
        held.weapon = take_number<std::uint8_t>(rest, stretch);
        held.use = {rules::Tool{take_number<std::uint8_t>(rest, stretch)},
                    take_number<std::uint16_t>(rest, stretch), take_number<std::uint16_t>(rest, stretch)};
    }
    if (!rest.empty() || static_cast<std::size_t>(held.use.tool) >= rules::tool_count) {
        stretch.refuse(in_quotes(stretch.text()) +
                       (rest.empty() ? " names no tool" : " has more than ten numbers"));
    }
    if (controls.size() + ticks > most_recorded_ticks) {
        stretch.refuse(fmt::format("a recording has at most {} ticks", most_recorded_ticks));
    }
    controls.insert(controls.end(), ticks, held);
}

/// What is zero at the end is left out.
std::string stretch_text(std::ptrdiff_t ticks, const rules::Controls& held) {
    std::string text =
        fmt::format("{} {} {} {} {}", ticks, int{held.forward}, int{held.left}, held.heading, held.buttons);
    if (held.weapon != 0 || held.use != rules::ToolUse()) {
        return fmt::format("{} {} {} {} {} {}", text, held.pitch, int{held.weapon},
                           static_cast<int>(held.use.tool), held.use.x, held.use.y);
    }
    return held.pitch == 0 ? text : fmt::format("{} {}", text, held.pitch);
}

int read_rules_version(const JsonValue& value) {
    const double version = value.number(0, 1e9);
    if (version < 1 || version > rules::latest_version || version != std::floor(version)) {
        value.refuse(fmt::format("it was recorded with other rules (version {}; this Shamble has 1 to {})",
                                 version, rules::latest_version));
    }
    return static_cast<int>(version);
}

}  // namespace

std::string lasting_name(const std::string& level) {
    std::error_code missing;
    const bool is_file = std::filesystem::is_regular_file(level, missing) &&
                         (level.find_first_of("/.") != std::string::npos ||
                          std::ranges::count(shipped_level_names(), lower_case(level)) == 0);
    return is_file ? in_resolved_folder(level).string() : level;
}

void save_recording(const std::filesystem::path& path, const Recording& recording) {
    const RunSetup& setup = recording.setup;
    nlohmann::ordered_json root{{"format", "shamble-recording"},
                                {"version", recording_version},
                                {"rules", setup.rules_version},
                                {"mode", setup.mode->name},
                                {"level", as_utf8(setup.level)},
                                {"cell_size", setup.cell_size},
                                {"zombies", setup.zombies},
                                {"seed", std::to_string(setup.seed)},
                                {"difficulty", rules::row(rules::difficulty_names, setup.difficulty)},
                                {"controls", nlohmann::json::array()},
                                {"checks", nlohmann::json::array()}};
    if (setup.civilians > 0) {
        root["civilians"] = setup.civilians;
    }
    if (setup.mode->has_checkpoints) {
        root["start"] = json_of(setup.start);
    }
    for (auto first = recording.controls.begin(); first != recording.controls.end();) {
        const auto end = std::find_if(first, recording.controls.end(),
                                      [first](const rules::Controls& other) { return other != *first; });
        root["controls"].push_back(stretch_text(end - first, *first));
        first = end;
    }
    for (const std::uint64_t check : recording.checks) {
        root["checks"].push_back(fmt::format("{:016x}", check));
    }
    if (recording.end) {
        root["end"]["digest"] = fmt::format("{:016x}", recording.end->digest);
        if (recording.end->state_hash) {
            root["end"]["state_hash"] = fmt::format("{:016x}", *recording.end->state_hash);
        }
    }
    root["built_level"] = json_of(recording.level);
    if (setup.saved) {
        root["resumes"] = json_of(*setup.saved);
    }
    write_file(path, root.dump(1) + "\n");
}

Recording load_recording(const std::filesystem::path& path) {
    const JsonValue root = read_versioned(path, "shamble-recording", recording_version, largest_recording);
    // Not one nested initialiser: GCC 12 destroys the inner part of one twice if a later member throws.
    Recording recording;
    recording.setup = {
        .mode = modes::playable.at(root["mode"].choice(modes::playable_names())),
        .level = std::string(root["level"].text()),
        .cell_size = static_cast<float>(root["cell_size"].number(smallest_cell_size, largest_cell_size)),
        .zombies = static_cast<std::uint32_t>(root["zombies"].whole_number(0, sim::most_zombies)),
        .seed = read_wide(root["seed"], 10),
        .difficulty = read_choice<rules::Difficulty>(root["difficulty"], rules::difficulty_names),
        .rules_version = read_rules_version(root["rules"])};
    if (root["version"].number(1, recording_version) < 2) {
        recording.level_hash = read_wide(root["level_hash"], 16);
    } else {
        recording.level = read_level(root["built_level"]);
    }
    if (const std::optional<JsonValue> saved = root.find("resumes")) {
        recording.setup.saved = std::make_shared<const rules::SavedSiege>(read_saved_siege(*saved));
    }
    if (const std::optional<JsonValue> civilians = root.find("civilians")) {
        recording.setup.civilians = civilians->whole_number(0, sim::most_zombies);
    }
    if (recording.setup.mode->has_checkpoints) {
        recording.setup.start = read_checkpoint(root["start"]);
    }
    for (const JsonValue& stretch : root["controls"].elements()) {
        read_stretch(stretch, recording.controls);
    }
    const std::size_t check_count = recording.controls.size() / ticks_a_check;
    for (const JsonValue& check : root["checks"].elements(check_count, check_count)) {
        recording.checks.push_back(read_wide(check, 16));
    }
    if (const std::optional<JsonValue> end = root.find("end")) {
        recording.end = {.digest = read_wide((*end)["digest"], 16)};
        if (const std::optional<JsonValue> state_hash = end->find("state_hash")) {
            recording.end->state_hash = read_wide(*state_hash, 16);
        }
    }
    return recording;
}

}  // namespace shamble::store
