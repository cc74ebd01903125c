#pragma once

#include <AL/al.h>

#include <glm/glm.hpp>
#include <optional>

namespace shamble::audio {

/// How a sound arrives at the listener.
struct Arrival {
    /// From the listener, who faces -Z with +X to the right. With none the sound is centred.
    std::optional<glm::vec3> offset;
    float radius = 0.0F;
    float gain = 0.0F;
    float treble = 1.0F;  ///< a further gain on high frequencies
    float pitch = 1.0F;
};

/// An OpenAL source with a low-pass filter.
class AlSource {
public:
    AlSource();
    ~AlSource();
    AlSource(const AlSource&) = delete;
    AlSource& operator=(const AlSource&) = delete;

    /// Stops it and gives it a new sound, which `play` starts `start_seconds` in.
    void load(ALuint buffer, bool looping, float start_seconds) const;
    void place(const Arrival& arrival) const;
    void play() const;
    void pause() const;
    void stop() const;
    bool stopped() const;

private:
    ALuint source_ = 0;
    ALuint filter_ = 0;
};

}  // namespace shamble::audio
