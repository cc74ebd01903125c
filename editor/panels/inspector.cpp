#include <fmt/format.h>

#include "core/text.hpp"
#include "editor/panels/level_dialogs.hpp"
#include "editor/panels/panels.hpp"
#include "editor/panels/property_form.hpp"
#include "editor/panels/symbols.hpp"

namespace shamble::editor {
namespace {

constexpr std::size_t most_problems_listed = 200;

/// Leaves room for a symbol at the start of a line, and returns its middle.
glm::vec2 room_for_symbol() {
    const glm::vec2 middle = vec(ImGui::GetCursorScreenPos()) + em(0.5F);
    ImGui::Dummy({em(0.9F), em(1.0F)});
    ImGui::SameLine();
    return middle;
}

void show_problem(EditorState& state, const Problem& problem) {
    const std::optional<PartRef> part = part_at_fault(state.plan(), problem);
    const ImVec2 top = ImGui::GetCursorPos();
    ImGui::BeginGroup();
    draw_warning(*ImGui::GetWindowDrawList(), room_for_symbol(), em(0.45F), problem.fatal);
    ImGui::BeginGroup();
    show_paragraph(part ? label_of(state.plan(), *part) : problem.path());
    show_paragraph(as_utf8(problem.cause), quiet_colour);
    ImGui::EndGroup();
    ImGui::EndGroup();
    const float height = ImGui::GetItemRectSize().y;
    ImGui::SetCursorPos(top);
    ImGui::PushStyleColor(ImGuiCol_HeaderHovered, faded(IM_COL32_WHITE, 0.08F));
    ImGui::PushStyleColor(ImGuiCol_HeaderActive, faded(accent_colour, 0.3F));
    if (ImGui::Selectable("##problem", false, ImGuiSelectableFlags_None, {0.0F, height})) {
        if (part) {
            state.reveal(*part);
        }
        if (problem.place) {
            state.camera.fly_to({*problem.place - 8.0F, *problem.place + 8.0F});
        }
    }
    ImGui::PopStyleColor(2);
    ImGui::Spacing();
}

void show_problems(EditorState& state) {
    const std::vector<Problem>& problems = state.checker.problems();
    ImGui::BeginChild("problems");
    if (problems.empty()) {
        show_paragraph("None found.", quiet_colour);
    }
    for (std::size_t index = 0; index < std::min(problems.size(), most_problems_listed); ++index) {
        ImGui::PushID(static_cast<int>(index));
        show_problem(state, problems[index]);
        ImGui::PopID();
    }
    if (problems.size() > most_problems_listed) {
        show_text(fmt::format("and {} more", problems.size() - most_problems_listed), quiet_colour);
    }
    ImGui::EndChild();
}

void show_level_properties(EditorState& state) {
    show_heading("Level");
    show_properties(state);
    begin_row("size", "East and north, in metres.");
    const glm::vec2 size = state.plan().size();
    if (ImGui::Button(fmt::format("{:g} × {:g} m…###size", size.x, size.y).c_str(), {-FLT_MIN, 0.0F})) {
        ask_for_size(state);
    }
    begin_row("cells", "Walls are made of square cells of this side.");
    show_text(fmt::format("{:g} m", state.plan().cell_size));
    begin_row("file");
    show_paragraph(state.file.path.empty() ? "Not saved yet" : as_utf8(state.file.path.filename().string()));
    show_tip(as_utf8(state.file.path.string()));
}

void show_selection(EditorState& state) {
    const Selection selection = state.document.selection;
    const PartKind kind = selection.begin()->kind;
    if (selection.rbegin()->kind == kind) {
        show_heading(selection.size() == 1
                         ? traits_of(kind).one
                         : fmt::format("{} {}", selection.size(), lower_case(traits_of(kind).many)));
        return show_properties(state, selection);
    }
    show_heading(fmt::format("{} parts", selection.size()));
    show_paragraph("Click a kind to keep only those, and change them together.", quiet_colour);
    for (const PartKind other : placed_kinds) {
        const auto first = selection.lower_bound({other});
        const auto last = selection.upper_bound({other, SIZE_MAX});
        ImGui::PushID(static_cast<int>(other));
        if (first != last &&
            list_row(fmt::format("{} ({})", traits_of(other).many, std::distance(first, last)), false,
                     colour_of(other))) {
            state.document.selection = {first, last};
        }
        ImGui::PopID();
    }
}

}  // namespace

void Inspector::show(EditorState& state) {
    ImGui::BeginChild("lists", {0.0F, std::floor(0.4F * ImGui::GetContentRegionAvail().y)});
    if (ImGui::BeginTabBar("lists")) {
        if (ImGui::BeginTabItem("Outline")) {
            show_outline(state);
            ImGui::EndTabItem();
        }
        const std::string title = fmt::format("Problems ({})###problems", state.checker.problems().size());
        if (ImGui::BeginTabItem(
                title.c_str(), nullptr,
                std::exchange(state.problems_wanted, false) ? ImGuiTabItemFlags_SetSelected : 0)) {
            show_problems(state);
            ImGui::EndTabItem();
        }
        ImGui::EndTabBar();
    }
    ImGui::EndChild();
    ImGui::BeginChild("properties");
    state.document.selection.empty() ? show_level_properties(state) : show_selection(state);
    ImGui::EndChild();
}

void Inspector::show_outline(EditorState& state) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::InputTextWithHint("##filter", "Search", &filter_);
    if (const std::pair wanted(state.document.revision(), lower_case(filter_)); wanted != found_for_) {
        found_for_ = wanted;
        for (const PartKind kind : placed_kinds) {
            std::vector<std::size_t>& found = found_.at(static_cast<std::size_t>(kind));
            found.clear();
            for (PartRef part{kind}; exists(state.plan(), part); ++part.index) {
                if (filter_.empty() ||
                    lower_case(label_of(state.plan(), part)).find(wanted.second) != std::string::npos) {
                    found.push_back(part.index);
                }
            }
        }
    }
    ImGui::BeginChild("outline");
    for (const PartKind kind : placed_kinds) {
        ImGui::PushID(static_cast<int>(kind));
        list_kind(state, kind);
        ImGui::PopID();
    }
    ImGui::EndChild();
}

void Inspector::list_kind(EditorState& state, PartKind kind) {
    const std::vector<std::size_t>& found = found_.at(static_cast<std::size_t>(kind));
    const auto show_part = [&](PartRef part) {
        Selection& selection = state.document.selection;
        ImGui::PushID(static_cast<int>(part.index));
        draw_symbol(*ImGui::GetWindowDrawList(), tool_for(kind), room_for_symbol(), em(0.38F),
                    colour_of(kind));
        if (list_row(label_of(state.plan(), part), selection.contains(part))) {
            if (!ImGui::GetIO().KeyShift && !ImGui::GetIO().KeyCtrl) {
                state.reveal(part);
            } else if (selection.erase(part) == 0) {
                selection.insert(part);
            }
        }
        state.pointed_at = ImGui::IsItemHovered() ? part : state.pointed_at;
        ImGui::PopID();
    };
    if (found.empty()) {
        return;
    }
    if (traits_of(kind).most == 1) {
        return show_part({kind});
    }
    ImGui::PushID(static_cast<int>(filter_.empty()));
    if (ImGui::TreeNodeEx(
            "kind",
            ImGuiTreeNodeFlags_SpanAvailWidth | (filter_.empty() ? 0 : ImGuiTreeNodeFlags_DefaultOpen),
            "%s (%zu)", traits_of(kind).many, found.size())) {
        ImGuiListClipper clipper;
        for (clipper.Begin(static_cast<int>(found.size())); clipper.Step();) {
            for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
                show_part({kind, found[row]});
            }
        }
        ImGui::TreePop();
    }
    ImGui::PopID();
}

}  // namespace shamble::editor
