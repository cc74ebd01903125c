#pragma once

#include "game/modes/mode.hpp"
#include "sim/crowd.hpp"

namespace shamble::game {

/// One run: the rules on the CPU and the crowd on the GPU, in step.
class Session {
public:
    /// Throws InputError or DeviceError for a horde that the level or the device can't hold.
    Session(const modes::RunSetup& setup, const Level& level, gpu::PassTimer& timer);

    void tick(const rules::Controls& controls);

    const rules::World& world() const { return rules_.world(); }
    const sim::Crowd& crowd() const { return crowd_; }
    /// What an aerial camera should take in.
    const Rectangle& overview() const { return overview_; }

    // These wait for the GPU.

    std::uint32_t zombies() const;
    /// Of a world that rules::can_be_saved.
    rules::SavedSiege save() const;
    /// With those that the crowd has not reported yet.
    std::uint64_t kills() const;
    std::uint64_t state_hash() const { return crowd_.state_hash() ^ world().digest(); }

private:
    Session(const modes::RunSetup& setup, const Level& level, const modes::CrowdSetup& crowd,
            gpu::PassTimer& timer);

    Rectangle overview_;
    rules::Rules rules_;
    sim::Crowd crowd_;
    sim::Events events_;
};

}  // namespace shamble::game
