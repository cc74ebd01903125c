#include <gtest/gtest.h>

#include <future>
#include <nlohmann/json.hpp>

#include "content/image.hpp"
#include "core/file.hpp"
#include "level/plan/plan_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/support/system.hpp"
#include "tests/support/virtual_screen.hpp"

namespace shamble::test {
namespace {

using testing::HasSubstr;

TEST(EditorProgram, ABrokenOrNewerFileIsRefusedBeforeAnyWindowAndLeftAlone) {
    const ScratchFolder folder;
    for (const auto& [text, cause] :
         {std::pair{"{\"format\": \"shamble-level\",\n\"version\": 2, \"size\": [9, 9", "level.json: line 2"},
          {R"({"format": "shamble-level", "version": 4})", "newer"},
          {R"({"format": "shamble-level", "version": 2, "size": [9, 9], "doors": [{"position": 4}]})",
           "doors[0].position"}}) {
        const Outcome outcome = run_program("shamble", {"--edit", folder.write("level.json", text)});
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.errors, HasSubstr(cause));
        EXPECT_EQ(read_file(folder / "level.json", mebibyte), text);
    }
}

TEST(EditorProgram, WithoutAWindowItListsEachProblemWithItsPlace) {
    const ScratchFolder folder;
    folder.write("cut.imp", "SHA");
    const auto level =
        folder.write("level.json", R"({"format": "shamble-level", "version": 2, "size": [20, 20],
        "walls": [{"box": [[0, 0], [4, 4]]}], "player_start": [2, 2],
        "props": [{"model": "cut.imp", "position": [8, 9]}, {"model": "gone.imp", "position": [5, 6]}]})");
    const Outcome outcome = run_program("shamble", {"--edit", level, "--headless", "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    const auto report = nlohmann::json::parse(outcome.output);
    std::map<std::string, nlohmann::json> places;
    for (const auto& problem : report["problems"]) {
        places[problem["part"]] = problem["place"];
    }
    EXPECT_EQ(report["playable"], false);
    EXPECT_EQ(nlohmann::json(places),
              R"({"player_start": [2, 2], "props[0]": [8, 9], "props[1]": [5, 6]})"_json);
}

/// In a window of this size, the picture of a new level has its middle at (456, 314), and 8 pixels a metre.
class EditorWindow : public testing::Test {
protected:
    void open(std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"--quality", "low", "--size", "960x600"});
        screen.emplace(960, 600);
        const std::string prefix =
            fmt::format(R"(cd '{1}'; {0} XDG_CONFIG_HOME='{1}' XDG_DATA_HOME='{1}' ALSOFT_DRIVERS=null )"
                        R"(sh -c 'echo $$ >pid; exec "$0" "$@"')",
                        screen->variable(), folder.path().string());
        program = std::async(std::launch::async, [=] { return run_program("shamble", arguments, prefix); });
        screen->find_window();
    }

    void keys(const std::string& names) { screen->xdotool("key " + names); }
    void click(int x, int y) { screen->xdotool(fmt::format("mousemove {} {} click 1", x, y)); }
    void drag(int x, int y, int to_x, int to_y) {
        screen->xdotool(
            fmt::format("mousemove {} {} mousedown 1 mousemove {} {} mouseup 1", x, y, to_x, to_y));
    }

    void expect_clean_exit() {
        const Outcome outcome = program.get();
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        EXPECT_TRUE(std::filesystem::is_empty(folder / "shamble/recovery"));
    }

    /// The latest that can be recovered.
    Plan kept_work() const {
        std::error_code none_yet;
        for (const auto& entry : std::filesystem::directory_iterator(folder / "shamble/recovery", none_yet)) {
            if (entry.path().extension() == ".json") {
                return load_plan(entry.path().string()).plan;
            }
        }
        return {};
    }

    ScratchFolder folder;
    std::future<Outcome>
        program;  ///< before the screen, whose end also ends a program that a failed test left
    std::optional<VirtualScreen> screen;
};

TEST_F(EditorWindow, ALevelMadeWithTheMouseIsSavedReopenedAndPlayed) {
    open({"--edit", "ward.json"});
    screen->await_title("ward.json");
    click(88, 86);  // The room tool.
    drag(376, 234, 456, 314);
    drag(456, 250, 536, 298);
    keys("d");
    click(456, 274);
    keys("s");
    click(416, 274);
    keys("t");
    drag(500, 260, 524, 288);
    keys("p");
    click(392, 250);
    keys("ctrl+d Delete v");
    drag(392, 250, 392, 298);
    keys("e");
    click(284, 255);  // Add an objective, and choose its trigger from the list.
    click(580, 336);
    click(580, 365);
    screen->await_title("* ward.json");
    keys("ctrl+s ctrl+q");
    expect_clean_exit();

    const Plan made = load_plan(folder / "ward.json").plan;
    ASSERT_EQ(made.rooms.size(), 2U);
    EXPECT_EQ(made.rooms[0].box, (Rectangle{{14, 24}, {24, 34}}));
    EXPECT_EQ(made.story.doors.at(0).position, glm::vec2(24, 29));
    ASSERT_EQ(made.props.size(), 1U);
    EXPECT_EQ(made.props[0].position, glm::vec3(16, 26, 0));
    EXPECT_EQ(made.story.goals.at(0).target, made.story.triggers.at(0).id);

    // A trial leaves the selection, the history and the unsaved work as they were.
    open({"--edit", "ward.json"});
    screen->await_title("ward.json");
    click(392, 298);
    keys("Up Up F5");
    screen->await_title("Shamble");
    screen->await_frames(2);
    keys("F5");
    screen->await_title("* ward.json");
    keys("ctrl+z Right ctrl+q Return");
    expect_clean_exit();
    Plan nudged = made;
    nudged.props[0].position += glm::vec3(0.5F, 0.5F, 0.0F);
    EXPECT_EQ(encode_plan(load_plan(folder / "ward.json").plan), encode_plan(nudged));

    const Outcome played =
        run_program("shamble", {"--mode", "story", "--level", folder / "ward.json", "--autoplay",
                                "--headless", "--ticks", "2000", "--zombies", "100", "--json"});
    ASSERT_EQ(played.status, 0) << played.errors;
    EXPECT_EQ(nlohmann::json::parse(played.output)["outcome"], "won");
}

TEST_F(EditorWindow, AnUntitledLevelSurvivesAKillAndIsAskedAboutOnClosing) {
    open({"--edit"});
    screen->await_title("Untitled");
    keys("m");
    drag(376, 234, 456, 314);
    await("the recovery file", [this] { return kept_work().rooms.size() == 1; });
    kill_process(std::stoi(read_file(folder / "pid", mebibyte)));
    EXPECT_EQ(program.get().status, status_when_killed);

    open({"--edit", "--screenshot", "last.png"});
    screen->await_title("Untitled");
    keys("Return");
    screen->await_title("* Untitled");
    keys("h");
    click(520, 380);
    screen->close_window();
    keys("Return");  // Save, under a name that is typed.
    screen->xdotool("type kept");
    keys("Return");
    expect_clean_exit();
    EXPECT_EQ(load_plan(folder / "kept.json").plan.rooms.size(), 1U);
    EXPECT_EQ(load_image(folder / "last.png").width, 960);
}

}  // namespace
}  // namespace shamble::test
