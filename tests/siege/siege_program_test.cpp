#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "core/file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace shamble::test {
namespace {

using testing::HasSubstr;

class SiegeProgram : public testing::Test {
protected:
    static nlohmann::json play(std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"--headless", "--json"});
        const Outcome outcome = run_program("shamble", arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return nlohmann::json::parse(outcome.output);
    }
    static std::string refusal_of(std::vector<std::string> arguments) {
        arguments.emplace_back("--headless");
        const Outcome outcome = run_program("shamble", arguments);
        EXPECT_EQ(outcome.status, 2);
        return outcome.errors;
    }

    ScratchFolder folder;
    std::string recording = folder / "run.json";
    std::string saved = folder / "saved.json";
};

TEST_F(SiegeProgram, ASiegeAndItsResumptionBothReplayExactly) {
    const nlohmann::json first = play({"--mode", "siege", "--zombies", "400", "--autoplay", "--ticks", "1500",
                                       "--record", recording, "--save", saved});
    EXPECT_GT(first["kills"], 0);
    EXPECT_EQ(first["alive"].get<int>() + first["kills"].get<int>(), 400);
    EXPECT_EQ(play({"--replay", recording})["state_hash"], first["state_hash"]);

    const nlohmann::json second =
        play({"--load", saved, "--autoplay", "--ticks", "250", "--record", recording});
    EXPECT_EQ(second["ticks"], 1750);
    EXPECT_GE(second["kills"], first["kills"]);
    EXPECT_EQ(play({"--replay", recording})["state_hash"], second["state_hash"]);

    EXPECT_THAT(refusal_of({"--load", recording}), HasSubstr("not a saved siege"));
    EXPECT_THAT(refusal_of({"--load", saved, "--seed", "2"}), HasSubstr("goes on as it was"));
    nlohmann::json file = nlohmann::json::parse(read_file(saved, 64 * mebibyte));
    file["resumes"]["rules"]["defences"][0]["position"] = {-50, 3, 0};
    EXPECT_THAT(refusal_of({"--load", folder.write("moved.json", file.dump())}),
                HasSubstr("outside its level"));
    file["resumes"]["crowd"] = file["resumes"]["crowd"].get<std::string>().substr(0, 200);
    EXPECT_THAT(refusal_of({"--load", folder.write("cut.json", file.dump())}), HasSubstr("resumes.crowd"));
}

TEST_F(SiegeProgram, ALevelWithoutAQuarterIsGivenOne) {
    const nlohmann::json result =
        play({"--mode", "siege", "--level", "town", "--zombies", "500", "--ticks", "20"});
    EXPECT_EQ(result["alive"], 500);
    EXPECT_GT(result["civilians"], 300);
    EXPECT_GT(result["player_height"], 3.0);
}

TEST_F(SiegeProgram, TheSandboxRecordsItsCivilians) {
    const nlohmann::json result = play({"--mode", "sandbox", "--civilians", "700", "--zombies", "5",
                                        "--ticks", "130", "--record", recording});
    EXPECT_EQ(result["civilians"].get<int>() + result["alive"].get<int>(), 705);
    EXPECT_EQ(play({"--replay", recording})["state_hash"], result["state_hash"]);
    EXPECT_THAT(refusal_of({"--mode", "horde", "--civilians", "9"}), HasSubstr("--mode sandbox"));
    EXPECT_THAT(refusal_of({"--mode", "sandbox", "--civilians", "90000000", "--ticks", "1"}),
                HasSubstr("room for at most"));
}

}  // namespace
}  // namespace shamble::test
