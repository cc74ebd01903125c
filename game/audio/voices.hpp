#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>

#include "core/random.hpp"
#include "game/audio/mixer.hpp"
#include "game/audio/sound_bank.hpp"
#include "game/audio/source.hpp"

namespace shamble::audio {

/// Shares a fixed number of sources among the loudest sounds. Its functions are described in Mixer.
class Voices {
public:
    explicit Voices(const std::filesystem::path& folder) : bank_(folder) {}

    void set_listener(const Listener& listener);
    void set_paused(bool paused);
    bool paused() const { return paused_; }
    void play(Sound sound, const Cue& cue);
    void loop(Sound sound, std::uint64_t id, const Cue& cue);
    void update(float seconds);
    void stop_all();
    std::size_t in_use() const;

private:
    struct Playing {
        Sound sound{};
        Cue cue;
        std::optional<std::uint64_t> loop_id;
        float detune = 1.0F;
        float fade = 1.0F;      ///< a gain, which a loop raises from 0 and lowers to 0
        float age = 0.0F;       ///< seconds
        float duration = 0.0F;  ///< seconds
        bool wanted = true;     ///< whether a loop was asked for in this frame
    };

    struct Voice {
        AlSource source;
        std::optional<Playing> playing;
    };

    bool held(Sound sound) const;
    Arrival arrival_of(const Playing& playing) const;
    float loudness_of(const Playing& playing) const;
    bool would_fuse(const Playing& newcomer) const;
    Voice* find_room(const Playing& newcomer);
    void start(Playing playing);

    SoundBank bank_;  // It must outlive the sources that play it.
    std::array<Voice, most_voices> voices_;
    glm::vec3 listener_position_{0.0F};
    glm::vec2 listener_forward_{1.0F, 0.0F};
    Random random_{1};
    bool paused_ = false;
};

}  // namespace shamble::audio
