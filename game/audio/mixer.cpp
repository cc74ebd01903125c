#include "game/audio/mixer.hpp"

#include <AL/al.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/system.hpp"
#include "game/audio/device.hpp"
#include "game/audio/horde_sound.hpp"
#include "game/audio/voices.hpp"

namespace shamble::audio {
namespace {

/// Frames may come faster than ticks, so the last events stand for a while.
constexpr float horde_memory_seconds = 0.25F;

/// Trying a device can take milliseconds.
constexpr float seconds_between_searches = 2.0F;

struct HordeNews {
    sim::Press press;
    std::shared_ptr<const sim::DensityMap> density;
    glm::vec2 player{0.0F};
    float age = 0.0F;  ///< seconds
};

}  // namespace

struct Mixer::Parts {
    Parts(AlDevice opened, const std::filesystem::path& folder)
        : device(std::move(opened)), all_voices(folder) {}
    ~Parts() { device.make_current(); }

    Voices& voices() {
        device.make_current();
        return all_voices;
    }

    void voice_horde(float seconds) {
        if (!news || news->age > horde_memory_seconds) {
            forget_horde();
            return;
        }
        news->age += seconds;
        if (const std::optional<Cry> cry = near_zombies.update(news->press, news->player, seconds)) {
            voices().play(cry->sound, cry->cue);
        }
        const auto roars = distant_horde.update(news->density, news->player, seconds);
        for (std::size_t quarter = 0; quarter < roars.size(); ++quarter) {
            if (roars[quarter].gain > 0.0F) {
                // The last ids are the least likely to be a caller's.
                voices().loop(Sound::horde_roar, ~quarter, roars[quarter]);
            }
        }
    }

    void forget_horde() {
        news.reset();
        distant_horde = {};
    }

    AlDevice device;
    Voices all_voices;
    std::optional<HordeNews> news;
    NearZombies near_zombies;
    DistantHorde distant_horde;
};

Mixer::Mixer(MixerDefinition definition) : definition_(std::move(definition)) {
    connect();
}

Mixer::~Mixer() = default;

void Mixer::connect() {
    if (std::optional<AlDevice> device = AlDevice::open(definition_.output)) {
        // If the files are at fault, there is no use in searching again.
        const MixerOutput output = std::exchange(definition_.output, MixerOutput::none);
        parts_ = std::make_unique<Parts>(
            std::move(*device), definition_.folder.empty() ? asset_folder() / "sounds" : definition_.folder);
        definition_.output = output;
        set_volume(volume_);
        set_paused(paused_);
    }
}

/// A device's buffers and sources go with it. Loops come back by themselves, being asked for in each frame.
void Mixer::follow_device(float seconds) {
    if (parts_ && !parts_->device.connected()) {
        parts_.reset();
    }
    seconds_since_search_ += seconds;
    if (!parts_ && seconds_since_search_ >= seconds_between_searches) {
        seconds_since_search_ = 0.0F;
        connect();
    }
}

void Mixer::set_listener(const Listener& listener) {
    if (parts_) {
        parts_->voices().set_listener(listener);
    }
}

void Mixer::set_volume(float volume) {
    volume_ = std::isnan(volume) ? volume_ : std::clamp(volume, 0.0F, 1.0F);
    if (parts_) {
        parts_->device.make_current();
        // Squared, so that the steps of a slider sound about even.
        alListenerf(AL_GAIN, volume_ * volume_);
    }
}

void Mixer::set_paused(bool paused) {
    paused_ = paused;
    if (parts_) {
        parts_->voices().set_paused(paused);
    }
}

void Mixer::play(Sound sound, const Cue& cue) {
    if (parts_) {
        parts_->voices().play(sound, cue);
    }
}

void Mixer::loop(Sound sound, std::uint64_t id, const Cue& cue) {
    if (parts_) {
        parts_->voices().loop(sound, id, cue);
    }
}

void Mixer::hear_horde(const sim::Events& events, glm::vec2 player) {
    if (parts_ && std::isfinite(glm::length(player))) {
        parts_->news = HordeNews{events.press, events.density, player};
    }
}

void Mixer::update(float seconds) {
    if (!std::isfinite(seconds) || seconds < 0.0F) {
        return;
    }
    follow_device(seconds);
    if (!parts_) {
        return;
    }
    if (!parts_->voices().paused()) {
        parts_->voice_horde(seconds);
    }
    parts_->voices().update(seconds);
}

void Mixer::stop_all() {
    if (parts_) {
        parts_->voices().stop_all();
        parts_->forget_horde();
    }
}

bool Mixer::audible() const {
    return parts_ != nullptr;
}

std::size_t Mixer::voices_in_use() const {
    return parts_ ? parts_->all_voices.in_use() : 0;
}

std::vector<glm::vec2> Mixer::render(std::size_t frames) {
    std::vector<glm::vec2> mix(frames, glm::vec2(0.0F));
    if (parts_) {
        parts_->device.render(mix);
    }
    return mix;
}

}  // namespace shamble::audio
