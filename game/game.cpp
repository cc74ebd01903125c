#include "game/game.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "game/ui/offscreen.hpp"
#include "game/view/story_actors.hpp"
#include "render/memory.hpp"
#include "scenes/fill.hpp"

namespace shamble::game {
namespace {

bool same_level(const store::RunSetup& one, const store::RunSetup& other) {
    // Each mode dresses a level its own way, but the title's is the horde run's.
    const auto dressing = [](const store::RunSetup& setup) {
        return std::max(setup.mode, store::Mode::horde);
    };
    return one.level == other.level && one.seed == other.seed && dressing(one) == dressing(other);
}

/// Swings slowly before the player, who stands to the right of the menu.
render::Camera title_camera(const rules::World& world, float seconds) {
    const glm::vec3 chest = world.own<rules::Place>().position + glm::vec3(0.0F, 0.0F, 1.3F);
    render::Camera camera =
        render::Camera::orbiting(chest, 0.47F * pi, -0.12F * pi + 0.2F * std::sin(0.1F * seconds), 0.0F);
    const glm::vec3 boom = -5.5F * camera.forward - 0.9F * camera.right();
    const float room = world.collider.view_distance(chest, glm::normalize(boom), glm::length(boom));
    camera.eye += 0.95F * room * glm::normalize(boom);
    return camera;
}

}  // namespace

Game::Game(const Options& options, Opening opening, const render::Quality& quality)
    : options_(options),
      replay_(std::move(opening.replay)),
      may_record_(!opening.trial),
      level_setup_(opening.setup),
      level_(std::move(opening.level)),
      view_(opening.character_set, timer_, quality),
      driver_(false, nullptr, {}),
      rig_(options.camera, {}) {
    look_.channel = options.channel;
    look_.quality = quality;
    look_.quality.crowd.draw = options.crowd_draw;
    // Only a window's automatic quality and panel, and the JSON, need the passes' times.
    timer_.enable(!options.headless || options.json);
}

void Game::start(const store::RunSetup& setup) {
    std::optional<Level> new_level;
    if (!same_level(setup, level_setup_)) {
        new_level = level_for(setup);
    }
    std::optional<view::WorldView> new_view;
    if (new_level && !view_.can_show(*new_level)) {
        new_view.emplace(view::load_character_set(options_.characters, *new_level), timer_, look_.quality);
    }
    const Level& level = new_level ? *new_level : level_;
    if (setup.mode == store::Mode::horde && setup.zombies > 0 && !replay_) {
        if (const std::optional<std::string> fault = scenes::why_no_horde(level)) {
            throw InputError("{}: {}", level.name, *fault);
        }
    }
    if (session_) {
        driver_.finish(*session_);
    }
    const gpu::Reservation room = render::reserve_for_drawing(level, options_.size, look_.quality);
    session_ = std::make_unique<Session>(setup, level, timer_);
    if (new_view) {
        view_ = std::move(*new_view);
    }
    if (new_level) {
        level_ = std::move(*new_level);
        level_setup_ = setup;
        view_has_level_ = false;
    }

    const bool is_run = setup.mode != store::Mode::title;
    const bool is_replay = replay_ && setup == level_setup_ && setup.mode == replay_->setup.mode;
    if (!is_replay) {
        replay_.reset();
    }
    driver_ = Driver(options_.autoplay && is_run, replay_ ? &*replay_ : nullptr,
                     options_.replay.value_or("").string());
    if (options_.record && is_run && std::exchange(may_record_, false)) {
        driver_.record(*options_.record, setup, level_);
    }

    rig_ = view::CameraRig(rig_.mode, session_->overview());
    followed_yaw_ = rules::radians_of(world().own<rules::Place>().heading);
    view_.observe(world());
    hud_.restart();
    last_headway_ = 0;
}

void Game::tick(const rules::Controls& of_person) {
    session_->tick(driver_.controls(world(), of_person));
    driver_.observe(*session_);
    view_.observe(world());
    hud_.observe(world());
    if (world().objective.ticks_left || world().has_event(rules::EventKind::objective)) {
        last_headway_ = world().tick;
    }
    const float yaw = rules::radians_of(world().own<rules::Place>().heading);
    followed_yaw_ =
        view::eased(yaw + std::remainder(followed_yaw_ - yaw, 2.0F * pi), yaw, rules::tick_seconds, 0.25F);
}

void Game::set_quality(render::Quality quality) {
    if (quality.small_atlases != look_.quality.small_atlases) {
        view_ = view::WorldView(view::load_character_set(options_.characters, level_), timer_, quality);
        view_.observe(world());
        view_has_level_ = false;
    }
    quality.crowd.draw = look_.quality.crowd.draw;
    look_.quality = quality;
}

bool Game::out_of_ticks() const {
    // Nothing else would end a story that nobody is playing, or that the bot can't win.
    constexpr std::uint64_t patience = rules::ticks_in(600.0F);
    const bool stalled = options_.headless && !options_.ticks && !replay_ && world().story_state.is_story &&
                         world().tick > last_headway_ + patience;
    return (options_.ticks && world().tick >= *options_.ticks) || stalled ||
           (driver_.ran_out(world()) && world().outcome == rules::RunOutcome::playing);
}

render::Camera Game::camera_for(const Viewpoint& viewpoint) {
    if (options_.eye && options_.look_at) {
        return view::looking_at(*options_.eye, *options_.look_at);
    }
    if (session_->setup().mode == store::Mode::title) {
        return title_camera(world(),
                            (static_cast<float>(world().tick) + viewpoint.tick_blend) * rules::tick_seconds);
    }
    const auto& player = world().own<rules::Place>();
    const bool indoors = view::is_indoors(level_, player.ground());
    if (world().entities.has<rules::Ride>(world().player)) {
        const float ticks = static_cast<float>(world().story_state.ending.value_or(0)) + viewpoint.tick_blend;
        return view::ride_camera(player.between_ticks(viewpoint.tick_blend), player.facing(),
                                 ticks * rules::tick_seconds, indoors, world().collider);
    }
    const input::Gaze followed{.yaw =
                                   rig_.mode == view::CameraMode::aerial ? input::Gaze().yaw : followed_yaw_};
    const view::CameraSubject subject{
        .feet = player.between_ticks(viewpoint.tick_blend),
        .gaze = driver_.is_person() ? viewpoint.gaze : followed,
        .aspect = static_cast<float>(viewpoint.size.x) / static_cast<float>(viewpoint.size.y),
        .field_of_view = viewpoint.field_of_view,
        .shake = viewpoint.shake * view_.shake(),
        .confined = indoors || world().story_state.is_story || view::is_indoors(level_, look_.camera.eye)};
    return rig_.follow(subject, world().collider, viewpoint.seconds);
}

void Game::aim(const Viewpoint& viewpoint) {
    if (!std::exchange(view_has_level_, true)) {
        view_.set_world(world());
    }
    look_.camera = camera_for(viewpoint);
    look_.zombies = session_->crowd().textures();
    look_.corpses = session_->crowd().corpses();
    if (look_.overlays.flow) {
        look_.overlays.flow = session_->crowd().flow();
    }
    look_.tick = static_cast<std::uint32_t>(world().tick);
    look_.tick_blend = viewpoint.tick_blend;
}

void Game::draw(const Viewpoint& viewpoint) {
    aim(viewpoint);
    view_.draw(world(), look_, viewpoint.size);
}

void Game::present(const Viewpoint& viewpoint) {
    aim(viewpoint);
    // Presenting enlarges the picture anyway, so the renderer need not.
    render::Frame frame = look_;
    const glm::vec2 drawn_size = glm::vec2(viewpoint.size) * std::exchange(frame.quality.resolution, 1.0F);
    view_.draw(world(), frame, glm::max(glm::ivec2(drawn_size), 1));
    renderer().present(viewpoint.size);
    ++frames_;
}

Image Game::screenshot(const Viewpoint& viewpoint) {
    look_.counts_seen = true;
    draw(viewpoint);
    const bool with_hud = (session_->setup().mode == store::Mode::horde || world().story_state.is_story) &&
                          !options_.eye && !options_.no_hud && options_.channel == render::Channel::lit;
    if (!with_hud) {
        return renderer().picture();
    }
    return ui::draw_offscreen(renderer().picture_texture(), viewpoint.size, [this](ui::Canvas& canvas) {
        hud_.draw(canvas,
                  {.world = world(), .camera = look_.camera, .bindings = input::Bindings(), .hints = false});
    });
}

void Game::conclude(const Viewpoint& viewpoint) {
    driver_.finish(*session_);
    const glm::vec2 player = world().own<rules::Place>().ground();
    nlohmann::ordered_json json{{"renderer", gpu::device().renderer},
                                {"ticks", world().tick},
                                {"outcome", rules::row(rules::outcome_names, world().outcome)},
                                {"wave", world().stats.wave},
                                {"alive", session_->crowd().alive()},
                                {"kills", session_->kills()},
                                {"health", static_cast<int>(std::ceil(world().own<rules::Health>().points))},
                                {"state_hash", fmt::format("{:016x}", session_->state_hash())},
                                {"player", {player.x, player.y}},
                                {"seed", session_->setup().seed},
                                {"frames", frames_}};
    if (const std::optional<std::size_t> goal = world().story_state.goal) {
        json["objective"] = {
            {"index", *goal}, {"count", world().story().goals.size()}, {"text", world().goal()->text}};
    }
    if (options_.screenshot) {
        if (options_.json && frames_ == 0) {
            // A first frame compiles shaders and bakes shade, which would drown the passes' own times.
            timer_.enable(false);
            draw(viewpoint);
            timer_.enable(true);
        }
        save_png(*options_.screenshot, screenshot(viewpoint));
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
                   session_->crowd().alive(), session_->kills());
    }
}

}  // namespace shamble::game
