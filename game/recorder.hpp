#pragma once

#include <mutex>

#include "core/program.hpp"
#include "game/session.hpp"
#include "game/store/recording.hpp"

namespace shamble::game {

/// A recording that is being played.
struct Replay {
    std::filesystem::path file;
    store::Recording recording;
    bool is_from_menu = false;  ///< it then waits at its end, and no flag writes anything of it

    std::uint64_t ticks_into(const rules::World& world) const {
        return world.tick - recording.setup.first_tick();
    }
    bool has_run_out(const rules::World& world) const {
        return ticks_into(world) >= recording.controls.size();
    }
    /// For the next tick.
    rules::Controls controls(const rules::World& world) const {
        return has_run_out(world) ? rules::Controls{} : recording.controls[ticks_into(world)];
    }
    /// After each tick.
    bool has_strayed(const Session& session) const;
};

/// Of a run that has had no tick yet.
store::Recording empty_recording(store::RunSetup setup, Level level);
/// After each tick, with the controls that it had.
void record_tick(store::Recording& recording, const rules::Controls& controls, const rules::World& world);

/// Writes a run that rules::can_be_saved as a recording without controls, which starts where the run is now.
/// Throws InputError.
void save_run(const std::filesystem::path& file, store::RunSetup setup, const Level& level,
              const Session& session);

/// Records a run. The file is written by `finish`, or with the ticks so far if a signal ends the program
/// first.
class Recorder {
public:
    /// Throws InputError.
    Recorder(std::filesystem::path file, const store::RunSetup& setup, const Level& level);

    /// After each tick, with the controls that it had.
    void add(const rules::Controls& controls, const rules::World& world);
    /// Throws InputError.
    void finish(const Session& session);

private:
    void rescue();

    std::filesystem::path file_;
    std::mutex mutex_;
    store::Recording recording_;
    OnStop on_stop_{[this] { rescue(); }};
};

}  // namespace shamble::game
