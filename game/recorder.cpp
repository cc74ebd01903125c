#include "game/recorder.hpp"

#include <nlohmann/json.hpp>

#include "game/store/level_json.hpp"

namespace shamble::game {

store::Recording empty_recording(store::RunSetup setup, Level level) {
    setup.level = store::lasting_name(setup.level);
    level.folder = std::filesystem::path(setup.level).parent_path().string();
    return {std::move(setup), std::move(level)};
}

void record_tick(store::Recording& recording, const rules::Controls& controls, const rules::World& world) {
    const std::uint64_t digest = world.digest();
    recording.controls.push_back(controls);
    if (recording.controls.size() % store::ticks_a_check == 0) {
        recording.checks.push_back(digest);
    }
    recording.end = {.digest = digest};
}

bool Replay::has_strayed(const Session& session) const {
    const rules::World& world = session.world();
    if (const std::size_t check = ticks_into(world) / store::ticks_a_check - 1;
        ticks_into(world) % store::ticks_a_check == 0 && check < recording.checks.size() &&
        recording.checks[check] != world.digest()) {
        return true;
    }
    if (!has_run_out(world)) {
        return world.outcome != rules::RunOutcome::playing;  // A recording stops when its game does.
    }
    const std::optional<store::RunEnd>& end = recording.end;
    return end && ticks_into(world) == recording.controls.size() &&
           (end->digest != world.digest() || (end->state_hash && end->state_hash != session.state_hash()));
}

void save_run(const std::filesystem::path& file, store::RunSetup setup, const Level& level,
              const Session& session) {
    setup.saved = std::make_shared<const rules::SavedSiege>(session.save());
    store::save_recording(file, empty_recording(std::move(setup), level));
}

Recorder::Recorder(std::filesystem::path file, const store::RunSetup& setup, const Level& level)
    : file_(std::move(file)), recording_(empty_recording(setup, level)) {
    store::json_of(level);  // One that is too large is refused before the run, and not after it.
}

void Recorder::add(const rules::Controls& controls, const rules::World& world) {
    const std::lock_guard lock(mutex_);
    record_tick(recording_, controls, world);
}

void Recorder::finish(const Session& session) {
    const store::RunEnd end{session.world().digest(), session.state_hash()};
    const std::lock_guard lock(mutex_);
    recording_.end = end;
    store::save_recording(file_, recording_);
}

void Recorder::rescue() {
    const std::lock_guard lock(mutex_);
    if (!recording_.controls.empty()) {
        store::save_recording(file_, recording_);
    }
}

}  // namespace shamble::game
