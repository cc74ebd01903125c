#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "gpu/pass_timer.hpp"

namespace shamble::ui {

/// What the last few seconds' frames took, whole and by pass.
class TimeGraphs {
public:
    /// Milliseconds, the oldest first.
    using Series = std::array<float, 180>;

    /// Call it once a frame. A pass that ran several times, as a tick's do, counts with their sum.
    void record(float frame_seconds, std::span<const gpu::PassTime> passes);
    /// Into the current ImGui window.
    void show(std::size_t most_passes = SIZE_MAX) const;
    /// In a window of its own, which takes no input.
    void show_as_overlay() const;

    const Series& frames() const { return frames_; }
    /// In the timer's order.
    const Series& pass(std::size_t index) const { return passes_.at(index).series; }

private:
    struct PassSeries {
        std::string_view name;
        double total_ms = 0.0;  ///< as of the last frame
        Series series{};
    };

    Series frames_{};
    std::vector<PassSeries> passes_;
    std::size_t recorded_ = 0;
};

}  // namespace shamble::ui
