#include "game/game.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "game/ui/offscreen.hpp"

namespace shamble::game {
namespace {

bool same_level(const store::RunSetup& one, const store::RunSetup& other) {
    const auto is_sandbox = [](const store::RunSetup& setup) { return setup.mode == store::Mode::sandbox; };
    return one.level == other.level && one.seed == other.seed && is_sandbox(one) == is_sandbox(other);
}

/// Swings slowly before the player, who stands to the right of the menu.
render::Camera title_camera(const rules::World& world, float seconds) {
    const glm::vec3 chest = world.own<rules::Place>().position + glm::vec3(0.0F, 0.0F, 1.3F);
    render::Camera camera =
        render::Camera::orbiting(chest, 0.47F * pi, -0.12F * pi + 0.2F * std::sin(0.1F * seconds), 0.0F);
    const glm::vec3 boom = -5.5F * camera.forward - 0.9F * camera.right();
    const float room = world.terrain.view_distance(chest, glm::normalize(boom), glm::length(boom));
    camera.eye += 0.95F * room * glm::normalize(boom);
    return camera;
}

}  // namespace

Opening::Opening(const Options& options) {
    if (options.replay) {
        replay = store::load_recording(*options.replay);
        setup = replay->setup;
        setup.level = options.level.value_or(setup.level);
    } else {
        const bool scripted = options.headless || options.autoplay || options.ticks || options.screenshot;
        setup.mode = options.mode == store::Mode::title && scripted ? store::Mode::horde : options.mode;
        setup.level = options.level.value_or(default_level(setup.mode));
        setup.cell_size = options.cell_size;
        setup.seed = options.seed.value_or(scripted || setup.mode == store::Mode::sandbox ? 1 : fresh_seed());
        setup.difficulty = options.difficulty.value_or(rules::Difficulty::normal);
    }
    level = level_for(setup);
    if (replay && store::hash_of(level) != replay->level_hash) {
        throw InputError("{}: the level {} is not as it was when this was recorded", options.replay->string(),
                         setup.level);
    }
    if (options.zombies) {
        require_room(level, *options.zombies);
    }
    cast = view::load_cast(options.characters, level);
}

Game::Game(const Options& options, Opening opening)
    : options_(options),
      replay_(std::move(opening.replay)),
      level_setup_(opening.setup),
      level_(std::move(opening.level)),
      stage_(opening.cast, timer_),
      driver_(false, nullptr, {}),
      rig_(options.camera, {}) {
    look_.channel = options.channel;
    look_.quality.crowd.draw = options.crowd_draw;
    // Only a window's automatic quality and panel, and the JSON, need the passes' times.
    timer_.enable(!options.headless || options.json);
}

void Game::start(const store::RunSetup& setup) {
    std::optional<Level> new_level;
    if (!same_level(setup, level_setup_)) {
        new_level = level_for(setup);
    }
    driver_.finish();
    session_ = std::make_unique<Session>(setup, new_level ? *new_level : level_, timer_);
    if (new_level) {
        level_ = std::move(*new_level);
        level_setup_ = setup;
        staged_ = false;
    }

    const bool is_run = setup.mode != store::Mode::title;
    const bool is_replay = replay_ && setup == level_setup_ && setup.mode == replay_->setup.mode;
    if (!is_replay) {
        replay_.reset();
    }
    driver_ = Driver(options_.autoplay && is_run, replay_ ? &*replay_ : nullptr,
                     options_.replay.value_or("").string());
    if (options_.record && is_run && !std::exchange(recorded_, true)) {
        driver_.record(*options_.record, setup, level_);
    }

    rig_ = view::CameraRig(rig_.mode, session_->overview());
    stage_.observe(world());
    hud_.restart();
}

void Game::tick(const rules::Controls& of_person) {
    session_->tick(driver_.controls(world(), of_person));
    driver_.observe(world());
    stage_.observe(world());
    hud_.observe(world());
    const float yaw = rules::radians_of(world().own<rules::Place>().heading);
    followed_yaw_ =
        view::eased(yaw + std::remainder(followed_yaw_ - yaw, 2.0F * pi), yaw, rules::tick_seconds, 0.25F);
}

void Game::set_quality(render::Quality quality) {
    quality.crowd.draw = look_.quality.crowd.draw;
    look_.quality = quality;
}

bool Game::out_of_ticks() const {
    return (options_.ticks && world().tick >= *options_.ticks) ||
           (driver_.ran_out(world()) && world().outcome == rules::Outcome::playing);
}

render::Camera Game::camera_for(const Viewpoint& viewpoint) {
    if (options_.eye && options_.look_at) {
        return view::looking_at(*options_.eye, *options_.look_at);
    }
    if (session_->setup().mode == store::Mode::title) {
        return title_camera(world(),
                            (static_cast<float>(world().tick) + viewpoint.tick_blend) * rules::tick_seconds);
    }
    const input::Gaze followed{.yaw =
                                   rig_.mode == view::CameraMode::aerial ? input::Gaze().yaw : followed_yaw_};
    const view::Subject subject{
        .feet = world().own<rules::Place>().between_ticks(viewpoint.tick_blend),
        .gaze = driver_.is_person() ? viewpoint.gaze : followed,
        .aspect = static_cast<float>(viewpoint.size.x) / static_cast<float>(viewpoint.size.y),
        .field_of_view = viewpoint.field_of_view,
        .shake = viewpoint.shake * stage_.shake()};
    return rig_.follow(subject, world().terrain, viewpoint.seconds);
}

void Game::draw(const Viewpoint& viewpoint) {
    if (!std::exchange(staged_, true)) {
        stage_.set_level(level_);
    }
    look_.camera = camera_for(viewpoint);
    look_.zombies = session_->crowd().textures();
    look_.corpses = session_->crowd().corpses();
    if (look_.overlays.flow) {
        look_.overlays.flow = session_->crowd().flow();
    }
    look_.tick = static_cast<std::uint32_t>(world().tick);
    look_.tick_blend = viewpoint.tick_blend;
    stage_.draw(world(), look_, viewpoint.size);
}

Image Game::screenshot(const Viewpoint& viewpoint) {
    draw(viewpoint);
    const bool with_hud = session_->setup().mode == store::Mode::horde && !options_.eye && !options_.no_hud &&
                          options_.channel == render::Channel::lit;
    if (!with_hud) {
        return renderer().picture();
    }
    return ui::draw_offscreen(renderer().picture_texture(), viewpoint.size, [this](ui::Canvas& canvas) {
        hud_.draw(canvas,
                  {.world = world(), .camera = look_.camera, .bindings = input::Bindings(), .hints = false});
    });
}

void Game::conclude(const Viewpoint& viewpoint) {
    driver_.finish();
    const glm::vec2 player = world().own<rules::Place>().ground();
    nlohmann::ordered_json json{{"renderer", gpu::device().renderer},
                                {"ticks", world().tick},
                                {"outcome", rules::row(rules::outcome_names, world().outcome)},
                                {"wave", world().tally.wave},
                                {"alive", session_->crowd().alive()},
                                {"kills", session_->kills()},
                                {"health", static_cast<int>(std::ceil(world().own<rules::Health>().points))},
                                {"state_hash", fmt::format("{:016x}", session_->state_hash())},
                                {"player", {player.x, player.y}},
                                {"seed", session_->setup().seed}};
    if (options_.screenshot) {
        save_png(*options_.screenshot, screenshot(viewpoint));
        const render::DrawnCounts drawn = renderer().counts();
        json["drawn"] = {{"mesh", drawn.mesh}, {"quad", drawn.quad}, {"splat", drawn.splat}};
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
        fmt::print("{} after {} ticks: wave {}, {} alive, {} killed\n",
                   rules::row(rules::outcome_names, world().outcome), world().tick, world().tally.wave,
                   session_->crowd().alive(), session_->kills());
    }
}

}  // namespace shamble::game
