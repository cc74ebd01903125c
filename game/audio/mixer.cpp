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

Mixer::Mixer(const MixerDefinition& definition) {
    if (std::optional<AlDevice> device = AlDevice::open(definition.output)) {
        parts_ = std::make_unique<Parts>(
            std::move(*device), definition.folder.empty() ? asset_folder() / "sounds" : definition.folder);
    }
}

Mixer::~Mixer() = default;

void Mixer::set_listener(const Listener& listener) {
    if (parts_) {
        parts_->voices().set_listener(listener);
    }
}

void Mixer::set_volume(float volume) {
    if (parts_ && !std::isnan(volume)) {
        parts_->device.make_current();
        // Squared, so that the steps of a slider sound about even.
        const float clamped = std::clamp(volume, 0.0F, 1.0F);
        alListenerf(AL_GAIN, clamped * clamped);
    }
}

void Mixer::set_paused(bool paused) {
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
    if (!parts_ || !std::isfinite(seconds) || seconds < 0.0F) {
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
