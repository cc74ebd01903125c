#include "game/recorder.hpp"

namespace shamble::game {
namespace {

store::Recording empty_recording(store::RunSetup setup, const Level& level) {
    const std::uint64_t level_hash = store::hash_of(level);
    setup.level = store::lasting_name(setup.level);
    return {std::move(setup), level_hash};
}

}  // namespace

Recorder::Recorder(std::filesystem::path file, const store::RunSetup& setup, const Level& level)
    : file_(std::move(file)), recording_(empty_recording(setup, level)) {}

void Recorder::add(const rules::Controls& controls, const rules::World& world) {
    const std::uint64_t digest = world.digest();
    const std::lock_guard lock(mutex_);
    recording_.controls.push_back(controls);
    if (world.tick % store::ticks_a_check == 0) {
        recording_.checks.push_back(digest);
    }
    recording_.end = {.digest = digest};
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
