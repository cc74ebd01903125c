#include "game/audio/voices.hpp"

#include <algorithm>
#include <cmath>

#include "core/geometry.hpp"

namespace shamble::audio {
namespace {

struct VoiceTuning {
    float least_loudness = 1e-4F;  ///< 80 dB below full scale: not worth a voice
    /// A loop takes a voice only from something this much quieter, or two would swap it every frame.
    float loop_advantage = 1.3F;
    float fusing_ratio = 2.0F;        ///< a repeat this much louder is heard as a sound of its own
    float treble_half_range = 60.0F;  ///< metres at which high frequencies have lost a further half
    float most_pitch = 4.0F;          ///< and its inverse is the least
};

constexpr VoiceTuning voice_tuning;

bool is_finite(const Cue& cue) {
    const glm::vec3 position = cue.position.value_or(glm::vec3(0.0F));
    return std::isfinite(glm::length(position) + cue.gain + cue.pitch);
}

}  // namespace

void Voices::set_listener(const Listener& listener) {
    if (std::isfinite(glm::length(listener.position) + listener.heading)) {
        listener_position_ = listener.position;
        listener_forward_ = direction_of_radians(listener.heading);
    }
}

void Voices::set_paused(bool paused) {
    if (paused == paused_) {
        return;
    }
    paused_ = paused;
    for (const Voice& voice : voices_) {
        // Resuming a source that has ended would start it again.
        if (!voice.playing || traits_of(voice.playing->sound).ignores_pause || voice.source.stopped()) {
            continue;
        }
        if (paused) {
            voice.source.pause();
        } else {
            voice.source.play();
        }
    }
}

void Voices::play(Sound sound, const Cue& cue) {
    const Playing newcomer{.sound = sound, .cue = cue};
    if (!held(sound) && is_finite(cue) && !would_fuse(newcomer)) {
        start(newcomer);
    }
}

void Voices::loop(Sound sound, std::uint64_t id, const Cue& cue) {
    if (held(sound) || !is_finite(cue)) {
        return;
    }
    for (Voice& voice : voices_) {
        if (voice.playing && voice.playing->sound == sound && voice.playing->loop_id == id) {
            voice.playing->cue = cue;
            voice.playing->wanted = true;
            return;
        }
    }
    start({.sound = sound, .cue = cue, .loop_id = id, .fade = 0.0F});
}

void Voices::update(float seconds) {
    for (Voice& voice : voices_) {
        if (!voice.playing || held(voice.playing->sound)) {
            continue;
        }
        Playing& playing = *voice.playing;
        playing.age += seconds;
        if (playing.loop_id) {
            const float step = seconds / traits_of(playing.sound).fade;
            // Its gain has been 0 for a frame, so that stopping makes no click.
            if (!playing.wanted && playing.fade == 0.0F) {
                voice.source.stop();
            }
            playing.fade = std::clamp(playing.fade + (playing.wanted ? step : -step), 0.0F, 1.0F);
            playing.wanted = false;
        }
        if (voice.source.stopped()) {
            voice.playing.reset();
            continue;
        }
        Arrival arrival = arrival_of(playing);
        arrival.gain *= playing.fade;
        voice.source.place(arrival);
    }
}

void Voices::stop_all() {
    for (Voice& voice : voices_) {
        voice.source.stop();
        voice.playing.reset();
    }
}

std::size_t Voices::in_use() const {
    return std::ranges::count_if(voices_, [](const Voice& voice) { return voice.playing.has_value(); });
}

bool Voices::held(Sound sound) const {
    return paused_ && !traits_of(sound).ignores_pause;
}

Arrival Voices::arrival_of(const Playing& playing) const {
    const SoundTraits& traits = traits_of(playing.sound);
    Arrival arrival{.radius = traits.radius,
                    .gain = std::clamp(playing.cue.gain, 0.0F, 1.0F),
                    .pitch = std::clamp(playing.cue.pitch * playing.detune, 1.0F / voice_tuning.most_pitch,
                                        voice_tuning.most_pitch)};
    if (playing.cue.position) {
        const glm::vec3 offset = *playing.cue.position - listener_position_;
        const glm::vec2 right = right_of(listener_forward_);
        const float distance = glm::length(offset);
        arrival.offset = {glm::dot(glm::vec2(offset), right), offset.z,
                          -glm::dot(glm::vec2(offset), listener_forward_)};
        arrival.gain *= distance > traits.reach ? traits.reach / distance : 1.0F;
        arrival.treble = voice_tuning.treble_half_range / (voice_tuning.treble_half_range + distance);
    }
    return arrival;
}

float Voices::loudness_of(const Playing& playing) const {
    // One-shots die away. A loop counts in full even while it fades in, or it would never get to.
    const float left = playing.duration > 0.0F ? std::max(1.0F - playing.age / playing.duration, 0.0F) : 1.0F;
    return bank_.level(playing.sound) * arrival_of(playing).gain * left;
}

bool Voices::would_fuse(const Playing& newcomer) const {
    return std::ranges::any_of(voices_, [&](const Voice& voice) {
        return voice.playing && voice.playing->sound == newcomer.sound &&
               voice.playing->age < traits_of(newcomer.sound).least_gap &&
               loudness_of(newcomer) < voice_tuning.fusing_ratio * loudness_of(*voice.playing);
    });
}

Voices::Voice* Voices::find_room(const Playing& newcomer) {
    const auto is_alike = [&](const Voice& voice) {
        return voice.playing && voice.playing->sound == newcomer.sound;
    };
    const std::size_t alike = std::ranges::count_if(voices_, is_alike);
    const bool replaces_its_like = alike >= traits_of(newcomer.sound).most_at_once;

    Voice* quietest = nullptr;
    float least = loudness_of(newcomer) / (newcomer.loop_id ? voice_tuning.loop_advantage : 1.0F);
    for (Voice& voice : voices_) {
        if (replaces_its_like && !is_alike(voice)) {
            continue;
        }
        if (!voice.playing) {
            return &voice;
        }
        // What is held is not heard, and must not keep a menu from being heard.
        const float loudness = held(voice.playing->sound)
                                   ? voice_tuning.least_loudness * loudness_of(*voice.playing)
                                   : loudness_of(*voice.playing);
        if (loudness < least) {
            least = loudness;
            quietest = &voice;
        }
    }
    return quietest;
}

void Voices::start(Playing playing) {
    Voice* voice = loudness_of(playing) < voice_tuning.least_loudness ? nullptr : find_room(playing);
    if (voice == nullptr) {
        return;
    }
    const Take& take = bank_.pick(playing.sound, random_);
    const float spread = traits_of(playing.sound).pitch_spread;
    playing.detune = 1.0F + random_.between(-spread, spread);
    Arrival arrival = arrival_of(playing);
    arrival.gain *= playing.fade;
    if (playing.loop_id) {
        // Two fires that started in step would sound as one.
        voice->source.load(take.buffer(), true, random_.between(0.0F, 0.99F) * take.seconds());
    } else {
        voice->source.load(take.buffer(), false, 0.0F);
        playing.duration = take.seconds() / arrival.pitch;
    }
    voice->source.place(arrival);
    voice->source.play();
    voice->playing = playing;
}

}  // namespace shamble::audio
