#include "game/pilot.hpp"

#include <utility>

#include "game/ui/story_panels.hpp"
#include "game/ui/toolbar.hpp"
#include "game/view/vehicle_cameras.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace shamble::game {
namespace {

using input::Action;

constexpr float seconds_a_dab = 0.1F;

}  // namespace

Pilot::Pilot(Game& game)
    : game_(&game), mapper_({.yaw = rules::radians_of(game.world().own<rules::Place>().heading)}) {
    let_go();
}

void Pilot::steer(const input::Devices& devices, const input::Preferences& preferences,
                  const Pointer& pointer, Viewpoint& viewpoint) {
    placement_.reset();
    follow_truck();
    if (has_toy_box()) {
        steer_toy_box(devices, preferences.bindings, pointer);
    }
    if (devices.pressed(preferences.bindings, Action::overhead)) {
        change_view();
    } else if (game_->overhead().is_up()) {
        mapper_.read_from_above(devices, preferences.bindings);
        steer_above(devices, preferences.bindings, pointer, viewpoint.seconds);
    } else {
        steer_on_foot(devices, preferences, viewpoint.seconds);
        game_->rig().zoom(pointer.is_taken ? 0.0F : devices.raw().scroll);
    }
    viewpoint.gaze = mapper_.gaze();
    viewpoint.ghost = placement_;
}

void Pilot::let_go() {
    mapper_.let_go();
    until_next_dab_.reset();
}

void Pilot::change_view() {
    let_go();
    if (view::OverheadCamera& overhead = game_->overhead(); overhead.is_up()) {
        overhead.drop();
    } else if (game_->allows_overhead()) {
        overhead.rise(game_->world().own<rules::Place>().ground(), mapper_.gaze().yaw);
    }
}

bool Pilot::captures_mouse() const {
    return game_->played_by_person() && !game_->overhead().is_up() && !shows_profiler;
}

rules::Controls Pilot::next_controls() {
    rules::Controls controls = mapper_.next_controls();
    controls.use = std::exchange(use_, {});
    return controls;
}

/// The gaze starts along the truck, and turns with it.
void Pilot::follow_truck() {
    if (const rules::Place* truck = view::driven_truck(game_->world())) {
        const float yaw = rules::radians_of(truck->heading);
        mapper_.turn(yaw - truck_yaw_.value_or(mapper_.gaze().yaw));
        truck_yaw_ = yaw;
    } else {
        truck_yaw_.reset();
    }
}

void Pilot::steer_on_foot(const input::Devices& devices, const input::Preferences& preferences,
                          float seconds) {
    view::CameraRig& rig = game_->rig();
    mapper_.read(
        devices, preferences, seconds,
        {.buttons = !shows_profiler, .wheel = !shows_profiler && rig.mode != view::CameraMode::aerial});
    if (devices.pressed(preferences.bindings, Action::camera)) {
        // A view from the air would give away where the horde is.
        const int cameras = game_->mode().is_contest && game_->played_by_person() ? 2 : 3;
        rig.mode = static_cast<view::CameraMode>((static_cast<int>(rig.mode) + 1) % cameras);
    }
    if (devices.pressed(preferences.bindings, Action::inventory)) {
        game_->hud().toggle_inventory();
    }
}

void Pilot::steer_above(const input::Devices& devices, const input::Bindings& bindings,
                        const Pointer& pointer, float seconds) {
    const rules::World& world = game_->world();
    const glm::vec2 size = pointer.canvas_size;
    const auto in_picture = [size](glm::vec2 offset) { return glm::vec2(offset.x, -offset.y) / size.y; };
    const bool by_mouse = devices.in_use() == input::DeviceKind::keyboard &&
                          Rectangle{glm::vec2(0.0F), size}.contains(pointer.position);
    const glm::vec2 before = std::exchange(cursor_, by_mouse ? pointer.position : 0.5F * size);

    input::OverheadInput input = input::read_overhead(devices, bindings, seconds);
    const bool dragging = input.dragging && by_mouse;
    if (std::exchange(was_dragging_, dragging) && dragging) {
        input.pan -= in_picture(cursor_ - before);
    }
    input.zoom = pointer.is_taken ? 0.0F : input.zoom;
    game_->overhead().steer(input, world.level());

    const std::size_t tools = world.toolbox.tools.size();
    const std::optional<std::size_t> slot = ui::tool_slot_at(size, tools, cursor_);
    const std::size_t asked = slot && input.use && !pointer.is_taken ? *slot : input.tool.value_or(tools);
    tool_ = asked < tools ? asked : (tool_ + tools + input.tool_step) % tools;

    const bool on_button =
        has_toy_box() && (ui::speed_button_at(size, cursor_) || ui::is_on_profiler_button(cursor_));
    if (slot || on_button || (by_mouse && pointer.is_taken) || !game_->played_by_person()) {
        until_next_dab_.reset();
    } else {
        use_tool(input,
                 view::ground_at(world.collider, game_->look().camera, in_picture(cursor_ - 0.5F * size)),
                 seconds);
    }
}

void Pilot::use_tool(const input::OverheadInput& input, glm::vec2 ground, float seconds) {
    const rules::World& world = game_->world();
    const rules::ToolUse use = rules::ToolUse::at(world.toolbox.tools[tool_], ground);
    placement_ = rules::plan_use(world, use.tool, use.point());
    const bool paints = rules::row_of(use.tool).paints && input.keep_using;
    until_next_dab_ = paints && until_next_dab_ ? std::optional(*until_next_dab_ - seconds) : std::nullopt;
    // A refused click is sent too, to be told why.
    if (input.use || (until_next_dab_ && *until_next_dab_ <= 0.0F && placement_->refusal.empty())) {
        use_ = use;
        until_next_dab_ = seconds_a_dab;
    }
}

/// The sandbox offers no upgrades, so their buttons are free for time.
void Pilot::steer_toy_box(const input::Devices& devices, const input::Bindings& bindings,
                          const Pointer& pointer) {
    const bool click = devices.menu().click && !captures_mouse() && !pointer.is_taken;
    const std::optional<std::size_t> button = ui::speed_button_at(pointer.canvas_size, pointer.position);
    if (click && button) {
        speed_ = *button;
    } else if (devices.pressed(bindings, Action::first_choice)) {
        speed_ -= speed_ > 0 ? 1 : 0;
    } else if (devices.pressed(bindings, Action::second_choice)) {
        speed_ = speed_ == 0 ? speed_before_pause_ : 0;
    } else if (devices.pressed(bindings, Action::third_choice)) {
        speed_ = std::min(speed_ + 1, ui::time_speeds.size() - 1);
    }
    speed_before_pause_ = speed_ > 0 ? speed_ : speed_before_pause_;
    if (devices.raw().pressed[GLFW_KEY_F2] || (click && ui::is_on_profiler_button(pointer.position))) {
        shows_profiler = !shows_profiler;
    }
}

void Pilot::draw(ui::Canvas& canvas, const ui::HudView& view) const {
    if (placement_ && view.from_above) {
        ui::draw_placement(canvas, view, *placement_, cursor_);
    }
    if (view.from_above) {
        ui::draw_toolbar(canvas, view, tool_, cursor_);
    } else if (has_toy_box() && game_->allows_overhead() && game_->played_by_person()) {
        ui::draw_hint(canvas, view, "{overhead} Open the toy box: paint, build and strike from above");
    }
    if (has_toy_box()) {
        ui::draw_toy_box(canvas, view, speed_);
    }
}

}  // namespace shamble::game
