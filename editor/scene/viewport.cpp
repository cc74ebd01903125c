#include "editor/scene/viewport.hpp"

#include <imgui_internal.h>

#include "app/imgui_versions.hpp"
#include "core/text.hpp"
#include "editor/model/clipboard.hpp"
#include "editor/panels/widgets.hpp"
#include "editor/scene/overlay.hpp"

namespace shamble::editor {
namespace {

constexpr float least_drag = 4.0F;  ///< pixels
constexpr float handle_reach = 8.0F;

glm::vec2 mouse_pixel() {
    return vec(ImGui::GetIO().MousePos);
}

glm::vec2 ground_under(const EditorState& state, glm::vec2 pixel, float height = 0.0F) {
    return state.camera.ray_through(pixel).at_height(height);
}

/// For what stands on a platform. Walls and areas are drawn on the street.
glm::vec2 floor_under(const EditorState& state, glm::vec2 pixel) {
    return ground_on(state.camera.ray_through(pixel), state.preview.floors());
}

glm::vec2 within_level(const EditorState& state, glm::vec2 place) {
    return glm::clamp(place, glm::vec2(0.0F), state.plan().size());
}

std::optional<std::size_t> handle_under_mouse(const EditorState& state) {
    const std::vector<DragHandle> handles = selection_handles(state);
    for (std::size_t index = 0; index < handles.size(); ++index) {
        const std::optional<glm::vec2> pixel = state.camera.pixel_of({handles[index].place, 0.0F});
        if (pixel && glm::distance(*pixel, mouse_pixel()) < dp(handle_reach)) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<PickHit> hit_under_mouse(const EditorState& state) {
    return pick(state.plan(), state.camera.ray_through(mouse_pixel()), state.preview.bounds(), state.hidden,
                state.preview.floors());
}

/// A light or a sound keeps its height above the floor. The rest are lifted onto that when the level is
/// built.
Plan stroke_through(EditorState& state, std::span<const glm::vec2> points) {
    Plan clip = state.brushes.stroke(state.tool, state.plan(), points, state.snap());
    if (state.tool == Tool::light || state.tool == Tool::sound) {
        move_parts(clip, all_parts(clip), {0.0F, 0.0F, state.preview.floors()(points.front())});
    }
    return clip;
}

void use_horde_tool(EditorState& state, glm::vec2 place) {
    if (const std::optional<std::string> fault = state.level().why_not_open(place)) {
        state.say(*fault);
    } else if (ImGui::GetIO().KeyShift) {
        state.horde.set_goal(place);
        state.say("The test horde has a new goal.");
    } else {
        state.dialogs.attempt("The horde can't be dropped", [&] {
            state.horde.drop(state.level(), place, state.horde.drop_size, state.preview.timer());
        });
    }
}

}  // namespace

std::optional<glm::vec2> Viewport::show(EditorState& state) {
    const Rectangle& area = state.camera.viewport;
    ImGui::SetCursorScreenPos(im(area.low));
    ImGui::InvisibleButton("picture", im(area.size()), ImGuiButtonFlags_MouseButtonMask_);
    const bool hovered = ImGui::IsItemHovered();
    if (busy() && (tool_ != state.tool || app::is_key_pressed(GLFW_KEY_ESCAPE))) {
        abandon(state);
    }
    tool_ = state.tool;
    const std::optional<glm::vec2> right_click = steer(state, hovered);
    state.pointer = hovered ? std::optional(floor_under(state, mouse_pixel())) : std::nullopt;
    state.ghost = {};
    if (drag_ == Drag::camera) {
        drag_ = ImGui::IsMouseDown(ImGuiMouseButton_Left) ? drag_ : Drag::none;
    } else if (state.tool == Tool::select) {
        select(state, hovered);
    } else if (state.tool != Tool::horde) {
        draw_with_tool(state, hovered);
    } else if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        use_horde_tool(state, Snap().place(floor_under(state, mouse_pixel())));
    }
    if (right_click && !points_.empty()) {
        finish_stroke(state);
        return std::nullopt;
    }
    if (right_click && state.pointed_at && !state.document.selection.contains(*state.pointed_at)) {
        state.document.selection = {*state.pointed_at};
    }
    return right_click;
}

std::optional<glm::vec2> Viewport::steer(EditorState& state, bool hovered) {
    const ImGuiIO& io = ImGui::GetIO();
    const glm::vec2 moved = vec(io.MouseDelta);
    if (hovered && io.MouseWheel != 0.0F) {
        state.camera.zoom(mouse_pixel(), io.MouseWheel);
    }
    if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left) && app::is_key_down(GLFW_KEY_SPACE)) {
        drag_ = Drag::camera;
    }
    const bool right = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Right);
    const bool middle = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Middle);
    if (moved != glm::vec2(0.0F) && right && !state.camera.from_above && !io.KeyShift) {
        state.camera.orbit(moved);
    } else if (moved != glm::vec2(0.0F) && (right || middle || drag_ == Drag::camera)) {
        state.camera.pan(mouse_pixel() - moved, mouse_pixel());
    }
    const bool right_click = hovered && drag_ == Drag::none &&
                             ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
                             io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Right] < least_drag * least_drag;
    return right_click ? std::optional(floor_under(state, mouse_pixel())) : std::nullopt;
}

void Viewport::abandon(EditorState& state) {
    if (drag_ == Drag::move || drag_ == Drag::handle) {
        state.document.cancel();
    }
    drag_ = Drag::none;
    points_.clear();
}

void Viewport::select(EditorState& state, bool hovered) {
    if (drag_ != Drag::none) {
        ImGui::IsMouseDown(ImGuiMouseButton_Left) ? drag(state) : release(state);
    } else if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        press(state);
    } else if (hovered && handle_under_mouse(state)) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    } else if (const std::optional<PickHit> hit = hovered ? hit_under_mouse(state) : std::nullopt) {
        state.pointed_at = hit->part;
    }
}

void Viewport::press(EditorState& state) {
    state.document.commit();
    pressed_pixel_ = mouse_pixel();
    last_offset_ = glm::vec2(0.0F);
    const std::optional<std::size_t> handle = handle_under_mouse(state);
    handle_ = handle.value_or(0);
    pressed_on_ = hit_under_mouse(state);
    drag_ = handle ? Drag::handle : Drag::undecided;
}

void Viewport::drag(EditorState& state) {
    Selection& selection = state.document.selection;
    const bool adding = ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl;
    if (drag_ == Drag::undecided && glm::distance(mouse_pixel(), pressed_pixel_) >= dp(least_drag)) {
        const bool on_selection = pressed_on_ && selection.contains(pressed_on_->part);
        drag_ = !adding && pressed_on_ && (on_selection || pressed_on_->grips) ? Drag::move : Drag::marquee;
        if (drag_ == Drag::move && pressed_on_ && !on_selection) {
            selection = {pressed_on_->part};
        }
    }
    if (drag_ == Drag::marquee) {
        const ImVec2 low = im(glm::min(pressed_pixel_, mouse_pixel()));
        const ImVec2 high = im(glm::max(pressed_pixel_, mouse_pixel()));
        ImGui::GetForegroundDrawList()->AddRectFilled(low, high, faded(accent_colour, 0.12F));
        ImGui::GetForegroundDrawList()->AddRect(low, high, accent_colour);
    } else if (drag_ == Drag::move) {
        const glm::vec2 grip = ground_under(state, pressed_pixel_);
        const glm::vec2 offset =
            state.snap().place(within_level(state, ground_under(state, mouse_pixel())) - grip);
        if (std::exchange(last_offset_, offset) != offset) {
            move_parts(state.document.change_afresh("Move"), selection, {offset, 0.0F});
        }
    } else if (drag_ == Drag::handle && ImGui::IsMouseDragPastThreshold(ImGuiMouseButton_Left, 2.0F)) {
        const glm::vec2 place = within_level(state, ground_under(state, mouse_pixel()));
        if (std::exchange(last_offset_, place) != place) {
            drag_handle(state.document.change_afresh("Reshape"), *selection.begin(), handle_, place,
                        state.snap());
        }
    }
}

void Viewport::release(EditorState& state) {
    const Drag ended = std::exchange(drag_, Drag::none);
    Selection& selection = state.document.selection;
    if (ended == Drag::move || ended == Drag::handle) {
        return state.document.commit();
    }
    if (!ImGui::GetIO().KeyShift && !ImGui::GetIO().KeyCtrl) {
        selection.clear();
    }
    if (ended == Drag::marquee) {
        const Rectangle box{glm::min(pressed_pixel_, mouse_pixel()), glm::max(pressed_pixel_, mouse_pixel())};
        const auto inside = [&](glm::vec3 point) {
            const std::optional<glm::vec2> pixel = state.camera.pixel_of(point);
            return pixel && box.contains(*pixel);
        };
        selection.merge(parts_within(state.plan(), inside, state.hidden));
    } else if (pressed_on_ && selection.erase(pressed_on_->part) == 0) {
        selection.insert(pressed_on_->part);
    }
}

void Viewport::draw_with_tool(EditorState& state, bool hovered) {
    using enum ToolTraits::Gesture;
    const ToolTraits::Gesture gesture = traits_of(state.tool).gesture;
    const bool pressed = hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    const bool released = drag_ == Drag::stroke && !ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (!hovered && !busy()) {
        return;
    }
    const glm::vec2 ground =
        gesture == point ? floor_under(state, mouse_pixel()) : ground_under(state, mouse_pixel());
    glm::vec2 place = state.snap().place(within_level(state, ground));
    if (state.tool == Tool::door && !busy() && !ImGui::GetIO().KeyAlt) {
        if (const std::optional<Door> door = door_in_wall(state.level(), within_level(state, ground))) {
            place = door->position;
            state.brushes.of(Tool::door).story.doors[0].heading = door->heading;
        }
    }
    drag_ = pressed ? Drag::stroke : released ? Drag::none : drag_;
    pressed_pixel_ = pressed ? mouse_pixel() : pressed_pixel_;
    if (gesture == line) {
        draw_wall(state, place, pressed, released);
    } else {
        const bool aimed = glm::distance(mouse_pixel(), pressed_pixel_) > dp(3.0F * least_drag);
        points_.resize(pressed || !points_.empty() ? 1 : 0, place);
        if (!points_.empty() && (gesture == box || aimed)) {
            points_.push_back(gesture == box ? place : ground);
        }
        if (released) {
            return finish_stroke(state);
        }
    }
    std::vector<glm::vec2> points = points_;
    if (points.empty() || (gesture == line && place != points.back())) {
        points.push_back(place);
    }
    state.ghost = stroke_through(state, points);
    if (const std::optional<glm::vec2> pixel =
            gesture != point ? state.camera.pixel_of({place, 0.0F}) : std::nullopt) {
        ImGui::GetForegroundDrawList()->AddCircleFilled(im(*pixel), dp(3.5F), accent_colour);
    }
}

/// A drag makes one wall. Clicks make corners, until one repeats the last or closes the loop.
void Viewport::draw_wall(EditorState& state, glm::vec2 place, bool pressed, bool released) {
    if (pressed && points_.empty()) {
        points_ = {place};
    } else if (released) {
        const bool dragged = glm::distance(mouse_pixel(), pressed_pixel_) >= dp(least_drag);
        const bool repeats = place == points_.back();
        if (!repeats) {
            points_.push_back(place);
        }
        if (points_.size() > 1 &&
            (dragged || place == points_.front() || repeats || points_.size() == most_points_a_shape)) {
            finish_stroke(state);
        }
    } else if (!points_.empty() && enter_pressed()) {
        finish_stroke(state);
    }
}

void Viewport::finish_stroke(EditorState& state) {
    Plan clip = stroke_through(state, points_);
    points_.clear();
    drag_ = Drag::none;
    if (const Selection parts = all_parts(clip); !parts.empty()) {
        state.add("Add " + lower_case(traits_of(parts.begin()->kind).one), std::move(clip));
    }
}

}  // namespace shamble::editor
