// What a run leaves when the program ends: its recording, its screenshot and its result.
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/text.hpp"
#include "game/game.hpp"
#include "game/ui/offscreen.hpp"
#include "render/lettering.hpp"

namespace shamble::game {

Image Game::picture(const Viewpoint& viewpoint, ui::Offscreen& offscreen) {
    draw(viewpoint);
    const bool with_hud = mode().is_contest && !options_.eye && !viewpoint.camera && !options_.no_hud &&
                          options_.channel == render::Channel::lit;
    const auto draw_hud = [&](ui::Canvas& canvas) {
        hud_.draw(canvas, {.world = world(),
                           .camera = look_.camera,
                           .bindings = input::Bindings(),
                           .tick_blend = viewpoint.tick_blend,
                           .hints = false,
                           .layout = mode().hud});
    };
    return credited(with_hud ? offscreen.draw(renderer().picture_texture(), viewpoint.size, draw_hud)
                             : renderer().picture());
}

Image Game::credited(Image picture) const {
    render::stamp_credit(picture, run_.level.properties.credit);
    return picture;
}

void Game::conclude(const Viewpoint& viewpoint) {
    finish_recording();
    if (options_.save && rules::can_be_saved(world()) && !is_replay_from_menu()) {
        save_run(*options_.save, run_.setup, run_.level, *session_);
    } else if (options_.save) {
        fmt::print(stderr, "shamble: no siege is under way, so {} is not written\n", options_.save->string());
    }
    const glm::vec2 player = world().own<rules::Place>().ground();
    nlohmann::ordered_json json{{"renderer", gpu::device().renderer},
                                {"ticks", world().tick},
                                {"outcome", rules::row(rules::outcome_names, world().outcome)},
                                {"wave", world().stats.wave},
                                {"alive", session_->zombies()},
                                {"kills", session_->kills()},
                                {"broken", world().stats.broken_cells},
                                {"health", static_cast<int>(std::ceil(world().own<rules::Health>().points))},
                                {"state_hash", fmt::format("{:016x}", session_->state_hash())},
                                {"player", {player.x, player.y}},
                                {"player_height", world().own<rules::Place>().position.z},
                                {"seed", run_.setup.seed},
                                {"frames", frames_}};
    if (const std::string& credit = run_.level.properties.credit; !credit.empty()) {
        json["credit"] = as_utf8(credit);
    }
    if (const std::string_view street = street_name_at(run_.level.ground_shapes, player); !street.empty()) {
        json["street"] = as_utf8(street);
    }
    if (const std::optional<std::size_t> goal = world().story_state.goal) {
        json["objective"] = {
            {"index", *goal}, {"count", world().story().goals.size()}, {"text", world().goal()->text}};
    }
    if (const rules::Toolbox& toolbox = world().toolbox; !toolbox.tools.empty()) {
        const auto kinds = session_->crowd().alive_by_kind();
        json["civilians"] = rules::row(kinds, sim::Kind::civilian);
        json["soldiers"] = rules::row(kinds, sim::Kind::soldier);
    }
    if (const std::optional<rules::SiegeState>& siege = world().siege) {
        json["saved"] = world().toolbox.heads.saved;
        json["lost"] = siege->lost(world().toolbox.heads);
        json["breaches"] = siege->breaches.size();
        json["highest_pile"] = siege->highest_pile;
        json["supplies"] = static_cast<std::int64_t>(world().toolbox.supplies.value_or(0.0));
    }
    if (options_.screenshot) {
        if (options_.json && frames_ == 0) {
            // A first frame compiles shaders and bakes shade, which would drown the passes' own times.
            timer_.enable(false);
            draw(viewpoint);
            timer_.enable(true);
        }
        look_.counts_seen = true;
        ui::Offscreen offscreen;
        save_png(*options_.screenshot, picture(viewpoint, offscreen));
        const render::DrawnCounts drawn = renderer().counts();
        json["drawn"] = {{"mesh", drawn.mesh}, {"quad", drawn.quad}, {"splat", drawn.splat}};
        json["seen"] = renderer().sightings().seen;
    }
    timer_.finish();
    json["passes"] = nlohmann::ordered_json::object();
    for (const gpu::PassTime& pass : timer_.times()) {
        json["passes"][std::string(pass.name)] = pass.mean_ms();
    }
    json["gpu_bytes"] = gpu::allocated_bytes();
    if (options_.json) {
        fmt::print("{}\n", json.dump());
    } else if (options_.headless) {
        const std::optional<std::size_t> goal = world().story_state.goal;
        fmt::print("{} after {} ticks: {}, {} alive, {} killed\n",
                   rules::row(rules::outcome_names, world().outcome), world().tick,
                   goal ? fmt::format("objective {}", *goal) : fmt::format("wave {}", world().stats.wave),
                   session_->zombies(), session_->kills());
    }
}

}  // namespace shamble::game
