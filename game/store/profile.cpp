#include "game/store/profile.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "sim/definition.hpp"

namespace shamble::store {
namespace {

constexpr int settings_version = 1;
constexpr int scores_version = 1;
constexpr std::array device_keys{"keys", "gamepad"};

/// Reads the members of an object one by one, whatever the case of their keys. One that is at fault is a
/// notice, and costs no other.
class SettingReader {
public:
    SettingReader(JsonValue object, std::vector<std::string>& notices)
        : object_(std::move(object)), unread_(object_.keys()), notices_(notices) {}

    bool has(std::string_view key) const { return std::ranges::count(unread_, key, lower_case) > 0; }

    /// Returns whether the member is there and sound.
    bool read(std::string_view key, const std::function<void(const JsonValue&)>& take) {
        auto found = std::ranges::find(unread_, key);
        found = found != unread_.end() ? found : std::ranges::find(unread_, key, lower_case);
        if (found == unread_.end()) {
            return false;
        }
        const std::optional<JsonValue> value = object_.find(*found);
        unread_.erase(found);
        try {
            if (value) {
                take(*value);
            }
            return value.has_value();
        } catch (const InputError& error) {
            notices_.push_back(fmt::format("{}. Its default is used.", error.what()));
            return false;
        }
    }

    void tell_of_the_rest() const {
        for (const std::string& key : unread_) {
            if (key != "format" && key != "version") {
                notices_.push_back(
                    fmt::format("{}: the key {} is ignored.", object_.place(), in_quotes(key)));
            }
        }
    }

private:
    JsonValue object_;
    std::vector<std::string> unread_;
    std::vector<std::string>& notices_;
};

void read_bindings(SettingReader table, input::DeviceKind device, input::Bindings& bindings) {
    // What a table from before the view from above leaves out is as it was in that release.
    if (!table.has(input::name_of(input::Action::overhead))) {
        const input::Bindings released = input::Bindings::of_first_release();
        for (std::size_t index = 0; index < input::action_count; ++index) {
            const auto action = static_cast<input::Action>(index);
            bindings.bind(device, action, released.button(device, action));
        }
    }
    std::vector<input::Action> left_out;
    for (std::size_t index = 0; index < input::action_count; ++index) {
        const auto action = static_cast<input::Action>(index);
        const bool given = table.read(input::name_of(action), [&](const JsonValue& name) {
            const std::optional<int> button = input::button_named(device, name.text());
            if (!button && !name.text().empty()) {
                name.refuse(in_quotes(name.text()) + " can't be bound");
            }
            bindings.bind(device, action, button.value_or(input::unbound));
        });
        if (!given && (action == input::Action::interact || action >= input::Action::overhead)) {
            left_out.push_back(action);
            if (action >= input::Action::photo) {
                bindings.bind(device, action, input::unbound);  // The earlier actions choose first.
            }
        }
    }
    // Settings from before these actions may have given their buttons to others.
    std::stable_partition(left_out.begin(), left_out.end(), [&](input::Action action) {
        return action < input::Action::photo ||
               bindings.is_spare(device, input::Bindings().button(device, action), action);
    });
    for (const input::Action action : left_out) {
        bindings.find_spare(device, action);
    }
    table.tell_of_the_rest();
}

PlayerSettings read_settings(const std::filesystem::path& path, std::vector<std::string>& notices) {
    SettingReader reader(read_versioned(path, "shamble-settings", settings_version), notices);
    const auto number = [&reader](const char* key, auto& setting, const Range& range) {
        reader.read(key, [&](const JsonValue& value) {
            constexpr double rounding = 1e-4;
            const double given = value.number(range.least - rounding, range.most + rounding);
            setting = std::clamp(static_cast<float>(given), range.least, range.most);
        });
    };
    const auto flag = [&reader](const char* key, bool& setting) {
        reader.read(key, [&](const JsonValue& value) { setting = value.flag(); });
    };
    const auto choice = [&reader]<typename Enum>(const char* key, Enum& setting, const auto& names) {
        reader.read(key, [&](const JsonValue& value) { setting = read_choice<Enum>(value, names); });
    };
    PlayerSettings settings;
    number("sensitivity", settings.input.sensitivity, sensitivity_range);
    number("field_of_view", settings.field_of_view, field_of_view_range);
    number("volume", settings.volume, share_range);
    number("screen_shake", settings.screen_shake, share_range);
    number("render_scale", settings.render_scale, render_scale_range);
    flag("inverted", settings.input.inverted);
    flag("full_screen", settings.full_screen);
    flag("hints", settings.hints);
    choice("quality", settings.quality, quality_names);
    choice("difficulty", settings.difficulty, rules::difficulty_names);
    reader.read("zombies", [&](const JsonValue& value) {
        settings.zombies = static_cast<std::uint32_t>(value.whole_number(0, sim::most_zombies));
    });
    for (const input::DeviceKind device : {input::DeviceKind::keyboard, input::DeviceKind::gamepad}) {
        reader.read(rules::row(device_keys, device), [&](const JsonValue& table) {
            read_bindings({table, notices}, device, settings.input.bindings);
        });
    }
    reader.tell_of_the_rest();
    return settings;
}

std::string settings_text(const PlayerSettings& settings) {
    const auto tidy = [](float value) { return std::round(100.0 * value) / 100.0; };
    nlohmann::ordered_json root{{"format", "shamble-settings"},
                                {"version", settings_version},
                                {"sensitivity", tidy(settings.input.sensitivity)},
                                {"inverted", settings.input.inverted},
                                {"field_of_view", tidy(settings.field_of_view)},
                                {"volume", tidy(settings.volume)},
                                {"screen_shake", tidy(settings.screen_shake)},
                                {"full_screen", settings.full_screen},
                                {"hints", settings.hints},
                                {"quality", rules::row(quality_names, settings.quality)},
                                {"difficulty", rules::row(rules::difficulty_names, settings.difficulty)}};
    if (settings.render_scale) {
        root["render_scale"] = tidy(*settings.render_scale);
    }
    if (settings.zombies) {
        root["zombies"] = *settings.zombies;
    }
    for (const input::DeviceKind device : {input::DeviceKind::keyboard, input::DeviceKind::gamepad}) {
        for (std::size_t index = 0; index < input::action_count; ++index) {
            const auto action = static_cast<input::Action>(index);
            root[rules::row(device_keys, device)][std::string(input::name_of(action))] =
                input::button_name(device, settings.input.bindings.button(device, action));
        }
    }
    return root.dump(2) + "\n";
}

std::vector<Score> read_scores(const std::filesystem::path& path) {
    constexpr double largest = 1e15;
    std::vector<Score> scores;
    for (const JsonValue& entry :
         read_versioned(path, "shamble-scores", scores_version)["scores"].elements(0, 1000)) {
        scores.push_back(
            {.points = static_cast<std::uint64_t>(entry["points"].number(0, largest)),
             .kills = static_cast<std::uint64_t>(entry["kills"].number(0, largest)),
             .wave = static_cast<int>(entry["wave"].number(0, 1000)),
             .seconds = static_cast<int>(entry["seconds"].number(0, 1e9)),
             .won = entry["won"].flag(),
             .difficulty = read_choice<rules::Difficulty>(entry["difficulty"], rules::difficulty_names),
             .zombies = static_cast<std::uint32_t>(entry["zombies"].number(0, sim::most_zombies))});
    }
    std::ranges::stable_sort(scores, std::greater(), &Score::points);
    scores.resize(std::min(scores.size(), most_scores));
    return scores;
}

std::string scores_text(const std::vector<Score>& scores) {
    nlohmann::ordered_json root{{"format", "shamble-scores"}, {"version", scores_version}};
    for (const Score& score : scores) {
        root["scores"].push_back({{"points", score.points},
                                  {"kills", score.kills},
                                  {"wave", score.wave},
                                  {"seconds", score.seconds},
                                  {"won", score.won},
                                  {"difficulty", rules::row(rules::difficulty_names, score.difficulty)},
                                  {"zombies", score.zombies}});
    }
    return root.dump(2) + "\n";
}

}  // namespace

Score Score::of(const rules::World& world, const modes::RunSetup& setup) {
    const rules::RunStats& stats = world.stats;
    const bool won = world.outcome == rules::RunOutcome::won;
    const double points = setup.mode->points != nullptr ? setup.mode->points(world) : 0.0;
    const std::uint64_t ticks = world.story_state.earlier_ticks + stats.ticks_played;
    const float weight =
        setup.mode->scoring.by_difficulty ? rules::row(rules::difficulties, world.difficulty).score : 1.0F;
    return {.points = static_cast<std::uint64_t>(points * weight),
            .kills = stats.kills,
            .wave = stats.wave,
            .seconds = static_cast<int>(ticks / sim::ticks_per_second),
            .won = won,
            .difficulty = world.difficulty,
            .zombies = setup.zombies};
}

Profile::Profile(const std::filesystem::path& config_folder, const std::filesystem::path& data_folder)
    : settings_file_(config_folder / "settings.json") {
    settings_file_.load(
        [this](const std::filesystem::path& path) { settings = read_settings(path, notices); }, notices);
    saved_ = settings;
    for (const modes::Mode* mode : modes::playable) {
        if (mode->points != nullptr) {
            load_scores(tables_.try_emplace(mode, KeptFile(data_folder / mode->scoring.file)).first->second);
        }
    }
}

void Profile::load_scores(ScoreTable& table) {
    table.file.load([&table](const std::filesystem::path& path) { table.scores = read_scores(path); },
                    notices);
}

void Profile::save_settings() {
    if (settings != saved_) {
        // It may have been damaged while the game ran.
        std::vector<std::string> told_at_the_start;
        settings_file_.load(
            [&](const std::filesystem::path& path) { read_settings(path, told_at_the_start); }, notices);
        settings_file_.save(settings_text(settings), notices);
        saved_ = settings;
    }
}

std::optional<std::size_t> Profile::add_score(const modes::Mode& mode, const Score& score) {
    ScoreTable& table = tables_.at(&mode);
    load_scores(table);  // Another copy of the game may have added some.
    std::vector<Score>& scores = table.scores;
    const auto place = static_cast<std::size_t>(
        std::ranges::upper_bound(scores, score.points, std::greater(), &Score::points) - scores.begin());
    if (score.points == 0 || place >= most_scores) {
        return std::nullopt;
    }
    scores.insert(scores.begin() + static_cast<std::ptrdiff_t>(place), score);
    scores.resize(std::min(scores.size(), most_scores));
    table.file.save(scores_text(scores), notices);
    return place;
}

}  // namespace shamble::store
