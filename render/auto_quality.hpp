#pragma once

#include <array>
#include <span>

#include "gpu/pass_timer.hpp"
#include "render/quality.hpp"

namespace shamble::render {

/// Calibrates quality on the player's card. Cards differ in what they are slow at, so each of the meshes, the
/// quads, the shadows and the resolution is turned down or up by what its own passes cost.
class AutoQuality {
public:
    /// The default leaves room in a sixtieth of a second for the rest of a frame.
    explicit AutoQuality(double budget_ms = 13.0) : budget_ms_(budget_ms) {}

    /// Call once a frame, with the times of an enabled timer and the seconds since the last call.
    void update(std::span<const gpu::PassTime> passes, double seconds);

    Quality quality() const;

private:
    enum Dial { meshes, quads, shadows, resolution, dial_count };
    using Costs = std::array<double, dial_count + 1>;  ///< ms a frame; the last is what no dial changes

    Costs costs_since_last_review(std::span<const gpu::PassTime> passes);
    void review(const Costs& costs);

    double budget_ms_;
    std::array<int, dial_count> notches_{2, 2, 1, 0};  ///< down from the best; this is medium
    Costs totals_at_review_{};
    int frames_ = 0;
    double seconds_ = 0.0;
    bool settling_ = true;
};

}  // namespace shamble::render
