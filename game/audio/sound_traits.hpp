#pragma once

#include <cstddef>
#include <limits>
#include <string_view>

#include "game/audio/sound.hpp"

namespace shamble::audio {

/// How a sound behaves in the mix. Its level is in its files.
struct SoundTraits {
    static constexpr float everywhere = std::numeric_limits<float>::infinity();

    Sound sound{};
    std::string_view name;
    std::size_t takes = 1;  ///< the files are NAME_1.ogg, NAME_2.ogg and so on
    std::size_t most_at_once = 3;
    float reach = 5.0F;         ///< metres at full level; beyond, it halves with each doubling of distance
    float radius = 1.0F;        ///< metres; from inside this it is heard all around
    float pitch_spread = 0.0F;  ///< the pitch of each playing is up to this fraction higher or lower
    float least_gap = 0.04F;    ///< seconds between two starts, below which they would fuse or buzz
    float fade = 0.15F;         ///< seconds that a loop takes to come and to go
    bool ignores_pause = false;
};

const SoundTraits& traits_of(Sound sound);

}  // namespace shamble::audio
