#include "editor/actions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "editor/model/clipboard.hpp"
#include "editor/model/own_models.hpp"
#include "level/dressing.hpp"

namespace shamble::editor {
namespace {

/// Without the start, the rescue point and the quarter, of which a level has only one.
Plan copy_of_selection(const EditorState& state) {
    Plan clip = clip_of(state.plan(), state.document.selection);
    clip.player_start = clip.rescue = std::nullopt;
    clip.properties.quarter.reset();
    return clip;
}

}  // namespace

void Actions::select_all() {
    state_.document.selection = parts_within(
        state_.plan(), [](glm::vec3 /*point*/) { return true; }, state_.hidden);
    state_.tool = Tool::select;
}

void Actions::dress() {
    Level level = state_.level();
    const auto old_count = static_cast<std::ptrdiff_t>(level.props.size());
    dress_level(level, 1);
    const Selection added =
        state_.add("Dress", {.props = {level.props.begin() + old_count, level.props.end()}});
    state_.document.change("Dress").properties.dress = false;
    state_.say(fmt::format("Added {} props.", added.size()));
}

void Actions::copy() {
    Plan clip = copy_of_selection(state_);
    if (const std::size_t count = all_parts(clip).size(); count > 0) {
        clip_ = std::move(clip);
        clip_folder_ = state_.file.folder;
        state_.say(
            fmt::format("Copied {} part{}. Ctrl+V pastes at the pointer.", count, count == 1 ? "" : "s"));
    }
}

void Actions::paste_clip() {
    Plan clip = clip_.value_or(Plan());
    const Selection parts = all_parts(clip);
    const glm::vec2 place =
        glm::clamp(state_.pointer.value_or(state_.camera.target()), glm::vec2(0.0F), state_.plan().size());
    move_parts(clip, parts, {state_.snap().place(place - bounds_of(clip, parts).centre()), 0.0F});
    if (!state_.file.path.empty()) {
        state_.dialogs.attempt("The models can't be copied",
                               [&] { take_models_along(clip, clip_folder_, state_.file.folder); });
    }
    state_.add("Paste", std::move(clip));
    state_.tool = Tool::select;
}

void Actions::duplicate() {
    Plan clip = copy_of_selection(state_);
    const float step = std::max(state_.snap_metres, 1.0F);
    move_parts(clip, all_parts(clip), {step, -step, 0.0F});
    state_.add("Duplicate", std::move(clip));
    state_.tool = Tool::select;
}

void Actions::erase(std::string_view action) {
    erase_parts(state_.document.change(action), state_.document.selection);
    state_.document.selection.clear();
}

void Actions::turn(float degrees) {
    if (const std::optional<PartKind> kind = traits_of(state_.tool).makes;
        kind == PartKind::prop || kind == PartKind::person || kind == PartKind::door) {
        turn_parts(state_.brushes.of(state_.tool), {{kind.value_or(PartKind::prop)}}, degrees, {});
    } else if (!state_.document.selection.empty()) {
        turn_parts(state_.document.change("Turn"), state_.document.selection, degrees, state_.snap());
    }
}

void Actions::select_like() {
    const Plan& plan = state_.plan();
    const auto sort_of = [&plan](PartRef part) {
        return std::pair(part.kind, part.kind == PartKind::prop ? plan.props[part.index].model : "");
    };
    std::set<std::pair<PartKind, std::string>> sorts;
    std::ranges::transform(state_.document.selection, std::inserter(sorts, sorts.end()), sort_of);
    state_.document.selection = all_parts(plan);
    std::erase_if(state_.document.selection, [&](PartRef part) { return !sorts.contains(sort_of(part)); });
}

void Actions::reorder(bool later) {
    Plan& plan = state_.document.change("Reorder");
    PartRef part = *state_.document.selection.begin();
    for (PartRef next = part; later ? exists(plan, {next.kind, ++next.index}) : next.index-- > 0;
         part = next) {
        swap_parts(plan, part, next);
    }
    state_.document.selection = {part};
}

void Actions::nudge(glm::vec2 keys) {
    const glm::vec2 right =
        direction_of_degrees(Snap{.degrees = 90.0F}.heading({}, state_.camera.render_camera().right()));
    const glm::vec2 way = turned_by(keys, right);
    if (state_.document.selection.empty()) {
        state_.camera.shift(40.0F * state_.camera.pixel() * way);
    } else {
        move_parts(state_.document.change("Move"), state_.document.selection,
                   {std::max(state_.snap().metres, 0.05F) * way, 0.0F});
    }
}

}  // namespace shamble::editor
