#pragma once

#include <AL/al.h>

#include <array>
#include <filesystem>
#include <vector>

#include "core/random.hpp"
#include "game/audio/ogg_file.hpp"
#include "game/audio/sound.hpp"

namespace shamble::audio {

/// One recording of a sound, in an OpenAL buffer.
class Take {
public:
    explicit Take(const Waveform& waveform);
    Take(Take&& other) noexcept;
    ~Take();

    ALuint buffer() const { return buffer_; }
    float seconds() const { return seconds_; }
    /// The root mean square of the samples, where full scale is 1.
    float level() const { return level_; }

private:
    ALuint buffer_ = 0;
    float seconds_;
    float level_;
};

/// Every take of every sound.
class SoundBank {
public:
    /// Throws InputError.
    explicit SoundBank(const std::filesystem::path& folder);

    /// Any take but the last one picked, where there is a choice.
    const Take& pick(Sound sound, Random& random);

    /// The level of a sound's first take. Its others are made to match.
    float level(Sound sound) const;

private:
    struct SoundTakes {
        std::vector<Take> takes;
        std::size_t last_picked = 0;
    };

    std::array<SoundTakes, sound_count> takes_;
};

}  // namespace shamble::audio
