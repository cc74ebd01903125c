#include <fmt/format.h>

#include "core/trace.hpp"
#include "editor/panels/panels.hpp"
#include "editor/panels/symbols.hpp"

namespace shamble::editor {
namespace {

constexpr double message_seconds = 6.0;

void show_menu_item(const Command& command) {
    if (ImGui::MenuItem(command.label().c_str(), command.shortcut.name().c_str(),
                        command.checked && command.checked(), command.available())) {
        command.run();
    }
}

void show_marked_kinds(EditorState& state) {
    for (const PartKind kind : placed_kinds) {
        if (bool shown = !state.hidden[static_cast<std::size_t>(kind)];
            ImGui::Checkbox(traits_of(kind).many, &shown)) {
            state.hidden.flip(static_cast<std::size_t>(kind));
        }
    }
}

void show_play_modes(Playtest& playtest) {
    if (ImGui::MenuItem("As suits the level", nullptr, playtest.mode == nullptr)) {
        playtest.mode = nullptr;
    }
    for (const modes::Mode* mode : modes::playable) {
        if (ImGui::MenuItem(std::string(mode->texts.editor).c_str(), nullptr, playtest.mode == mode)) {
            playtest.mode = mode;
        }
    }
}

/// "Play from here", at an objective of the user's choice if there are several.
void show_play_from(EditorState& state, Playtest& playtest, glm::vec2 place) {
    if (state.plan().story.goals.size() < 2) {
        if (ImGui::MenuItem("Play from here", "F6")) {
            playtest.start(place);
        }
    } else if (ImGui::BeginMenu("Play from here")) {
        ImGui::Dummy({em(18.0F), 0.0F});
        for (PartRef goal{PartKind::goal}; exists(state.plan(), goal); ++goal.index) {
            ImGui::PushID(static_cast<int>(goal.index));
            if (list_row(label_of(state.plan(), goal), false)) {
                playtest.start(place, goal.index);
            }
            ImGui::PopID();
        }
        ImGui::EndMenu();
    }
}

}  // namespace

void show_menus(EditorState& state, const CommandTable& commands, Playtest& playtest) {
    for (const CommandMenu& menu : commands.menus()) {
        if (!ImGui::BeginMenu(menu.name)) {
            continue;
        }
        for (const Command& command : menu.commands) {
            command.run ? show_menu_item(command) : ImGui::Separator();
        }
        if (menu.name == std::string_view("View") && ImGui::BeginMenu("Mark and pick")) {
            show_marked_kinds(state);
            ImGui::EndMenu();
        } else if (menu.name == std::string_view("Play")) {
            show_play_modes(playtest);
        }
        ImGui::EndMenu();
    }
}

void show_toolbar(EditorState& state, const CommandTable& commands) {
    const auto button = [&](const char* label, std::string_view name, float gap = 0.15F) {
        const Command& command = commands[name];
        ImGui::BeginDisabled(!command.available());
        if (lit_button(label, command.checked && command.checked(),
                       {ImGui::CalcTextSize(label).x + em(1.0F), 0.0F})) {
            command.run();
        }
        ImGui::EndDisabled();
        show_tip(fmt::format("{} ({})", command.label(), command.shortcut.name()));
        ImGui::SameLine(0.0F, em(gap));
    };
    button("Save", "Save");
    button("Undo", "Undo");
    button("Redo", "Redo", 1.0F);
    button("Plan", "From above");
    button("3D", "In orbit", 1.0F);
    button("Work light", "Work light");
    button("Grid", "Grid");
    button("Snap", "Snap");
    ImGui::SetNextItemWidth(em(4.8F));
    if (begin_choices("##snap", fmt::format("{:g} m", state.snap_metres))) {
        for (const float metres : {0.1F, 0.25F, 0.5F, 1.0F, 2.0F, 5.0F, 10.0F}) {
            if (ImGui::Selectable(fmt::format("{:g} m", metres).c_str(), metres == state.snap_metres)) {
                state.snap_metres = metres;
            }
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine(0.0F, em(1.0F));
    button("Story", "Story");
    button("Test horde", "Test horde", 1.0F);
    ImGui::PushStyleColor(ImGuiCol_Button, IM_COL32(40, 120, 65, 255));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, IM_COL32(55, 150, 85, 255));
    button("  Play  ", "Play");
    ImGui::PopStyleColor(2);
}

void show_status(EditorState& state) {
    const bool is_news = !state.message.empty() && trace::now() < state.message_time + message_seconds;
    const float right = ImGui::GetWindowWidth() - em(16.0F);
    ImGui::PushClipRect({0.0F, 0.0F}, {right - em(0.5F), FLT_MAX}, true);
    show_text(is_news ? state.message : traits_of(state.tool).help, is_news ? accent_colour : quiet_colour);
    ImGui::PopClipRect();
    if (state.pointer) {
        ImGui::SameLine(right);
        const glm::vec2 place = state.snap().place(*state.pointer);
        show_text(fmt::format("{:.2f}, {:.2f}", place.x, place.y), quiet_colour);
    }
    ImGui::SameLine(right + em(8.0F));
    const std::size_t count = state.checker.problems().size();
    const ImU32 colour = count == 0                        ? good_colour
                         : state.checker.fatal_count() > 0 ? danger_colour
                                                           : warning_colour;
    if (list_row(count == 0 ? "No problems" : fmt::format("{} problem{}", count, count == 1 ? "" : "s"),
                 false, colour)) {
        state.problems_wanted = true;
    }
}

void show_context_menu(EditorState& state, const CommandTable& commands, Playtest& playtest,
                       glm::vec2 place) {
    state.pointer = place;
    show_play_from(state, playtest, place);
    ImGui::Separator();
    for (const std::string_view name :
         {"Cut", "Copy", "Paste", "Duplicate", "Delete", "Turn left", "Turn right", "Select the like"}) {
        show_menu_item(commands[name]);
    }
}

}  // namespace shamble::editor
