#include "game/last_runs.hpp"

#include "core/error.hpp"
#include "core/paths.hpp"

namespace shamble::game {

LastRuns::~LastRuns() {
    finish();
}

void LastRuns::begin(const PreparedRun& run) {
    const std::lock_guard lock(mutex_);
    end(rules::RunOutcome::playing);
    if (run.replay || run.setup.mode->is_backdrop) {
        return;
    }
    recording_ = empty_recording(run.setup, run.level);
    if (run.is_trial) {  // Its level has no file by which to find its models.
        recording_->level.folder = resolved_path(run.level.folder).string();
    }
    began_ = local_time("%Y-%m-%d_%H-%M");
}

void LastRuns::add(const rules::Controls& controls, const rules::World& world) {
    const std::lock_guard lock(mutex_);
    if (!recording_) {
        return;
    }
    record_tick(*recording_, controls, world);
    if (world.outcome != rules::RunOutcome::playing ||
        recording_->controls.size() == store::most_recorded_ticks) {
        end(world.outcome);
    }
}

void LastRuns::finish() {
    const std::lock_guard lock(mutex_);
    end(rules::RunOutcome::playing);
    writes_.wait();
}

std::vector<store::KeptReplay> LastRuns::list() {
    writes_.wait();
    return store::list_replays(folder_);
}

void LastRuns::end(rules::RunOutcome outcome) {
    if (recording_ && !recording_->controls.empty()) {
        writes_.add([folder = folder_, recording = std::move(*recording_), began = began_, outcome] {
            try {
                store::keep_replay(folder, recording, began, outcome);
            } catch (const InputError& error) {
                throw InputError("The run's replay is not kept. {}", error.what());
            }
            return std::string();
        });
    }
    recording_.reset();
}

}  // namespace shamble::game
