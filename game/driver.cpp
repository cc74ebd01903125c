#include "game/driver.hpp"

#include "core/error.hpp"

namespace shamble::game {

Driver::Driver(bool autoplay, const store::Recording* replay, std::string replay_name)
    : autoplay_(autoplay), replay_(replay), replay_name_(std::move(replay_name)) {}

void Driver::record(std::filesystem::path file, const store::RunSetup& setup, const Level& level) {
    recorder_ = std::make_unique<Recorder>(std::move(file), setup, level);
}

rules::Controls Driver::controls(const rules::World& world, const rules::Controls& of_person) {
    controls_ = autoplay_ ? bot_.play(world) : of_person;
    if (replay_ != nullptr) {
        controls_ = ran_out(world) ? rules::Controls{} : replay_->controls[world.tick];
    }
    return controls_;
}

void Driver::observe(const Session& session) {
    const rules::World& world = session.world();
    if (replay_ != nullptr && has_strayed(session)) {
        throw InputError(
            "{}: by tick {} the run is not the one recorded: it is from other rules, or was changed",
            replay_name_, world.tick);
    }
    if (recorder_) {
        recorder_->add(controls_, world);
    }
    if (world.outcome != rules::RunOutcome::playing || world.tick == store::most_recorded_ticks) {
        finish(session);
    }
}

void Driver::finish(const Session& session) {
    if (recorder_) {
        recorder_->finish(session);
        recorder_.reset();
    }
}

bool Driver::has_strayed(const Session& session) const {
    const rules::World& world = session.world();
    if (const std::size_t check = world.tick / store::ticks_a_check - 1;
        world.tick % store::ticks_a_check == 0 && check < replay_->checks.size() &&
        replay_->checks[check] != world.digest()) {
        return true;
    }
    if (!ran_out(world)) {
        return world.outcome != rules::RunOutcome::playing;  // A recording stops when its game does.
    }
    const std::optional<store::RunEnd>& end = replay_->end;
    return end && world.tick == replay_->controls.size() &&
           (end->digest != world.digest() || (end->state_hash && end->state_hash != session.state_hash()));
}

}  // namespace shamble::game
