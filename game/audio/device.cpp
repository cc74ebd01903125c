#include "game/audio/device.hpp"

#include <AL/al.h>
#include <AL/alext.h>

#include <vector>

#include "core/system.hpp"

namespace shamble::audio {

std::optional<AlDevice> AlDevice::open(MixerOutput output) {
    if (output == MixerOutput::none) {
        return std::nullopt;
    }
    // The variable quietens OpenAL Soft's own threads. ALSA and JACK complain while they are being tried.
    suggest_environment("ALSOFT_LOGLEVEL", "0");
    std::optional<AlDevice> device;
    run_without_standard_error([&] { device = AlDevice(output == MixerOutput::loopback); });
    if (!device->context_) {
        return std::nullopt;
    }
    device->make_current();
    // Voices applies distance itself, since it needs to know which voice is the quietest.
    alDistanceModel(AL_NONE);
    return device;
}

AlDevice::AlDevice(bool loopback)
    : loopback_(loopback), device_(loopback ? alcLoopbackOpenDeviceSOFT(nullptr) : alcOpenDevice(nullptr)) {
    if (!device_) {
        return;
    }
    std::vector<ALCint> attributes{ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE};
    if (loopback) {
        attributes.insert(attributes.end(), {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT});
        attributes.insert(attributes.end(), {ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT});
        attributes.insert(attributes.end(), {ALC_FREQUENCY, loopback_frames_per_second});
        attributes.insert(attributes.end(), {ALC_HRTF_SOFT, ALC_FALSE});
    }
    attributes.push_back(0);
    context_.reset(alcCreateContext(device_.get(), attributes.data()));
}

void AlDevice::make_current() const {
    if (alcGetCurrentContext() != context_.get()) {
        alcMakeContextCurrent(context_.get());
    }
}

bool AlDevice::connected() const {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(device_.get(), ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE;
}

void AlDevice::render(std::span<glm::vec2> frames) const {
    if (loopback_ && !frames.empty()) {
        alcRenderSamplesSOFT(device_.get(), frames.data(), static_cast<ALCsizei>(frames.size()));
    }
}

void AlDevice::Closer::operator()(ALCdevice* device) const {
    alcCloseDevice(device);
}

void AlDevice::Closer::operator()(ALCcontext* context) const {
    if (alcGetCurrentContext() == context) {
        alcMakeContextCurrent(nullptr);
    }
    alcDestroyContext(context);
}

}  // namespace shamble::audio
