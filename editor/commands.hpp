#pragma once

#include "editor/actions.hpp"
#include "editor/file_actions.hpp"
#include "editor/playtest.hpp"

namespace shamble::editor {

struct Shortcut {
    int key = 0;  ///< GLFW's number, which for a letter or a digit is its character
    bool control = false;
    bool shift = false;

    std::string name() const;
    bool pressed() const;
};

/// Something in a menu. One that does nothing is a separator.
struct Command {
    const char* name = "";
    Shortcut shortcut;
    std::function<void()> run;
    // These may be empty.
    std::function<bool()> enabled;
    std::function<bool()> checked;
    std::function<std::optional<std::string>()> detail;

    bool available() const { return !enabled || enabled(); }
    std::string label() const;
};

struct CommandMenu {
    const char* name;
    std::vector<Command> commands;
};

/// Everything that the menus, the toolbar and the keyboard can do.
class CommandTable {
public:
    CommandTable(EditorState& state, FileActions& files, Playtest& playtest);
    CommandTable(const CommandTable&) = delete;
    CommandTable& operator=(const CommandTable&) = delete;

    const std::vector<CommandMenu>& menus() const { return menus_; }
    const Command& operator[](std::string_view name) const;

    /// While text is being typed, only files are saved and games started.
    void obey_keys(bool typing);

private:
    CommandMenu file_menu(FileActions& files);
    CommandMenu edit_menu();
    CommandMenu level_menu();
    CommandMenu view_menu();
    CommandMenu tool_menu();

    EditorState& state_;
    Actions actions_{state_};
    std::vector<CommandMenu> menus_;
};

}  // namespace shamble::editor
