#pragma once

#include <memory>

#include "game/options.hpp"
#include "game/recorder.hpp"
#include "game/rules/bot/bot.hpp"

#include "game/store/recording.hpp"

namespace shamble::game {

/// Who has the controls in one run (a person, the bot or a recording), and the recording of it.
class Driver {
public:
    /// `replay` is null, or must outlive it.
    Driver(bool autoplay, const store::Recording* replay, std::string replay_name);

    /// Records from now on; `finish` writes the file.
    void record(std::filesystem::path file, const store::RunSetup& setup, const Level& level);

    /// The controls of the next tick.
    rules::Controls controls(const rules::World& world, const rules::Controls& of_person);
    /// After each tick. Throws InputError if a replay has gone astray.
    void observe(const Session& session);
    void finish(const Session& session);

    bool is_person() const { return !autoplay_ && replay_ == nullptr; }
    bool ran_out(const rules::World& world) const {
        return replay_ != nullptr && world.tick >= replay_->controls.size();
    }

private:
    bool has_strayed(const Session& session) const;

    bool autoplay_;
    rules::Bot bot_;

    const store::Recording* replay_;
    std::string replay_name_;
    rules::Controls controls_;  ///< of the latest tick
    std::unique_ptr<Recorder> recorder_;
};

}  // namespace shamble::game
