#pragma once

#include "game/rules/rules.hpp"
#include "game/store/recording.hpp"
#include "sim/crowd.hpp"

namespace shamble::game {

/// As --level takes it. "city" is the one that the seed generates.
std::string default_level(store::Mode mode);
/// A different one each time, and short enough to pass on.
std::uint64_t fresh_seed();

/// The level of a run, dressed. Throws InputError, also for a story that can't be played.
/// What its file says in vain is added to `warnings`.
Level level_for(const store::RunSetup& setup, std::vector<std::string>* warnings = nullptr);
/// Adds a street's props and lights to a bare level, unless it has rooms or doors or its story is to be told.
void dress_for(const store::RunSetup& setup, Level& level);

/// Throws InputError, saying how many would fit, for a horde that a level can't hold.
void require_room(store::Mode mode, const Level& level, std::uint32_t zombies);
/// About one zombie for each square metre of ground, which is a quarter of the densest packing.
std::uint32_t room_in(const Level& level);
/// A horde that the current device is likely to run well, and that the level holds.
std::uint32_t suitable_horde(store::Mode mode, const Level& level);

/// One run: the rules on the CPU and the crowd on the GPU, in step.
class Session {
public:
    /// Throws InputError or DeviceError for a horde that the level or the device can't hold.
    Session(const store::RunSetup& setup, const Level& level, gpu::PassTimer& timer);

    void tick(const rules::Controls& controls);

    const store::RunSetup& setup() const { return setup_; }
    const rules::World& world() const { return rules_.world(); }
    const sim::Crowd& crowd() const { return crowd_; }
    /// What an aerial camera should take in.
    const Rectangle& overview() const { return overview_; }

    // These wait for the GPU.

    /// With those that the crowd has not reported yet.
    std::uint64_t kills() const;
    std::uint64_t state_hash() const { return crowd_.state_hash() ^ world().digest(); }

private:
    store::RunSetup setup_;
    Rectangle overview_;
    sim::Crowd crowd_;
    rules::Rules rules_;
    sim::Events events_;
};

}  // namespace shamble::game
