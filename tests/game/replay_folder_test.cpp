#include "game/store/replay_folder.hpp"

#include <gtest/gtest.h>

#include "tests/support/files.hpp"

namespace shamble::test {
namespace {

class ReplayFolder : public testing::Test {
protected:
    void keep(int seconds, std::uintmax_t most_bytes = store::most_replay_bytes) const {
        store::Recording recording{.setup = {.mode = &modes::horde}};
        recording.controls.resize(std::size_t{60} * seconds);
        // The clock goes backwards.
        store::keep_replay(folder.path(), recording, fmt::format("2027-01-31_09-{:02}", 59 - seconds),
                           rules::RunOutcome::lost, most_bytes);
    }

    std::vector<int> lengths() const {
        std::vector<int> seconds;
        for (const store::KeptReplay& replay : store::list_replays(folder.path())) {
            seconds.push_back(replay.seconds);
        }
        return seconds;
    }

    ScratchFolder folder;
};

TEST_F(ReplayFolder, KeepsTheLastTwelveAndRemovesNothingOfThePlayers) {
    const std::string start = "run0000_2020-01-01_00-00_horde_5s_won";
    const std::vector<Path> own{folder.write("best.json", "{}"), folder.write(start + " (copy).json", "{}"),
                                folder.write(start + ".json.bak", "{}"),
                                folder.write(start + ".json/notes", "x")};
    for (int seconds = 1; seconds <= 14; ++seconds) {
        keep(seconds);
    }
    EXPECT_THAT(lengths(), testing::ElementsAre(14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3));
    for (const Path& file : own) {
        EXPECT_TRUE(exists(file)) << file.string();
    }
    const store::KeptReplay latest = store::list_replays(folder.path()).front();
    EXPECT_EQ(latest.date + " " + latest.time + " " + latest.mode, "2027-01-31 09-45 horde");
    EXPECT_EQ(latest.outcome, rules::RunOutcome::lost);
}

TEST_F(ReplayFolder, KeepsWithinItsBytesButAlwaysKeepsTheLatest) {
    keep(2);
    const std::uintmax_t size = file_size(store::list_replays(folder.path()).front().file);
    keep(3);
    keep(4, 5 * size / 2);
    EXPECT_THAT(lengths(), testing::ElementsAre(4, 3));
    keep(5, 1);
    EXPECT_THAT(lengths(), testing::ElementsAre(5));
}

}  // namespace
}  // namespace shamble::test
