#pragma once

#include <AL/alc.h>

#include <glm/glm.hpp>
#include <memory>
#include <optional>
#include <span>

#include "game/audio/mixer.hpp"

namespace shamble::audio {

/// An OpenAL device with its context.
class AlDevice {
public:
    /// The device, made current, or nothing if there is none.
    static std::optional<AlDevice> open(MixerOutput output);

    /// Directs OpenAL's calls here, since a process may have several mixers.
    void make_current() const;

    /// False for good once it has been unplugged.
    bool connected() const;

    /// Mixes the next frames if this is a loopback, and otherwise leaves them alone.
    void render(std::span<glm::vec2> frames) const;

private:
    struct Closer {
        void operator()(ALCdevice* device) const;
        void operator()(ALCcontext* context) const;
    };

    explicit AlDevice(bool loopback);

    bool loopback_;
    std::unique_ptr<ALCdevice, Closer> device_;
    std::unique_ptr<ALCcontext, Closer> context_;
};

}  // namespace shamble::audio
