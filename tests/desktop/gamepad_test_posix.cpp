#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/desktop/desktop.hpp"

namespace shamble::test {
namespace {

TEST_F(Desktop, AnUnknownGamepadIsNamedAndWorksOnceItIsInTheMappingsFile) {
    const auto play = [this] {
        return run({"--mode", "sandbox", "--level", yard, "--zombies", "0", "--size", "160x100", "--ticks",
                    "20", "--json"},
                   fmt::format("LD_PRELOAD='{}' PRETEND_INPUT='{}'", SHAMBLE_PRETEND_GAMEPAD,
                               folder.write("input/event0", "").parent_path().string()));
    };
    const auto northing = [](const Outcome& outcome) {
        return nlohmann::json::parse(outcome.output)["player"][1].get<double>();
    };
    // USB, vendor 0x1234, product 0x5678 and version 1, each with its low byte first.
    const std::string guid = "03000000341200007856000001000000";
    const Outcome unknown = play();
    EXPECT_THAT(unknown.errors, testing::AllOf(testing::HasSubstr("\"Odd pad\""), testing::HasSubstr(guid),
                                               testing::HasSubstr("gamecontrollerdb.txt")));
    EXPECT_EQ(northing(unknown), 40.0);

    folder.write("shamble/gamecontrollerdb.txt", "\xEF\xBB\xBF# Mine\r\n\r\nOdd pad, lefty:a0\r\n  " + guid +
                                                     ", Odd pad, y:b0, lefty: a0\r\n");
    const Outcome known = play();
    EXPECT_THAT(known.errors, testing::HasSubstr("gamecontrollerdb.txt: line 3 is ignored: "));
    EXPECT_THAT(known.errors, testing::Not(testing::HasSubstr(guid)));
    EXPECT_GT(northing(known), 40.05) << "forward is north at the start";
}

}  // namespace
}  // namespace shamble::test
