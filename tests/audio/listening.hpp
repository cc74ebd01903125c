// A mixer on the loopback device, and measures of what comes out of it.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "game/audio/mixer.hpp"

namespace shamble::audio {

inline constexpr int test_frames_per_second = 60;
inline constexpr float test_frame_seconds = 1.0F / test_frames_per_second;

/// Root mean squares, and the highest sample.
struct Heard {
    float left = 0.0F;
    float right = 0.0F;
    float peak = 0.0F;

    float level() const { return std::hypot(left, right); }
};

class Listening : public testing::Test {
protected:
    /// Runs frames as the game does, with `each_frame` before every update.
    Heard listen(float seconds, const std::function<void()>& each_frame = {}) {
        constexpr int samples_a_frame = loopback_frames_per_second / test_frames_per_second;
        const long frames = std::lround(seconds * test_frames_per_second);
        Heard heard;
        for (long frame = 0; frame < frames; ++frame) {
            if (each_frame) {
                each_frame();
            }
            mixer.update(test_frame_seconds);
            for (const glm::vec2& pair : mixer.render(samples_a_frame)) {
                heard.left += pair.x * pair.x;
                heard.right += pair.y * pair.y;
                heard.peak = std::max({heard.peak, std::abs(pair.x), std::abs(pair.y)});
            }
        }
        const auto samples = static_cast<float>(frames * samples_a_frame);
        return {std::sqrt(heard.left / samples), std::sqrt(heard.right / samples), heard.peak};
    }

    /// Stops everything, and lets what is still in the device pass.
    void hush() {
        mixer.stop_all();
        listen(0.1F);
    }

    Mixer mixer{{.output = MixerOutput::loopback}};
};

}  // namespace shamble::audio
