#pragma once

#include <array>
#include <optional>
#include <span>
#include <utility>

#include "gpu/pass_timer.hpp"
#include "render/quality.hpp"

namespace shamble::render {

/// Calibrates quality on the player's machine. Machines differ in what they are slow at, so each of the
/// meshes, the shadows and the pixels is turned down or up by what its own passes cost.
class AutoQuality {
public:
    /// It starts near medium, and leaves room in a sixtieth of a second for the rest of a frame.
    AutoQuality() = default;
    /// For a renderer that runs on the CPU: it starts from low, and aims at 30 frames a second.
    static AutoQuality in_software();

    /// Call once a frame, with the times of an enabled timer and the seconds since the last call.
    void update(std::span<const gpu::PassTime> passes, double seconds);

    Quality quality() const;

private:
    enum Dial { meshes, shadows, pixels, dial_count };
    using Costs = std::array<double, dial_count + 1>;  ///< ms a frame; the last is what no dial changes

    Costs costs_since_last_review(std::span<const gpu::PassTime> passes);
    void review(const Costs& costs);

    double budget_ms_ = 13.0;
    std::array<int, dial_count> notches_{1, 1, 0};  ///< down from the best
    /// The dial that the last review turned up, and a frame's cost before that.
    std::optional<std::pair<Dial, double>> last_climb_;
    /// After a climb that broke the budget, the dial waits until a frame costs less than this.
    std::array<std::optional<double>, dial_count> retry_below_ms_;
    Costs totals_at_review_{};
    int frames_ = 0;
    double seconds_ = 0.0;
    bool settling_ = true;
};

}  // namespace shamble::render
