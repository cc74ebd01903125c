#include "game/audio/sound_bank.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace shamble::audio {
namespace {

float level_of(const Waveform& waveform) {
    constexpr double full_scale = 32768.0;
    double energy = 0.0;
    for (const double sample : waveform.samples) {
        energy += sample * sample;
    }
    return static_cast<float>(std::sqrt(energy / static_cast<double>(waveform.samples.size())) / full_scale);
}

}  // namespace

Take::Take(const Waveform& waveform)
    : seconds_(static_cast<float>(waveform.samples.size()) / static_cast<float>(waveform.samples_per_second)),
      level_(level_of(waveform)) {
    alGenBuffers(1, &buffer_);
    alBufferData(buffer_, AL_FORMAT_MONO16, waveform.samples.data(),
                 static_cast<ALsizei>(waveform.samples.size() * sizeof(std::int16_t)),
                 waveform.samples_per_second);
}

Take::Take(Take&& other) noexcept
    : buffer_(std::exchange(other.buffer_, 0)), seconds_(other.seconds_), level_(other.level_) {}

Take::~Take() {
    if (buffer_ != 0) {
        alDeleteBuffers(1, &buffer_);
    }
}

SoundBank::SoundBank(const std::filesystem::path& folder) {
    for (std::size_t index = 0; index < sound_count; ++index) {
        const SoundTraits& traits = traits_of(static_cast<Sound>(index));
        for (std::size_t take = 1; take <= traits.takes; ++take) {
            takes_[index].takes.emplace_back(read_ogg(folder / fmt::format("{}_{}.ogg", traits.name, take)));
        }
    }
}

const Take& SoundBank::pick(Sound sound, Random& random) {
    SoundTakes& choices = takes_[static_cast<std::size_t>(sound)];
    const std::size_t skipped = random.below(choices.takes.size() - 1);
    choices.last_picked = (choices.last_picked + 1 + skipped) % choices.takes.size();
    return choices.takes[choices.last_picked];
}

float SoundBank::level(Sound sound) const {
    return takes_[static_cast<std::size_t>(sound)].takes.front().level();
}

}  // namespace shamble::audio
