#include "editor/scene/viewport.hpp"

#include <imgui_internal.h>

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

glm::vec2 ground_under(const Bench& bench, glm::vec2 pixel, float height = 0.0F) {
    return bench.eye.sight_through(pixel).at_height(height);
}

glm::vec2 within_level(const Bench& bench, glm::vec2 place) {
    return glm::clamp(place, glm::vec2(0.0F), bench.plan().size());
}

std::optional<std::size_t> handle_under_mouse(const Bench& bench) {
    const std::vector<Handle> handles = selection_handles(bench);
    for (std::size_t index = 0; index < handles.size(); ++index) {
        const std::optional<glm::vec2> pixel = bench.eye.pixel_of({handles[index].place, 0.0F});
        if (pixel && glm::distance(*pixel, mouse_pixel()) < handle_reach) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<Hit> hit_under_mouse(const Bench& bench) {
    return pick(bench.plan(), bench.eye.sight_through(mouse_pixel()), bench.preview.bounds(), bench.hidden);
}

void use_horde_tool(Bench& bench, glm::vec2 place) {
    if (const std::optional<std::string> fault = bench.level().why_not_open(place)) {
        bench.say(*fault);
    } else if (ImGui::GetIO().KeyShift) {
        bench.horde.set_goal(place);
        bench.say("The test horde has a new goal.");
    } else {
        bench.dialogs.attempt("The horde can't be dropped", [&] {
            bench.horde.drop(bench.level(), place, bench.horde.drop_size, bench.preview.timer());
        });
    }
}

}  // namespace

std::optional<glm::vec2> Viewport::show(Bench& bench) {
    const Rectangle& area = bench.eye.viewport;
    ImGui::SetCursorScreenPos(im(area.low));
    ImGui::InvisibleButton("picture", im(area.size()), ImGuiButtonFlags_MouseButtonMask_);
    const bool hovered = ImGui::IsItemHovered();
    if (busy() && (tool_ != bench.tool || ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape)))) {
        abandon(bench);
    }
    tool_ = bench.tool;
    const std::optional<glm::vec2> right_click = steer(bench, hovered);
    bench.pointer = hovered ? std::optional(ground_under(bench, mouse_pixel())) : std::nullopt;
    bench.ghost = {};
    if (drag_ == Drag::camera) {
        drag_ = ImGui::IsMouseDown(ImGuiMouseButton_Left) ? drag_ : Drag::none;
    } else if (bench.tool == Tool::select) {
        select(bench, hovered);
    } else if (bench.tool != Tool::horde) {
        draw_with_tool(bench, hovered);
    } else if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        use_horde_tool(bench, Snap().place(ground_under(bench, mouse_pixel())));
    }
    if (right_click && !points_.empty()) {
        finish_stroke(bench);
        return std::nullopt;
    }
    if (right_click && bench.pointed_at && !bench.document.selection.contains(*bench.pointed_at)) {
        bench.document.selection = {*bench.pointed_at};
    }
    return right_click;
}

std::optional<glm::vec2> Viewport::steer(Bench& bench, bool hovered) {
    const ImGuiIO& io = ImGui::GetIO();
    const glm::vec2 moved = vec(io.MouseDelta);
    if (hovered && io.MouseWheel != 0.0F) {
        bench.eye.zoom(mouse_pixel(), io.MouseWheel);
    }
    if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left) && ImGui::IsKeyDown(' ')) {
        drag_ = Drag::camera;
    }
    const bool right = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Right);
    const bool middle = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Middle);
    if (moved != glm::vec2(0.0F) && right && !bench.eye.from_above && !io.KeyShift) {
        bench.eye.orbit(moved);
    } else if (moved != glm::vec2(0.0F) && (right || middle || drag_ == Drag::camera)) {
        bench.eye.pan(mouse_pixel() - moved, mouse_pixel());
    }
    const bool right_click = hovered && drag_ == Drag::none &&
                             ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
                             io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Right] < least_drag * least_drag;
    return right_click ? std::optional(ground_under(bench, mouse_pixel())) : std::nullopt;
}

void Viewport::abandon(Bench& bench) {
    if (drag_ == Drag::move || drag_ == Drag::handle) {
        bench.document.cancel();
    }
    drag_ = Drag::none;
    points_.clear();
}

void Viewport::select(Bench& bench, bool hovered) {
    if (drag_ != Drag::none) {
        ImGui::IsMouseDown(ImGuiMouseButton_Left) ? drag(bench) : release(bench);
    } else if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        press(bench);
    } else if (hovered && handle_under_mouse(bench)) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    } else if (const std::optional<Hit> hit = hovered ? hit_under_mouse(bench) : std::nullopt) {
        bench.pointed_at = hit->part;
    }
}

void Viewport::press(Bench& bench) {
    bench.document.commit();
    pressed_pixel_ = mouse_pixel();
    last_offset_ = glm::vec2(0.0F);
    const std::optional<std::size_t> handle = handle_under_mouse(bench);
    handle_ = handle.value_or(0);
    pressed_on_ = hit_under_mouse(bench);
    drag_ = handle ? Drag::handle : Drag::undecided;
}

void Viewport::drag(Bench& bench) {
    Selection& selection = bench.document.selection;
    const bool adding = ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl;
    if (drag_ == Drag::undecided && glm::distance(mouse_pixel(), pressed_pixel_) >= least_drag) {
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
        const glm::vec2 grip = ground_under(bench, pressed_pixel_);
        const glm::vec2 offset =
            bench.snap().place(within_level(bench, ground_under(bench, mouse_pixel())) - grip);
        if (std::exchange(last_offset_, offset) != offset) {
            move_parts(bench.document.change_afresh("Move"), selection, {offset, 0.0F});
        }
    } else if (drag_ == Drag::handle && ImGui::IsMouseDragPastThreshold(ImGuiMouseButton_Left, 2.0F)) {
        const glm::vec2 place = within_level(bench, ground_under(bench, mouse_pixel()));
        if (std::exchange(last_offset_, place) != place) {
            drag_handle(bench.document.change_afresh("Reshape"), *selection.begin(), handle_, place,
                        bench.snap());
        }
    }
}

void Viewport::release(Bench& bench) {
    const Drag ended = std::exchange(drag_, Drag::none);
    Selection& selection = bench.document.selection;
    if (ended == Drag::move || ended == Drag::handle) {
        return bench.document.commit();
    }
    if (!ImGui::GetIO().KeyShift && !ImGui::GetIO().KeyCtrl) {
        selection.clear();
    }
    if (ended == Drag::marquee) {
        const Rectangle box{glm::min(pressed_pixel_, mouse_pixel()), glm::max(pressed_pixel_, mouse_pixel())};
        const auto inside = [&](glm::vec3 point) {
            const std::optional<glm::vec2> pixel = bench.eye.pixel_of(point);
            return pixel && glm::clamp(*pixel, box.low, box.high) == *pixel;
        };
        selection.merge(parts_within(bench.plan(), inside, bench.hidden));
    } else if (pressed_on_ && selection.erase(pressed_on_->part) == 0) {
        selection.insert(pressed_on_->part);
    }
}

void Viewport::draw_with_tool(Bench& bench, bool hovered) {
    using enum ToolTraits::Gesture;
    const ToolTraits::Gesture gesture = traits_of(bench.tool).gesture;
    const bool pressed = hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    const bool released = drag_ == Drag::stroke && !ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (!hovered && !busy()) {
        return;
    }
    const glm::vec2 ground = ground_under(bench, mouse_pixel());
    glm::vec2 place = bench.snap().place(within_level(bench, ground));
    if (bench.tool == Tool::door && !busy() && !ImGui::GetIO().KeyAlt) {
        if (const std::optional<Door> door = door_in_wall(bench.level(), within_level(bench, ground))) {
            place = door->position;
            bench.brushes.of(Tool::door).story.doors[0].heading = door->heading;
        }
    }
    drag_ = pressed ? Drag::stroke : released ? Drag::none : drag_;
    pressed_pixel_ = pressed ? mouse_pixel() : pressed_pixel_;
    if (gesture == line) {
        draw_wall(bench, place, pressed, released);
    } else {
        const bool aimed = glm::distance(mouse_pixel(), pressed_pixel_) > 3.0F * least_drag;
        points_.resize(pressed || !points_.empty() ? 1 : 0, place);
        if (!points_.empty() && (gesture == box || aimed)) {
            points_.push_back(gesture == box ? place : ground);
        }
        if (released) {
            return finish_stroke(bench);
        }
    }
    std::vector<glm::vec2> points = points_;
    if (points.empty() || (gesture == line && place != points.back())) {
        points.push_back(place);
    }
    bench.ghost = bench.brushes.stroke(bench.tool, bench.plan(), points, bench.snap());
    if (const std::optional<glm::vec2> pixel =
            gesture != point ? bench.eye.pixel_of({place, 0.0F}) : std::nullopt) {
        ImGui::GetForegroundDrawList()->AddCircleFilled(im(*pixel), 3.5F, accent_colour);
    }
}

/// A drag makes one wall. Clicks make corners, until one repeats the last or closes the loop.
void Viewport::draw_wall(Bench& bench, glm::vec2 place, bool pressed, bool released) {
    if (pressed && points_.empty()) {
        points_ = {place};
    } else if (released) {
        const bool dragged = glm::distance(mouse_pixel(), pressed_pixel_) >= least_drag;
        const bool repeats = place == points_.back();
        if (!repeats) {
            points_.push_back(place);
        }
        if (points_.size() > 1 &&
            (dragged || place == points_.front() || repeats || points_.size() == most_points_a_shape)) {
            finish_stroke(bench);
        }
    } else if (!points_.empty() && enter_pressed()) {
        finish_stroke(bench);
    }
}

void Viewport::finish_stroke(Bench& bench) {
    Plan clip = bench.brushes.stroke(bench.tool, bench.plan(), points_, bench.snap());
    points_.clear();
    drag_ = Drag::none;
    if (const Selection parts = all_parts(clip); !parts.empty()) {
        bench.add("Add " + lower_case(traits_of(parts.begin()->kind).one), std::move(clip));
    }
}

}  // namespace shamble::editor
