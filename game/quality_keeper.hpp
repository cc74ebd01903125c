#pragma once

#include "game/game.hpp"
#include "render/auto_quality.hpp"

namespace shamble::game {

/// Keeps a window's picture at the quality that the settings ask for, as far as the GPU's memory allows.
class QualityKeeper {
public:
    /// It takes the profile's settings as they are now, and adds to its notices.
    explicit QualityKeeper(store::Profile& profile);

    render::Quality quality() const;
    /// Before each frame. Only a change applies a preset, so that the sandbox's panel can move its numbers.
    void apply(Game& game, float seconds);
    /// A higher quality takes its memory only when it is drawn. If there is none, the last one stays.
    void present(Game& game, Viewpoint viewpoint);

private:
    store::Profile& profile_;
    render::AutoQuality auto_quality_;
    std::pair<render::QualityLevel, std::optional<float>> chosen_;  ///< and the render scale
    render::Quality drawn_ = quality();
    bool is_calibrating_ = true;
};

}  // namespace shamble::game
