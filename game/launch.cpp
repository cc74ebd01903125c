#include "game/launch.hpp"

#include <fmt/core.h>

#include "core/progress.hpp"
#include "game/application.hpp"
#include "gpu/headless_context.hpp"

namespace shamble::game {
namespace {

constexpr std::uint64_t usual_run_ticks = rules::ticks_in(11.5F * 60.0F);  ///< for the progress bar

/// Reads no settings and writes no scores, so that it does the same for everyone.
void run_headless(const Options& options, Opening opening) {
    const gpu::HeadlessContext context(options.device);
    for (const std::string& notice : opening.notices) {
        fmt::print(stderr, "shamble: {}\n", notice);
    }
    store::RunSetup setup = opening.setup;
    if (!opening.replay) {
        setup.zombies = options.zombies.value_or(suitable_horde(setup.mode, opening.level));
    }
    const std::uint64_t expected_ticks =
        options.ticks.value_or(opening.replay ? opening.replay->controls.size() : usual_run_ticks);
    Game game(options, std::move(opening));
    game.set_quality(render::Quality::of(options.quality.value_or(render::QualityLevel::high)));
    game.start(setup);
    for (ProgressBar progress("Playing");
         !game.out_of_ticks() && game.world().outcome == rules::Outcome::playing;) {
        game.tick({});
        progress.show(
            std::min(static_cast<double>(game.world().tick) / static_cast<double>(expected_ticks), 1.0));
    }
    game.conclude({.size = options.size, .shake = 0.0F});
}

}  // namespace

void launch(const Options& options) {
    check_options(options);
    if (options.headless) {
        run_headless(options, Opening(options));
    } else {
        Opening opening(options);
        gpu::Window window("Shamble", options.size, options.device);
        run_in_window(window, options, std::move(opening));
    }
}

}  // namespace shamble::game
