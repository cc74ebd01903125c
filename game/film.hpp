#pragma once

#include "game/audio/mixer.hpp"
#include "game/game.hpp"
#include "game/video_file.hpp"

namespace shamble::game {

/// What --video asks for. Its clock is the run's ticks, so it plays at the speed of play however long a frame
/// takes to draw.
class Film {
public:
    /// An odd side gets one more pixel, since players want even ones.
    static VideoFormat format_for(const Options& options);

    /// Just after the run has started. `game` and `file` must outlive it. Throws InputError, as all the rest
    /// do.
    Film(const Options& options, Game& game, VideoFile& file);

    /// After each tick.
    void observe();
    /// The work that is done, from 0 to 1, if the run is to last so many ticks.
    double progress(std::uint64_t ticks) const;
    /// Returns where the camera has got to, if it travelled.
    std::optional<render::Camera> finish();

private:
    void add_frame(float tick_blend);

    const Options& options_;
    Game& game_;
    VideoFile& file_;
    std::optional<std::uint64_t> last_tick_;  ///< if it is known
    audio::Mixer mixer_{{.output = audio::MixerOutput::loopback}};
    ui::Offscreen offscreen_;
    Viewpoint viewpoint_;
    std::uint64_t frames_ = 0;
};

}  // namespace shamble::game
