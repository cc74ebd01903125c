#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gpu/readback.hpp"
#include "shaders/shared/sim_messages.h"
#include "shaders/shared/sim_rules.h"
#include "sim/archive.hpp"
#include "sim/messages.hpp"

namespace shamble::sim {

/// From the state's two texels. Only a rich crowd has groups.
Zombie zombie_of(glm::uvec4 body, glm::uvec4 motion, const glsl::CrowdConstants& rules, bool rich);

/// Brings each tick's glsl::Report to the CPU, event_delay_ticks later, as Events without their density.
class Reports {
public:
    /// What has been counted since the crowd was made.
    struct Totals {
        std::uint64_t kills = 0;
        std::uint64_t arrivals = 0;
        std::array<std::uint32_t, most_kinds> alive_by_kind{};
    };

    /// `rules` must outlive it.
    Reports(const glsl::CrowdConstants& rules, bool rich);

    /// Binds the report that the passes add to.
    void bind() const;
    /// Tells of texels that the open report's tick appends.
    void expect(std::uint64_t appended) { appended_ += appended; }
    /// Closes the report of a tick that had these strikes, and returns the events that are now due. The
    /// barriers' events wait with it.
    Events finish_tick(std::vector<glsl::Strike> strikes, Events of_barriers);

    std::uint64_t ticks() const { return ticks_; }
    /// A bound on the texels in use.
    std::uint64_t most_texels() const;
    /// In the events returned so far.
    const Totals& known() const { return totals_; }

    // These wait for the GPU.
    std::vector<Events> pending() const;
    Totals totals() const;
    void transfer(Archive& archive);

private:
    struct Slot {
        gpu::Readback<std::uint32_t> words;
        std::vector<glsl::Strike> strikes;
        std::vector<BarrierDamage> barriers;
        std::vector<CellChange> broken_cells;
        std::uint64_t appended = 0;
    };

    std::size_t words_of(const Slot& slot) const;
    Events events_of(std::uint64_t tick, Totals& totals) const;
    void add_answer(const glsl::Strike& strike, std::span<const std::uint32_t> answer, std::uint32_t number,
                    Events& events) const;

    const glsl::CrowdConstants& rules_;
    bool rich_;
    gpu::Buffer<std::uint32_t> open_;
    std::vector<Slot> slots_;  ///< a ring, by tick
    std::uint64_t ticks_ = 0;
    std::uint64_t appended_ = 0;
    Totals totals_;
    std::uint32_t texels_ = 0;
};

}  // namespace shamble::sim
