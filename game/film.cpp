#include "game/film.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "game/view/film_cameras.hpp"
#include "game/view/world_sounds.hpp"

namespace shamble::game {
namespace {

constexpr int samples_a_tick = audio::loopback_frames_per_second / sim::ticks_per_second;
static_assert(samples_a_tick * sim::ticks_per_second == audio::loopback_frames_per_second);

constexpr double ticks_as_dear_as_a_frame = 10.0;  ///< roughly, for the progress bar

[[noreturn]] void refuse_late_start(const Options& options, std::uint64_t ticks) {
    throw InputError("--video-from {}: the run ends after {} ticks, so there is nothing to film",
                     options.video_from, ticks);
}

}  // namespace

VideoFormat Film::format_for(const Options& options) {
    return {options.size + options.size % 2, options.fps, audio::loopback_frames_per_second};
}

Film::Film(const Options& options, Game& game, VideoFile& file)
    : options_(options),
      game_(game),
      file_(file),
      last_tick_(options.ticks),
      viewpoint_{.size = format_for(options).size, .seconds = 1.0F / static_cast<float>(options.fps)} {
    if (const std::optional<Replay>& replay = game.run().replay) {
        last_tick_ =
            std::min<std::uint64_t>(options.ticks.value_or(UINT64_MAX), replay->recording.controls.size());
    }
    if (last_tick_ && *last_tick_ < options.video_from) {
        refuse_late_start(options, *last_tick_);
    }
}

void Film::observe() {
    if (game_.ticks_run() <= options_.video_from) {
        return;
    }
    view::play_loops(game_.world(), mixer_);
    view::play_events(game_.world(), mixer_);
    mixer_.update(rules::tick_seconds);
    file_.add_sound(mixer_.render(samples_a_tick));

    // A frame shows the end of its time. These count in parts that divide both a tick and a frame.
    const std::uint64_t now = (game_.ticks_run() - options_.video_from) * options_.fps;
    for (std::uint64_t due = (frames_ + 1) * sim::ticks_per_second; due <= now;
         due += sim::ticks_per_second) {
        add_frame(1.0F - static_cast<float>(now - due) / static_cast<float>(options_.fps));
    }
}

double Film::progress(std::uint64_t ticks) const {
    const auto work = [this](std::uint64_t done) {
        const auto filmed = static_cast<double>(done - std::min(done, options_.video_from));
        return static_cast<double>(done) +
               ticks_as_dear_as_a_frame * filmed * options_.fps / sim::ticks_per_second;
    };
    return work(game_.ticks_run()) / work(ticks);
}

std::optional<render::Camera> Film::finish() {
    if (game_.ticks_run() < options_.video_from) {
        refuse_late_start(options_, game_.ticks_run());
    }
    if (frames_ == 0 ||
        frames_ * sim::ticks_per_second < (game_.ticks_run() - options_.video_from) * options_.fps) {
        add_frame(1.0F);
    }
    file_.finish();
    fmt::print(stderr, "Filmed 100%: {} frames, {:.1f} s\n", frames_,
               static_cast<double>(frames_) / options_.fps);
    return viewpoint_.camera;
}

void Film::add_frame(float tick_blend) {
    viewpoint_.tick_blend = tick_blend;
    if (options_.eye && options_.look_at && (options_.end_eye || options_.end_look_at) && last_tick_) {
        const double frames = std::ceil(
            static_cast<double>((*last_tick_ - options_.video_from) * options_.fps) / sim::ticks_per_second);
        viewpoint_.camera = view::travelling(
            {*options_.eye, *options_.look_at},
            {options_.end_eye.value_or(*options_.eye), options_.end_look_at.value_or(*options_.look_at)},
            static_cast<float>(static_cast<double>(frames_) / std::max(frames - 1.0, 1.0)));
    }
    file_.add_frame(game_.picture(viewpoint_, offscreen_));
    ++frames_;
}

}  // namespace shamble::game
