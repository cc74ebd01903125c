#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gpu/readback.hpp"
#include "shaders/shared/sim_messages.h"
#include "sim/messages.hpp"

namespace shamble::sim {

/// Brings each tick's glsl::Report to the CPU, event_delay_ticks later, as Events without their density.
class Reports {
public:
    Reports();

    /// Binds the report that the passes add to.
    void bind() const;
    /// Tells of texels that the open report's tick appends.
    void expect(std::uint64_t appended) { appended_ += appended; }
    /// Closes the report of a tick that had these rays, and returns the events that are now due.
    Events finish_tick(std::span<const Ray> rays);

    std::uint64_t ticks() const { return ticks_; }
    /// A bound on the texels in use.
    std::uint64_t most_texels() const;
    /// In the events returned so far.
    std::uint64_t kills() const { return kills_; }

    // These wait for the GPU.
    std::vector<Events> pending() const;
    std::uint32_t alive() const;

private:
    struct Slot {
        gpu::Readback<glsl::Report> report{"report readback"};
        std::vector<Ray> rays;
        std::uint64_t appended = 0;
    };

    Events events_of(std::uint64_t tick, std::uint32_t alive_before) const;

    gpu::Buffer<glsl::Report> open_;
    std::vector<Slot> slots_;  ///< a ring, by tick
    std::uint64_t ticks_ = 0;
    std::uint64_t appended_ = 0;
    std::uint64_t kills_ = 0;
    std::uint32_t alive_ = 0;
    std::uint32_t texels_ = 0;
};

}  // namespace shamble::sim
