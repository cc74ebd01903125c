#include "game/game.hpp"

#include <cmath>

#include "core/error.hpp"

#include "game/view/story_actors.hpp"
#include "game/view/vehicle_cameras.hpp"
#include "render/memory.hpp"

namespace shamble::game {
namespace {

constexpr float overhead_distance = 80.0F;    ///< metres, at first
constexpr float night_exposure_above = 1.8F;  ///< so that small figures can be told apart
constexpr float following_seconds = 0.25F;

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

Game::Game(const Options& options, const render::Quality& quality)
    : options_(options), rig_(options.camera, {}) {
    look_.channel = options.channel;
    look_.quality = quality;
    look_.quality.crowd.draw = options.crowd_draw;
    // Only a window's automatic quality and panel, and the JSON, need the passes' times.
    timer_.enable(!options.headless || options.json);
}

void Game::start(PreparedRun run) {
    std::unique_ptr<view::WorldView> new_view;
    if (!view_ || !view_->can_show(run.level, run.setup.mode->has_people)) {
        new_view = std::make_unique<view::WorldView>(
            run.characters
                ? std::move(*run.characters)
                : view::load_character_set(options_.characters, run.level, run.setup.mode->has_people),
            timer_, look_.quality);
    }
    run.characters.reset();
    finish_recording();
    const gpu::Reservation room = render::reserve_for_drawing(run.level, options_.size, look_.quality);
    try {
        session_ = std::make_unique<Session>(run.setup, run.level, timer_);
    } catch (const InputError& error) {
        throw InputError("{}{}", run.replay ? run.replay->file.string() + ": " : "", error.what());
    }
    if (run.setup.mode != run_.setup.mode) {
        look_.atmosphere = {};
        hour_.reset();
    }
    run_ = std::move(run);
    if (new_view) {
        view_ = std::move(new_view);
    }
    view_has_level_ = false;

    bot_.reset();
    if (options_.autoplay && !mode().is_backdrop) {
        bot_.emplace(options_.bot);
    }
    if (options_.record && !mode().is_backdrop && !is_replay_from_menu() &&
        !std::exchange(has_recorded_, true)) {
        recorder_ = std::make_unique<Recorder>(*options_.record, run_.setup, run_.level);
    }
    // The view from the air of a replay or the sandbox would give away where the horde is.
    const bool is_unfair = rig_.mode == view::CameraMode::aerial && mode().is_contest && played_by_person();
    rig_ = view::CameraRig(is_unfair ? options_.camera : rig_.mode, session_->overview());
    overhead_ = view::OverheadCamera(overhead_distance *
                                     (world().siege ? std::max(world().toolbox.growth, 1.0F) : 0.8F));
    followed_ = followed_before_ = {.yaw = rules::radians_of(world().own<rules::Place>().heading)};
    view_->observe(world());
    hud_.restart();
    last_headway_ = world().tick;
}

void Game::restart(std::optional<std::uint32_t> zombies) {
    PreparedRun run = repeated(run_, world());
    if (zombies && zombies != run.setup.zombies) {
        run.setup.zombies = *zombies;
        run.replay.reset();
    }
    const bool had_level =
        view_has_level_ && world().stats.broken_cells == 0 && world().toolbox.tools.empty();
    start(std::move(run));
    view_has_level_ = had_level;
}

void Game::finish_recording() {
    if (recorder_) {
        recorder_->finish(*session_);
        recorder_.reset();
    }
}

rules::Controls Game::tick(const rules::Controls& of_person) {
    const std::optional<Replay>& replay = run_.replay;
    const rules::Controls controls = replay               ? replay->controls(world())
                                     : bot_               ? bot_->play(world())
                                     : mode().is_backdrop ? rules::Controls{}
                                                          : of_person;
    session_->tick(controls);
    if (replay && replay->has_strayed(*session_)) {
        throw InputError(
            "{}: by tick {} the run is not the one recorded: it is from other rules, or was changed",
            replay->file.string(), world().tick);
    }
    if (recorder_) {
        recorder_->add(controls, world());
    }
    if (world().outcome != rules::RunOutcome::playing || world().tick == store::most_recorded_ticks) {
        finish_recording();
    }

    view_->observe(world());
    if (!allows_overhead()) {
        overhead_.drop();
    }
    hud_.observe(world(), overhead_.is_up());
    if (world().objective.ticks_left || world().has_event(rules::EventKind::objective)) {
        last_headway_ = world().tick;
    }
    const rules::Place* truck = view::driven_truck(world());
    const float yaw = rules::radians_of((truck != nullptr ? *truck : world().own<rules::Place>()).heading);
    followed_before_ = {yaw + std::remainder(followed_.yaw - yaw, 2.0F * pi), followed_.pitch};
    followed_.yaw = view::eased(followed_before_.yaw, yaw, rules::tick_seconds, following_seconds);
    followed_.pitch = view::eased(followed_.pitch, rules::radians_of(controls.pitch), rules::tick_seconds,
                                  following_seconds);
    return controls;
}

bool Game::allows_overhead() const {
    return !world().toolbox.tools.empty() && world().outcome == rules::RunOutcome::playing &&
           !(world().siege && world().siege->lift_off);
}

void Game::set_quality(render::Quality quality) {
    if (quality.small_atlases != look_.quality.small_atlases) {
        view_ = std::make_unique<view::WorldView>(
            view::load_character_set(options_.characters, run_.level, mode().has_people), timer_, quality);
        view_->observe(world());
        view_has_level_ = false;
    }
    quality.crowd.draw = look_.quality.crowd.draw;
    look_.quality = quality;
}

bool Game::replay_has_run_out() const {
    return run_.replay && run_.replay->has_run_out(world()) && world().outcome == rules::RunOutcome::playing;
}

bool Game::out_of_ticks() const {
    // Nothing else would end a story that nobody is playing, or that the bot can't win.
    constexpr std::uint64_t patience = rules::ticks_in(600.0F);
    const bool stalled =
        options_.headless && !options_.ticks && !run_.replay && world().tick > last_headway_ + patience;
    return (options_.ticks && !mode().is_backdrop && ticks_run() >= *options_.ticks) || stalled ||
           (replay_has_run_out() && !is_replay_from_menu());
}

render::Camera Game::camera_for(const Viewpoint& viewpoint) {
    if (viewpoint.camera) {
        return *viewpoint.camera;
    }
    if (options_.eye && options_.look_at) {
        return view::looking_at(*options_.eye, *options_.look_at);
    }
    if (mode().is_backdrop) {
        return title_camera(world(),
                            (static_cast<float>(world().tick) + viewpoint.tick_blend) * rules::tick_seconds);
    }
    return overhead_.above(own_camera(viewpoint), world().terrain(), viewpoint.seconds);
}

render::Camera Game::own_camera(const Viewpoint& viewpoint) {
    if (world().siege && world().siege->lift_off) {
        return view::lift_off_camera(world(), viewpoint.tick_blend);
    }
    const auto& player = world().own<rules::Place>();
    const bool indoors = view::is_indoors(run_.level, player.ground());
    if (world().entities.has<rules::Ride>(world().player)) {
        const float ticks = static_cast<float>(world().story_state.ending.value_or(0)) + viewpoint.tick_blend;
        return view::ride_camera(player.between_ticks(viewpoint.tick_blend), player.facing(),
                                 ticks * rules::tick_seconds, indoors, world().collider);
    }
    const bool aerial = rig_.mode == view::CameraMode::aerial;
    const input::Gaze followed =
        aerial ? input::Gaze()
               : input::Gaze{glm::mix(followed_before_.yaw, followed_.yaw, viewpoint.tick_blend),
                             glm::mix(followed_before_.pitch, followed_.pitch, viewpoint.tick_blend)};
    const input::Gaze own = options_.headless && world().siege ? input::Gaze{followed.yaw} : viewpoint.gaze;
    const view::CameraSubject subject{
        .feet = player.between_ticks(viewpoint.tick_blend),
        .gaze = played_by_person() ? own : followed,
        .aspect = static_cast<float>(viewpoint.size.x) / static_cast<float>(viewpoint.size.y),
        .field_of_view = viewpoint.field_of_view,
        .shake = viewpoint.shake * view_->shake(),
        .confined = indoors || view::is_indoors(run_.level, look_.camera.eye),
        .close = mode().close_camera,
        .crowding = view::crowding_round_player(world())};
    if (view::driven_truck(world()) != nullptr && !aerial) {
        return view::truck_camera(subject, world().collider);
    }
    return rig_.follow(subject, world().collider, viewpoint.seconds);
}

void Game::aim(const Viewpoint& viewpoint) {
    if (!std::exchange(view_has_level_, true)) {
        view_->set_world(world());
    }
    look_.camera = camera_for(viewpoint);
    look_.zombies = session_->crowd().textures();
    look_.corpses = session_->crowd().corpses();
    look_.heaps = session_->crowd().heaps();
    if (look_.overlays.flow) {
        look_.overlays.flow = session_->crowd().flow();
    }
    look_.tick = static_cast<std::uint32_t>(world().tick);
    look_.tick_blend = viewpoint.tick_blend;
    std::optional<float> hour = options_.hour;
    if (!hour && mode().hour != nullptr) {
        hour = mode().hour(static_cast<float>(world().tick) + viewpoint.tick_blend);
    }
    // While the hour stands still, the panel's changes last.
    if (hour && std::exchange(hour_, hour) != hour) {
        look_.atmosphere = render::Atmosphere::at_hour(*hour);
    }
}

void Game::draw(const Viewpoint& viewpoint) {
    aim(viewpoint);
    view_->draw(world(), look_, viewpoint.size);
}

void Game::present(const Viewpoint& viewpoint) {
    aim(viewpoint);
    // Presenting enlarges the picture anyway, so the renderer need not.
    render::Frame frame = look_;
    frame.atmosphere.exposure *=
        glm::mix(1.0F, night_exposure_above, frame.atmosphere.night * overhead_.lift());
    const float resolution = std::exchange(frame.quality.resolution, 1.0F);
    const glm::vec2 drawn_size = glm::vec2(viewpoint.size) * (viewpoint.is_photo ? 1.0F : resolution);
    view_->draw(world(), frame, glm::max(glm::ivec2(drawn_size), 1),
                viewpoint.is_photo ? std::nullopt : viewpoint.ghost);
    renderer().present(viewpoint.size);
    ++frames_;
}

}  // namespace shamble::game
