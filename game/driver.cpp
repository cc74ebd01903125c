#include "game/driver.hpp"

#include "core/error.hpp"

namespace shamble::game {

Driver::Driver(bool autoplay, const store::Recording* replay, std::string replay_name)
    : autoplay_(autoplay), replay_(replay), replay_name_(std::move(replay_name)) {}

void Driver::record(std::filesystem::path file, const store::RunSetup& setup, const Level& level) {
    recording_file_ = std::move(file);
    recording_ = {setup, store::hash_of(level)};
    recording_->setup.level = store::lasting_name(setup.level);
}

rules::Controls Driver::controls(const rules::World& world, const rules::Controls& of_person) {
    rules::Controls controls = !autoplay_         ? of_person
                               : world.drama.told ? story_bot_.play(world)
                                                  : bot_.play(world);
    if (replay_ != nullptr) {
        controls = ran_out(world) ? rules::Controls{} : replay_->controls[world.tick];
    }
    if (recording_) {
        recording_->controls.push_back(controls);
    }
    return controls;
}

void Driver::observe(const rules::World& world) {
    if (world.tick % store::ticks_a_check == 0) {
        const std::size_t check = world.tick / store::ticks_a_check - 1;
        if (replay_ != nullptr && check < replay_->checks.size() &&
            replay_->checks[check] != world.digest()) {
            throw InputError(
                "{}: by tick {} the run is not the one recorded: it is from other rules, or was changed",
                replay_name_, world.tick);
        }
        if (recording_) {
            recording_->checks.push_back(world.digest());
        }
    }
    if (world.outcome != rules::Outcome::playing || world.tick == store::most_recorded_ticks) {
        finish();
    }
}

void Driver::finish() {
    if (recording_) {
        store::save_recording(recording_file_, *recording_);
        recording_.reset();
    }
}

}  // namespace shamble::game
