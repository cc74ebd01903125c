// The game's sound. Metres and seconds, in the world's axes: Z is up.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <glm/glm.hpp>
#include <memory>
#include <optional>
#include <vector>

#include "game/audio/sound.hpp"
#include "sim/messages.hpp"

namespace shamble::audio {

inline constexpr std::size_t most_voices = 48;
inline constexpr int loopback_frames_per_second = 44100;

enum class MixerOutput : std::uint8_t {
    speakers,  ///< the system's device, or silence until there is one
    loopback,  ///< no device: time passes only in Mixer::render
    none,      ///< silence, and no file is read
};

struct MixerDefinition {
    MixerOutput output = MixerOutput::speakers;
    std::filesystem::path folder;  ///< of the sound files; by default the shipped ones
};

struct Listener {
    glm::vec3 position{0.0F};
    float heading = 0.0F;  ///< radians about Z; 0 faces +X
};

/// How one sound is played. The sounds are already balanced against each other at gain 1.
struct Cue {
    std::optional<glm::vec3> position;  ///< with none it is centred, and as loud everywhere
    float gain = 1.0F;                  ///< from 0 to 1
    float pitch = 1.0F;
};

/// Each frame: set_listener, then any of play, loop and hear_horde, then update.
class Mixer {
public:
    /// Throws InputError for a missing or damaged sound file, and nothing for a missing device.
    explicit Mixer(MixerDefinition definition = {});
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    void set_listener(const Listener& listener);

    /// From 0, which is silence, to 1.
    void set_volume(float volume);

    /// Holds every sound where it is, and ignores new ones, except those of the menus and the endings.
    void set_paused(bool paused);

    /// Plays a sound once. It is dropped if the same one has only just started, or if every voice is
    /// taken by something louder.
    void play(Sound sound, const Cue& cue = {});

    /// Keeps a sound looping for this frame; it fades out after a frame without the call. `id` tells apart
    /// the sources of one sound.
    void loop(Sound sound, std::uint64_t id, const Cue& cue = {});

    /// Gives the latest tick's events, with the player's place, from which they measure. Near zombies then
    /// groan and snarl singly and the rest roar, until a quarter of a second passes without the call.
    /// Bites, hits and deaths are the caller's to play.
    void hear_horde(const sim::Events& events, glm::vec2 player);

    /// Ends a frame that took `seconds`. While there is no device, or it is unplugged, this looks for one
    /// every two seconds, and throws as the constructor does, once.
    void update(float seconds);

    /// Ends every sound, for a restart.
    void stop_all();

    /// False when there is no device.
    bool audible() const;
    std::size_t voices_in_use() const;

    /// The next frames of a loopback's mix, each as (left, right). Any other output gives zeros.
    std::vector<glm::vec2> render(std::size_t frames);

private:
    void connect();
    void follow_device(float seconds);

    struct Parts;
    MixerDefinition definition_;
    std::unique_ptr<Parts> parts_;  ///< null when there is no device
    float volume_ = 1.0F;
    bool paused_ = false;
    float seconds_since_search_ = 0.0F;
};

}  // namespace shamble::audio
