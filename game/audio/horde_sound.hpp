// What a crowd sounds like, worked out from its events. Nothing here plays anything.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>

#include "core/random.hpp"
#include "game/audio/mixer.hpp"
#include "sim/messages.hpp"

namespace shamble::audio {

struct Cry {
    Sound sound{};
    Cue cue;
};

/// Lets the nearest zombie in each direction cry out now and then.
class NearZombies {
public:
    /// The cry that starts in this frame, if any.
    std::optional<Cry> update(const sim::Press& press, glm::vec2 player, float seconds);

private:
    Random random_{2};
    std::array<float, sim::Press::octants> rests_{};  ///< seconds until each may cry again
    float shared_rest_ = 0.0F;                        ///< seconds until any may
};

/// Gathers the density map into one roar for each quarter of the compass around the player.
class DistantHorde {
public:
    static constexpr std::size_t quarters = 4;
    /// A larger map is read over several frames.
    static constexpr std::size_t most_cells_a_frame = 4096;

    /// A roar's gain is 0 where there is no horde.
    std::array<Cue, quarters> update(const std::shared_ptr<const sim::DensityMap>& latest, glm::vec2 player,
                                     float seconds);

private:
    struct Quarter {
        float intensity = 0.0F;  ///< zombies over distance squared
        glm::vec2 moment{0.0F};  ///< the sum of offsets from the player, each times its intensity
    };

    struct DensityScan {
        std::shared_ptr<const sim::DensityMap> map;
        glm::vec2 player{0.0F};
        std::size_t next_cell = 0;
        float zombies = 0.0F;
        std::array<Quarter, quarters> sums{};
    };

    struct Roar {
        float gain = 0.0F;
        glm::vec2 offset{0.0F};  ///< from the player
    };

    void continue_scan();
    void finish_scan();

    DensityScan scan_;
    std::array<Roar, quarters> scanned_{};
    std::array<Roar, quarters> heard_{};  ///< they glide towards the scanned ones
};

}  // namespace shamble::audio
