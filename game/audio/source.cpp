#include "game/audio/source.hpp"

#include <AL/alext.h>
#include <AL/efx.h>

namespace shamble::audio {

AlSource::AlSource() {
    alGenSources(1, &source_);
    alSourcei(source_, AL_SOURCE_RELATIVE, AL_TRUE);
    alGenFilters(1, &filter_);
    alFilteri(filter_, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
}

AlSource::~AlSource() {
    alDeleteSources(1, &source_);
    alDeleteFilters(1, &filter_);
}

void AlSource::load(ALuint buffer, bool looping, float start_seconds) const {
    stop();
    alSourcei(source_, AL_BUFFER, static_cast<ALint>(buffer));
    alSourcei(source_, AL_LOOPING, looping ? AL_TRUE : AL_FALSE);
    alSourcef(source_, AL_SEC_OFFSET, start_seconds);
}

void AlSource::place(const Arrival& arrival) const {
    const glm::vec3 offset = arrival.offset.value_or(glm::vec3(0.0F));
    alSource3f(source_, AL_POSITION, offset.x, offset.y, offset.z);
    alSourcef(source_, AL_SOURCE_RADIUS, arrival.offset ? arrival.radius : 0.0F);
    alSourcef(source_, AL_GAIN, arrival.gain);
    alSourcef(source_, AL_PITCH, arrival.pitch);
    alFilterf(filter_, AL_LOWPASS_GAINHF, arrival.treble);
    // A source keeps a copy of its filter, so a change needs attaching again.
    alSourcei(source_, AL_DIRECT_FILTER, static_cast<ALint>(filter_));
}

void AlSource::play() const {
    alSourcePlay(source_);
}

void AlSource::pause() const {
    alSourcePause(source_);
}

void AlSource::stop() const {
    alSourceStop(source_);
}

bool AlSource::stopped() const {
    ALint state = AL_STOPPED;
    alGetSourcei(source_, AL_SOURCE_STATE, &state);
    return state == AL_STOPPED;
}

}  // namespace shamble::audio
