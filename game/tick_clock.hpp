#pragma once

#include <algorithm>

#include "sim/messages.hpp"

namespace shamble::game {

/// Shares out real time as fixed ticks. Time that a frame can't catch up on is dropped, so the game slows
/// down on a slow machine and no burst follows a stall.
class TickClock {
public:
    /// With more, a frame would wait for the events of its own first tick.
    static constexpr int most_ticks_a_frame = sim::event_delay_ticks - 1;

    /// The ticks to run in a frame that comes `seconds` after the last, while time passes at `rate`. A
    /// fast-forward `may_wait`, and gets as many more as it is faster.
    int advance(double seconds, double rate = 1.0, bool may_wait = false) {
        // A stall, as while shaders compile, counts as one slow frame.
        const bool drops_time = seconds * sim::ticks_per_second > most_ticks_a_frame;
        slow_seconds_ = std::max(slow_seconds_ + (drops_time ? std::min(seconds, 0.5) : -seconds), 0.0);
        owed_ += std::clamp(rate * seconds * sim::ticks_per_second, 0.0,
                            most_ticks_a_frame * (may_wait ? std::max(rate, 1.0) : 1.0));
        const int ticks = static_cast<int>(owed_);
        owed_ -= ticks;
        return ticks;
    }

    /// How far the picture is from the last tick but one to the last.
    float blend() const { return static_cast<float>(owed_); }

    /// Whether it has been dropping time for some seconds.
    bool is_behind() const { return slow_seconds_ > 4.0; }

private:
    double owed_ = 0.0;
    double slow_seconds_ = 0.0;
};

}  // namespace shamble::game
