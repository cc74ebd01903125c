#include <nlohmann/json.hpp>

#include "core/file.hpp"
#include "game/audio/sound.hpp"
#include "level/plan/plan_file.hpp"
#include "level/plan/problems.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace shamble::test {
namespace {

TEST(Hospital, ItIsAsTheEditorWritesItAndHasNoProblems) {
    const std::string text = read_file(source_file("assets/levels/hospital.json"), mebibyte);
    const Plan plan = decode_plan(text, "hospital.json");
    EXPECT_TRUE(encode_plan(plan) == text) << "open it with --edit, and save it";
    const auto is_sound = [](std::string_view name) { return audio::sound_named(name).has_value(); };
    for (const Problem& problem : find_problems(plan, build_level(plan), is_sound)) {
        ADD_FAILURE() << problem.path() << ": " << problem.cause;
    }
}

TEST(Hospital, TheBotWinsIt) {
    const Outcome outcome = run_program("shamble", {"--mode", "story", "--autoplay", "--headless", "--ticks",
                                                    "60000", "--zombies", "500", "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    const nlohmann::json result = nlohmann::json::parse(outcome.output);
    EXPECT_EQ(result["outcome"], "won") << result["objective"];
    EXPECT_GT(result["alive"], 500) << "the city's horde is there at the end";
}

TEST(Hospital, TheAmbulancePloughsThroughTheHorde) {
    const Outcome outcome = run_program("shamble", {"--mode", "story", "--objective", "26", "--autoplay",
                                                    "--headless", "--zombies", "1000", "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    const nlohmann::json result = nlohmann::json::parse(outcome.output);
    EXPECT_EQ(result["outcome"], "won");
    EXPECT_GT(result["kills"], 100);
}

}  // namespace
}  // namespace shamble::test
