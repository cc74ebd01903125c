#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "editor/model/clipboard.hpp"
#include "editor/panels/panels.hpp"
#include "editor/panels/property_form.hpp"
#include "editor/panels/widgets.hpp"

namespace shamble::editor {
namespace {

const char* purpose_of(PartKind kind) {
    if (kind == PartKind::goal) {
        return "Objectives are met in order, and the last one wins the story.";
    }
    return kind == PartKind::dialogue ? "A deed of an objective, a trigger or a character says a dialogue."
                                      : "A deed sends a wave of zombies into a spawn area.";
}

/// As when the window round it has shrunk.
void keep_window_within(glm::vec2 display) {
    const glm::vec2 place = vec(ImGui::GetWindowPos());
    const glm::vec2 inside = glm::max(glm::min(place, display - vec(ImGui::GetWindowSize())), 0.0F);
    if (inside != place && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        ImGui::SetWindowPos(im(inside));
    }
}

void show_story_buttons(EditorState& state) {
    PartRef& current = state.story_part;
    const std::string noun = lower_case(traits_of(current.kind).one);
    const auto add = [&](Plan clip) {
        const Selection added = state.add("Add " + noun, std::move(clip));
        current = added.empty() ? current : *added.begin();
    };
    if (lit_button("+ Add", true)) {
        add(blank_story_part(current.kind));
    }
    ImGui::BeginDisabled(!exists(state.plan(), current));
    ImGui::SameLine();
    if (ImGui::Button("Duplicate")) {
        add(clip_of(state.plan(), {current}));
    }
    ImGui::SameLine();
    if (ImGui::Button("Delete")) {
        erase_parts(state.document.change("Delete " + noun), {current});
    }
    for (const ImGuiDir direction : {ImGuiDir_Up, ImGuiDir_Down}) {
        const PartRef other{current.kind, direction == ImGuiDir_Up ? current.index - 1 : current.index + 1};
        ImGui::SameLine();
        if (ImGui::ArrowButton(direction == ImGuiDir_Up ? "earlier" : "later", direction) &&
            exists(state.plan(), other)) {
            swap_parts(state.document.change("Reorder"), current, other);
            current = other;
        }
    }
    ImGui::EndDisabled();
}

void show_story_list(EditorState& state) {
    PartRef& current = state.story_part;
    for (PartRef part{current.kind}; exists(state.plan(), part); ++part.index) {
        const bool at_fault = std::ranges::any_of(state.checker.problems(), [&](const Problem& problem) {
            return problem.index == part.index && problem.list == traits_of(part.kind).key;
        });
        ImGui::PushID(static_cast<int>(part.index));
        if (list_row(label_of(state.plan(), part), part == current,
                     at_fault ? danger_colour : plain_colour)) {
            current = part;
        }
        ImGui::PopID();
    }
}

void show_story_tab(EditorState& state, Playtest& playtest) {
    PartRef& current = state.story_part;
    current.index =
        std::min(current.index, std::max<std::size_t>(count_of(state.plan(), current.kind), 1) - 1);
    show_story_buttons(state);
    if (current.kind == PartKind::goal && exists(state.plan(), current)) {
        ImGui::SameLine();
        if (ImGui::Button("Play from this one")) {
            playtest.start(std::nullopt, current.index);
        }
    }
    ImGui::BeginChild("list", {0.36F * ImGui::GetContentRegionAvail().x, 0.0F}, true);
    show_story_list(state);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("fields");
    if (exists(state.plan(), current)) {
        show_properties(state, {current});
    } else {
        show_paragraph(purpose_of(current.kind), quiet_colour);
    }
    ImGui::EndChild();
}

}  // namespace

void show_story_window(EditorState& state, Playtest& playtest) {
    if (!state.story_open) {
        return;
    }
    const Rectangle& picture = state.camera.viewport;
    ImGui::SetNextWindowPos({picture.centre().x, picture.high.y - em(0.5F)}, ImGuiCond_FirstUseEver,
                            {0.5F, 1.0F});
    ImGui::SetNextWindowSize(im(glm::min(glm::vec2(em(42.0F), em(24.0F)), picture.size() - em(1.0F))),
                             ImGuiCond_FirstUseEver);
    const glm::vec2 display = vec(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowSizeConstraints(im(glm::min(glm::vec2(em(25.0F), em(12.0F)), display)), im(display));
    if (ImGui::Begin("Story", &state.story_open, ImGuiWindowFlags_NoCollapse)) {
        keep_window_within(display);
        for (const PartKind kind : {PartKind::goal, PartKind::dialogue, PartKind::wave}) {
            const std::string title = fmt::format("{} ({})###{}", traits_of(kind).many,
                                                  count_of(state.plan(), kind), traits_of(kind).key);
            if (lit_button(title.c_str(), state.story_part.kind == kind, {em(8.0F), 0.0F})) {
                state.story_part = {kind};
            }
            ImGui::SameLine(0.0F, 2.0F);
        }
        ImGui::NewLine();
        ImGui::Separator();
        show_story_tab(state, playtest);
    }
    ImGui::End();
}

}  // namespace shamble::editor
