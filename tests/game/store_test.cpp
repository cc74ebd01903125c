#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "core/file.hpp"
#include "core/random.hpp"
#include "game/store/profile.hpp"
#include "game/store/recording.hpp"
#include "tests/support/files.hpp"

namespace shamble::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Stored : public testing::Test {
protected:
    store::Profile profile() const { return {folder / "config", folder / "data"}; }

    static store::Recording some_recording() {
        store::Recording recording{
            .setup = {.mode = &modes::horde, .level = "city", .cell_size = 0.1F, .zombies = 9, .seed = ~0ULL},
            .level = {.cells = {2, 1}, .walls = {0, 9}},
            .checks = {~0ULL},
            .end = store::RunEnd{7, ~0ULL}};
        Random random(1);
        while (recording.controls.size() < store::ticks_a_check) {
            recording.controls.insert(recording.controls.end(), 1 + random.below(9),
                                      {static_cast<std::int8_t>(random.next()), -127,
                                       static_cast<rules::Heading>(random.next()), 1023});
        }
        return recording;
    }

    ScratchFolder folder;
};

TEST_F(Stored, SettingsComeBackAsTheyWereSaved) {
    store::Profile first = profile();
    first.settings = {.input = {.sensitivity = 0.2F, .inverted = true},
                      .field_of_view = 85.0F,
                      .volume = 0.3F,
                      .full_screen = true,
                      .quality = render::QualityLevel::low,
                      .difficulty = rules::Difficulty::hard,
                      .zombies = 12345,
                      .render_scale = 0.6F};
    first.settings.input.bindings.bind(input::DeviceKind::keyboard, input::Action::sprint, 'W');
    first.settings.input.bindings.bind(input::DeviceKind::gamepad, input::Action::back, input::right_trigger);
    first.save_settings();
    EXPECT_TRUE(profile().settings == first.settings);
    EXPECT_TRUE(profile().notices.empty());
}

// The files in released/ were written by the first release, in which there was no button to interact.
TEST_F(Stored, TheFirstReleasesSettingsAndScoresOpenWholeAndNewActionsTakeSpareButtons) {
    for (const char* name : {"config/settings.json", "data/scores.json"}) {
        folder.write(
            name,
            read_file(source_file("tests/game/released") / std::filesystem::path(name).filename(), mebibyte));
    }
    const store::Profile loaded = profile();
    EXPECT_TRUE(loaded.notices.empty());
    EXPECT_EQ(loaded.settings.volume, 0.5F);
    ASSERT_EQ(loaded.scores(modes::horde).size(), 2);
    EXPECT_EQ(loaded.scores(modes::horde)[0].points, 9800);

    const JsonValue stored = store::read_versioned(folder / "config/settings.json", "shamble-settings", 1);
    for (const auto& [device, table] :
         {std::pair(input::DeviceKind::keyboard, "keys"), std::pair(input::DeviceKind::gamepad, "gamepad")}) {
        const input::Bindings& bindings = loaded.settings.input.bindings;
        for (std::size_t index = 0; index < input::action_count; ++index) {
            const auto action = static_cast<input::Action>(index);
            const std::string name = input::button_name(device, bindings.button(device, action));
            if (const std::optional<JsonValue> saved = stored[table].find(input::name_of(action))) {
                EXPECT_EQ(name, saved->text());
            } else if (action == input::Action::photo && device == input::DeviceKind::gamepad) {
                EXPECT_EQ(name, "") << "this player also bound Forward, which leaves no button spare";
            } else if (action != input::Action::previous_weapon) {
                EXPECT_NE(name, "");
            }
            for (std::size_t earlier = 0; earlier < index && !name.empty(); ++earlier) {
                const auto other = static_cast<input::Action>(earlier);
                EXPECT_FALSE(input::work_together(action, other) &&
                             bindings.button(device, other) == bindings.button(device, action))
                    << name;
            }
        }
    }
}

TEST_F(Stored, KeysThatAReleasedFileLeavesOutKeepTheReleasesButtonsAndOnlyNewPlayersGetAShooters) {
    const auto buttons = [&](std::string_view more) {
        folder.write("config/settings.json",
                     fmt::format(R"({{"format": "shamble-settings", "version": 1{}}})", more));
        store::Profile loaded = profile();
        loaded.settings.hints = false;
        loaded.save_settings();
        EXPECT_TRUE(profile().settings == loaded.settings);
        std::vector<std::string> names;
        using enum input::Action;
        for (const input::Action action : {use_weapon, melee, first_choice, torch, overhead}) {
            constexpr auto keys = input::DeviceKind::keyboard;
            names.push_back(input::button_name(keys, loaded.settings.input.bindings.button(keys, action)));
        }
        return names;
    };
    EXPECT_THAT(buttons(""), ElementsAre("Left click", "Right click", "Z", "F", "B"));
    EXPECT_THAT(buttons(R"(, "keys": {"torch": "B"})"), ElementsAre("Space", "Left click", "1", "B", "F"));
    EXPECT_THAT(buttons(R"(, "keys": {"torch": "Right click"})"),
                ElementsAre("Space", "Left click", "1", "Right click", "B"));
    EXPECT_THAT(buttons(R"(, "keys": {"overhead": "G"})"),
                ElementsAre("Left click", "Right click", "Z", "F", "G"));
}

TEST_F(Stored, ADamagedOrNewerFileIsSetAsideWithAMessageAndNeverOverwritten) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"format": "shamble-settings", "vers)", "settings.json.damaged"},
        {R"({"format": "shamble-settings", "version": 2})", "settings.json.damaged-2"},
        {R"({"format": "shamble-scores", "version": 1})", "settings.json.damaged-3"},
    };
    for (const auto& [text, aside] : cases) {
        folder.write("config/settings.json", text);
        store::Profile loaded = profile();
        EXPECT_TRUE(loaded.settings == store::PlayerSettings());
        EXPECT_THAT(loaded.notices, ElementsAre(HasSubstr(aside)));
        loaded.settings.hints = false;
        loaded.save_settings();
    }
    for (const auto& [text, aside] : cases) {
        EXPECT_EQ(read_file(folder / "config" / aside, mebibyte), text);
    }
}

TEST_F(Stored, AFolderThatCannotBeWrittenIsANoticeAndNoError) {
    folder.write("data", "a file where the folder should be");
    store::Profile loaded = profile();
    EXPECT_EQ(loaded.add_score(modes::horde, {.points = 5}), 0);
    EXPECT_THAT(loaded.notices, ElementsAre(HasSubstr("scores.json")));
}

TEST_F(Stored, TheBestScoresAreKeptInOrderAcrossCopiesOfTheGame) {
    store::Profile open_all_along = profile();
    for (const std::uint64_t points : {30, 10, 90, 50, 20, 80, 40, 70, 60}) {
        profile().add_score(modes::horde, {.points = points});
    }
    EXPECT_EQ(open_all_along.add_score(modes::horde, {.points = 1}), std::nullopt);
    EXPECT_EQ(open_all_along.add_score(modes::horde, {.points = 85, .won = true}), 1);
    std::vector<std::uint64_t> points;
    std::ranges::transform(profile().scores(modes::horde), std::back_inserter(points), &store::Score::points);
    EXPECT_THAT(points, ElementsAre(90, 85, 80, 70, 60, 50, 40, 30));
}

TEST_F(Stored, EachModeHasItsOwnBestScoresAndZeroIsNone) {
    EXPECT_EQ(profile().add_score(modes::siege, {.points = 0, .kills = 9}), std::nullopt);
    EXPECT_EQ(profile().add_score(modes::horde, {.points = 9000}), 0);
    EXPECT_EQ(profile().add_score(modes::siege, {.points = 40}), 0);
    EXPECT_THAT(profile().scores(modes::siege), ElementsAre(store::Score{.points = 40}));
    EXPECT_THAT(profile().scores(modes::horde), ElementsAre(store::Score{.points = 9000}));
}

TEST_F(Stored, ARecordingComesBackExactly) {
    store::save_recording(folder / "run.json", some_recording());
    EXPECT_TRUE(store::load_recording(folder / "run.json") == some_recording());
}

TEST_F(Stored, ARecordingThatIsCutOffChangedOrFromOtherRulesIsRefused) {
    store::save_recording(folder / "run.json", some_recording());
    const std::string whole = read_file(folder / "run.json", mebibyte);
    const auto loading = [&](const std::string& text) {
        return [&, text] { store::load_recording(folder.write("bad.json", text)); };
    };
    const auto changed = [&](std::string_view from, std::string_view to) {
        return std::string(whole).replace(whole.find(from), from.size(), to);
    };
    EXPECT_THAT(loading(whole.substr(0, whole.size() / 2)), is_refused_with("bad.json"));
    EXPECT_THAT(loading(changed("\"rules\": ", "\"rules\": 9")), is_refused_with("bad.json", "other rules"));
    EXPECT_THAT(loading(changed("\"rules\": ", "\"rules\": 1.")), is_refused_with("bad.json", "other rules"));
    EXPECT_THAT(loading(changed("-127", "-999")), is_refused_with("controls[0]", "out of range"));
    EXPECT_THAT(loading(changed("\"controls\": [", "\"controls\": [\"4000000000 0 0 0 0\",")),
                is_refused_with("at most"));
}

TEST_F(Stored, EachDamagedFieldOfARecordingIsRefusedByName) {
    store::Recording recording = some_recording();
    recording.setup.level = "levels/a name too long to lie within its string.json";
    recording.setup.mode = &modes::story;
    recording.setup.start.progress = {.keys = {recording.setup.level}, .breaches = {{{1, 0}, {1, 1}, 4}}};
    store::save_recording(folder / "run.json", recording);
    const nlohmann::json whole = nlohmann::json::parse(read_file(folder / "run.json", mebibyte));
    const auto expect_refusal = [&](const std::string& path, const nlohmann::json& value,
                                    const std::string& key) {
        nlohmann::json damaged = whole;
        damaged[nlohmann::json::json_pointer(path)] = value;
        EXPECT_THAT([&] { store::load_recording(folder.write("bad.json", damaged.dump())); },
                    is_refused_with("bad.json", key))
            << path;
    };
    for (const std::string owner : {"", "/start", "/start/progress", "/end", "/built_level"}) {
        for (const auto& [key, value] : whole[nlohmann::json::json_pointer(owner)].items()) {
            expect_refusal(fmt::format("{}/{}", owner, key), -1, key);
            if (key != "level") {
                expect_refusal(fmt::format("{}/{}", owner, key), "zz", key);
            }
        }
    }
    expect_refusal("/mode", "", "horde, story, sandbox");
    expect_refusal("/zombies", 1.5, "whole number");
    expect_refusal("/controls/0", "1 0 0 0 0 0 0", "controls[0]");
    expect_refusal("/controls/0", "1 0 0 0 0 0 0 0 0 0 0", "more than ten numbers");
    expect_refusal("/controls/0", "1 0 0 0 0 0 0 99 0 0", "names no tool");
}

TEST_F(Stored, OneBadSettingCostsItselfAloneAndLetterCaseDoesNotMatter) {
    const std::string text = R"({"format": "shamble-settings", "version": 1, "difficulty": "Hard",
        "Field_Of_View": 80, "volume": 7, "quality": "best", "render_scale": [], "colume": 1,
        "KEYS": {"Sprint": "z", "back": "no such key"}, "gamepad": 3})";
    folder.write("config/settings.json", text);
    store::PlayerSettings expected{.field_of_view = 80.0F, .difficulty = rules::Difficulty::hard};
    expected.input.bindings = input::Bindings::of_first_release();
    expected.input.bindings.bind(input::DeviceKind::keyboard, input::Action::sprint, 'Z');
    for (const input::DeviceKind device : {input::DeviceKind::keyboard, input::DeviceKind::gamepad}) {
        expected.input.bindings.find_spare(device, input::Action::overhead);
    }

    const store::Profile loaded = profile();
    EXPECT_TRUE(loaded.settings == expected);
    EXPECT_THAT(loaded.notices, ElementsAre(HasSubstr("volume: 7"), HasSubstr("render_scale"),
                                            HasSubstr("auto, low, medium, high"), HasSubstr("KEYS.back"),
                                            HasSubstr("gamepad"), HasSubstr("\"colume\" is ignored")));
    EXPECT_EQ(read_file(folder / "config/settings.json", mebibyte), text);
}

}  // namespace
}  // namespace shamble::test
