#include "editor/commands.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/imgui_versions.hpp"
#include "core/text.hpp"
#include "editor/panels/level_dialogs.hpp"
#include "editor/panels/widgets.hpp"

namespace shamble::editor {
namespace {

constexpr bool with_control = true;
constexpr bool with_shift = true;

Command switch_command(const char* name, Shortcut shortcut, bool& value) {
    return {name, shortcut, [&value] { value = !value; }, {}, [&value] { return value; }};
}

}  // namespace

std::string Shortcut::name() const {
    static const std::map<int, const char*> names{
        {GLFW_KEY_DELETE, "Del"},      {GLFW_KEY_HOME, "Home"},
        {GLFW_KEY_ESCAPE, "Esc"},      {GLFW_KEY_F5, "F5"},
        {GLFW_KEY_PAGE_UP, "Page Up"}, {GLFW_KEY_PAGE_DOWN, "Page Down"},
        {GLFW_KEY_F6, "F6"},           {0, ""}};
    return fmt::format("{}{}{}", control ? "Ctrl+" : "", shift ? "Shift+" : "",
                       names.contains(key) ? names.at(key) : std::string(1, static_cast<char>(key)));
}

bool Shortcut::pressed() const {
    const ImGuiIO& io = ImGui::GetIO();
    return key != 0 && io.KeyCtrl == control && io.KeyShift == shift && app::is_key_pressed(key, false);
}

std::string Command::label() const {
    const std::optional<std::string> more = detail ? detail() : std::nullopt;
    return more ? fmt::format("{}: {}", name, lower_case(*more)) : name;
}

CommandTable::CommandTable(EditorState& state, FileActions& files, Playtest& playtest) : state_(state) {
    const CommandMenu play{"Play",
                           {{"Play", {GLFW_KEY_F5}, [&playtest] { playtest.start(std::nullopt); }},
                            {"Play from the pointer",
                             {GLFW_KEY_F6},
                             [&] { playtest.start(state.pointer.value_or(state.camera.target())); }},
                            {}}};
    menus_ = {file_menu(files), edit_menu(), level_menu(), view_menu(), tool_menu(), play};
}

const Command& CommandTable::operator[](std::string_view name) const {
    for (const CommandMenu& menu : menus_) {
        if (const auto found = std::ranges::find(menu.commands, name, &Command::name);
            found != menu.commands.end()) {
            return *found;
        }
    }
    throw std::logic_error("no command is called " + std::string(name));
}

void CommandTable::obey_keys(bool typing) {
    for (const CommandMenu& menu : menus_) {
        const bool listens = !typing || &menu == &menus_.front() || &menu == &menus_.back();
        for (const Command& command : menu.commands) {
            if (listens && command.shortcut.pressed() && command.available()) {
                state_.document.commit();
                return command.run();
            }
        }
    }
    if (!typing) {
        if (Shortcut{'Z', with_control, with_shift}.pressed()) {
            state_.document.redo();
        }
        const auto pressed = [](int key) { return app::is_key_pressed(key) ? 1.0F : 0.0F; };
        const glm::vec2 keys(pressed(GLFW_KEY_RIGHT) - pressed(GLFW_KEY_LEFT),
                             pressed(GLFW_KEY_UP) - pressed(GLFW_KEY_DOWN));
        if (keys != glm::vec2(0.0F)) {
            actions_.nudge(keys);
        }
    }
}

CommandMenu CommandTable::file_menu(FileActions& files) {
    return {"File",
            {{"New…", {'N', with_control}, [&files] { files.create(); }},
             {"Open…", {'O', with_control}, [&files] { files.open(); }},
             {},
             {"Save", {'S', with_control}, [&files] { files.save(); }},
             {"Save as…", {'S', with_control, with_shift}, [&files] { files.save_as(); }},
             {},
             {"Bring in a prop…", {}, [&files] { files.bring_in_model(Tool::prop); }},
             {"Bring in a character…", {}, [&files] { files.bring_in_model(Tool::person); }},
             {"Load the models again", {}, [this] { state_.preview.forget_models(); }},
             {},
             {"Back to the game's menu", {}, [&files] { files.leave(ExitTo::menu); }},
             {"Quit", {'Q', with_control}, [&files] { files.leave(ExitTo::desktop); }}}};
}

CommandMenu CommandTable::edit_menu() {
    Document& document = state_.document;
    const auto selected = [&document] { return !document.selection.empty(); };
    const auto one_selected = [&document] { return document.selection.size() == 1; };
    const auto raise = [&document](float metres) {
        return [&document, metres] {
            move_parts(document.change("Raise"), document.selection, {0.0F, 0.0F, metres});
        };
    };
    const auto cut = [this] {
        actions_.copy();
        actions_.erase("Cut");
    };
    const auto escape = [this] {
        if (std::exchange(state_.tool, Tool::select) == Tool::select) {
            state_.document.selection.clear();
        }
    };
    return {
        "Edit",
        {{"Undo",
          {'Z', with_control},
          [&document] { document.undo(); },
          [&document] { return document.action_to_undo().has_value(); },
          {},
          [&document] { return document.action_to_undo(); }},
         {"Redo",
          {'Y', with_control},
          [&document] { document.redo(); },
          [&document] { return document.action_to_redo().has_value(); },
          {},
          [&document] { return document.action_to_redo(); }},
         {},
         {"Cut", {'X', with_control}, cut, selected},
         {"Copy", {'C', with_control}, [this] { actions_.copy(); }, selected},
         {"Paste",
          {'V', with_control},
          [this] { actions_.paste_clip(); },
          [this] { return actions_.can_paste(); }},
         {"Duplicate", {'D', with_control}, [this] { actions_.duplicate(); }, selected},
         {"Delete", {GLFW_KEY_DELETE}, [this] { actions_.erase("Delete"); }, selected},
         {},
         {"Turn left", {'R'}, [this] { actions_.turn(45.0F); }},
         {"Turn right", {'R', false, with_shift}, [this] { actions_.turn(-45.0F); }},
         {"Raise", {GLFW_KEY_PAGE_UP}, raise(0.1F), selected},
         {"Lower", {GLFW_KEY_PAGE_DOWN}, raise(-0.1F), selected},
         {"Put over the others", {}, [this] { actions_.reorder(true); }, one_selected},
         {"Put under the others", {}, [this] { actions_.reorder(false); }, one_selected},
         {},
         {"Select all", {'A', with_control}, [this] { actions_.select_all(); }},
         {"Select the like", {'A', with_control, with_shift}, [this] { actions_.select_like(); }, selected},
         {"Select nothing", {GLFW_KEY_ESCAPE}, escape}}};
}

CommandMenu CommandTable::level_menu() {
    return {"Level",
            {switch_command("Story", {'E'}, state_.story_open),
             {"Problems", {'Q'}, [this] { state_.problems_wanted = true; }},
             {},
             {"Size…", {}, [this] { ask_for_size(state_); }},
             {"Dress the streets", {}, [this] { actions_.dress(); }}}};
}

CommandMenu CommandTable::view_menu() {
    EditorCamera& camera = state_.camera;
    const auto frame_selection = [this] {
        state_.camera.fly_to(bounds_of(state_.plan(), state_.document.selection, state_.preview.bounds()));
    };
    return {"View",
            {{"From above",
              {'2'},
              [&camera] { camera.from_above = true; },
              {},
              [&camera] { return camera.from_above; }},
             {"In orbit",
              {'3'},
              [&camera] { camera.from_above = false; },
              {},
              [&camera] { return !camera.from_above; }},
             {"Frame the selection",
              {'F'},
              frame_selection,
              [this] { return !state_.document.selection.empty(); }},
             {"Frame the level", {GLFW_KEY_HOME}, [this] { state_.frame_level(); }},
             {},
             switch_command("Work light", {'K'}, state_.work_light),
             switch_command("Grid", {'G', with_control}, state_.show_grid),
             switch_command("Snap", {'G', with_control, with_shift}, state_.snapping),
             {}}};
}

CommandMenu CommandTable::tool_menu() {
    CommandMenu menu{"Tools"};
    for (std::size_t index = 0; index < tool_count; ++index) {
        const auto tool = static_cast<Tool>(index);
        menu.commands.push_back({traits_of(tool).name,
                                 {traits_of(tool).key},
                                 [this, tool] { state_.tool = tool; },
                                 {},
                                 [this, tool] { return state_.tool == tool; }});
    }
    return menu;
}

}  // namespace shamble::editor
