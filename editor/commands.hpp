#pragma once

#include "editor/actions.hpp"
#include "editor/filing.hpp"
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

struct Menu {
    const char* name;
    std::vector<Command> commands;
};

/// Everything that the menus, the toolbar and the keyboard can do.
class Commands {
public:
    Commands(Bench& bench, Filing& filing, Playtest& playtest);
    Commands(const Commands&) = delete;
    Commands& operator=(const Commands&) = delete;

    const std::vector<Menu>& menus() const { return menus_; }
    const Command& operator[](std::string_view name) const;

    /// While text is being typed, only files are saved and games started.
    void obey_keys(bool typing);

private:
    Menu file_menu(Filing& filing);
    Menu edit_menu();
    Menu level_menu();
    Menu view_menu();
    Menu tool_menu();

    Bench& bench_;
    Actions actions_{bench_};
    std::vector<Menu> menus_;
};

}  // namespace shamble::editor
