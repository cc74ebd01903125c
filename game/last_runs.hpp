#pragma once

#include "game/background_writes.hpp"
#include "game/prepared_run.hpp"
#include "game/store/replay_folder.hpp"

namespace shamble::game {

/// Records runs into a folder of replays. Each is written when it is won, lost or left, or when the program
/// ends, also by a signal. Trouble with the folder is only a notice.
class LastRuns {
public:
    explicit LastRuns(std::filesystem::path folder) : folder_(std::move(folder)) {}
    ~LastRuns();
    LastRuns(const LastRuns&) = delete;
    LastRuns& operator=(const LastRuns&) = delete;

    /// Ends the last one. A replay or a backdrop is not recorded.
    void begin(const PreparedRun& run);
    /// After each tick, with the controls that it had.
    void add(const rules::Controls& controls, const rules::World& world);
    /// Ends the run, and waits until all are on the disk.
    void finish();

    /// It waits for those that are being written.
    std::vector<store::KeptReplay> list();
    std::vector<std::string> take_notices() { return writes_.take_messages(); }

private:
    /// Under the lock.
    void end(rules::RunOutcome outcome);

    std::filesystem::path folder_;
    std::mutex mutex_;
    std::optional<store::Recording> recording_;
    std::string began_;
    BackgroundWrites writes_;
    OnStop on_stop_{[this] { finish(); }};
};

}  // namespace shamble::game
