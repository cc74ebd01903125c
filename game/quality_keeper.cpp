#include "game/quality_keeper.hpp"

#include <tuple>
#include <utility>

#include "game/problem.hpp"

namespace shamble::game {

QualityKeeper::QualityKeeper(store::Profile& profile)
    : profile_(profile),
      auto_quality_(gpu::device().software ? render::AutoQuality::in_software() : render::AutoQuality()),
      chosen_(profile.settings.quality, profile.settings.render_scale) {}

render::Quality QualityKeeper::quality() const {
    const auto [level, render_scale] = chosen_;
    render::Quality quality =
        level == render::QualityLevel::automatic ? auto_quality_.quality() : render::Quality::of(level);
    quality.resolution = render_scale.value_or(quality.resolution);
    return quality;
}

void QualityKeeper::apply(Game& game, float seconds) {
    store::PlayerSettings& settings = profile_.settings;
    const std::pair wanted(settings.quality, settings.render_scale);
    const auto before = std::exchange(chosen_, wanted);
    is_calibrating_ = is_calibrating_ || before != wanted;
    if (settings.quality == render::QualityLevel::automatic && is_calibrating_) {
        auto_quality_.update(game.timer().times(), seconds);
    } else if (before == wanted) {
        return;
    }
    if (std::string problem = problem_in([&] { game.set_quality(quality()); }); !problem.empty()) {
        profile_.notices.push_back(std::move(problem));
        std::tie(settings.quality, settings.render_scale) = chosen_ = before;
    }
}

void QualityKeeper::present(Game& game, Viewpoint viewpoint) {
    if (std::string problem = problem_in([&] { game.present(viewpoint); }); !problem.empty()) {
        profile_.notices.push_back(std::move(problem));
        drawn_.small_atlases = game.look().quality.small_atlases;
        game.set_quality(drawn_);
        is_calibrating_ = false;
        viewpoint.is_photo = false;
        game.present(viewpoint);
    }
    drawn_ = game.look().quality;
}

}  // namespace shamble::game
