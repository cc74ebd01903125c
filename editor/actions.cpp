#include "editor/actions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "editor/model/clipboard.hpp"
#include "editor/model/own_models.hpp"
#include "level/dressing.hpp"

namespace shamble::editor {
namespace {

/// Without the start and the rescue point, of which a level has only one.
Plan copy_of_selection(const Bench& bench) {
    Plan clip = clip_of(bench.plan(), bench.document.selection);
    clip.player_start = clip.rescue = std::nullopt;
    return clip;
}

}  // namespace

void Actions::select_all() {
    bench_.document.selection = parts_within(
        bench_.plan(), [](glm::vec3 /*point*/) { return true; }, bench_.hidden);
    bench_.tool = Tool::select;
}

void Actions::dress() {
    Level level = bench_.level();
    const auto old_count = static_cast<std::ptrdiff_t>(level.props.size());
    dress_level(level, 1);
    const Selection added =
        bench_.add("Dress", {.props = {level.props.begin() + old_count, level.props.end()}});
    bench_.say(fmt::format("Added {} props.", added.size()));
}

void Actions::copy() {
    Plan clip = copy_of_selection(bench_);
    if (const std::size_t count = all_parts(clip).size(); count > 0) {
        clip_ = std::move(clip);
        clip_folder_ = bench_.file.folder;
        bench_.say(
            fmt::format("Copied {} part{}. Ctrl+V pastes at the pointer.", count, count == 1 ? "" : "s"));
    }
}

void Actions::paste_clip() {
    Plan clip = clip_.value_or(Plan());
    const Selection parts = all_parts(clip);
    const glm::vec2 place =
        glm::clamp(bench_.pointer.value_or(bench_.eye.target()), glm::vec2(0.0F), bench_.plan().size());
    move_parts(clip, parts, {bench_.snap().place(place - bounds_of(clip, parts).centre()), 0.0F});
    if (!bench_.file.path.empty()) {
        bench_.dialogs.attempt("The models can't be copied",
                               [&] { take_models_along(clip, clip_folder_, bench_.file.folder); });
    }
    bench_.add("Paste", std::move(clip));
    bench_.tool = Tool::select;
}

void Actions::duplicate() {
    Plan clip = copy_of_selection(bench_);
    const float step = std::max(bench_.snap_metres, 1.0F);
    move_parts(clip, all_parts(clip), {step, -step, 0.0F});
    bench_.add("Duplicate", std::move(clip));
    bench_.tool = Tool::select;
}

void Actions::erase(std::string_view action) {
    erase_parts(bench_.document.change(action), bench_.document.selection);
    bench_.document.selection.clear();
}

void Actions::turn(float degrees) {
    if (const std::optional<Kind> kind = traits_of(bench_.tool).makes;
        kind == Kind::prop || kind == Kind::person || kind == Kind::door) {
        turn_parts(bench_.brushes.of(bench_.tool), {{kind.value_or(Kind::prop)}}, degrees, {});
    } else if (!bench_.document.selection.empty()) {
        turn_parts(bench_.document.change("Turn"), bench_.document.selection, degrees, bench_.snap());
    }
}

void Actions::select_like() {
    const Plan& plan = bench_.plan();
    const auto sort_of = [&plan](Part part) {
        return std::pair(part.kind, part.kind == Kind::prop ? plan.props[part.index].model : "");
    };
    std::set<std::pair<Kind, std::string>> sorts;
    std::ranges::transform(bench_.document.selection, std::inserter(sorts, sorts.end()), sort_of);
    bench_.document.selection = all_parts(plan);
    std::erase_if(bench_.document.selection, [&](Part part) { return !sorts.contains(sort_of(part)); });
}

void Actions::reorder(bool later) {
    Plan& plan = bench_.document.change("Reorder");
    Part part = *bench_.document.selection.begin();
    for (Part next = part; later ? exists(plan, {next.kind, ++next.index}) : next.index-- > 0; part = next) {
        swap_parts(plan, part, next);
    }
    bench_.document.selection = {part};
}

void Actions::nudge(glm::vec2 keys) {
    const glm::vec2 right =
        direction_of_degrees(Snap{.degrees = 90.0F}.heading({}, bench_.eye.camera().right()));
    const glm::vec2 way = keys.x * right + keys.y * glm::vec2(-right.y, right.x);
    if (bench_.document.selection.empty()) {
        bench_.eye.shift(40.0F * bench_.eye.pixel() * way);
    } else {
        move_parts(bench_.document.change("Move"), bench_.document.selection,
                   {std::max(bench_.snap().metres, 0.05F) * way, 0.0F});
    }
}

}  // namespace shamble::editor
