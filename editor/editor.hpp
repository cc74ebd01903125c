#pragma once

#include <memory>
#include <variant>

#include "app/window.hpp"
#include "editor/file_actions.hpp"
#include "editor/playtest.hpp"

namespace shamble::editor {

/// What the command line can ask of the editor.
struct EditorOptions {
    const modes::Mode* mode = nullptr;  ///< of trials
    std::optional<render::QualityLevel> quality;
    std::optional<std::uint64_t> frames;  ///< after so many it quits
    std::optional<std::filesystem::path> screenshot;
    std::optional<std::pair<glm::vec3, glm::vec3>> eye_and_target;
    glm::ivec2 size{1};  ///< of a screenshot without a window
    bool json = false;
};

/// The level editor (docs/editor.md), in a window that outlives it.
class Editor {
public:
    Editor(app::Window& window, OpenLevel level, const EditorOptions& options);
    ~Editor();
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    /// Until the user leaves, or wants to play. After a trial it goes on where it was.
    std::variant<ExitTo, PlayRequest> run();

    // For the next run.

    /// As if the window's close button had been pressed.
    void ask_to_quit();
    void tell_why_not_played(std::string cause);

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

/// Prints a level's problems, and writes any screenshot, for which it needs an OpenGL context.
void report_on(const OpenLevel& open, const EditorOptions& options);

}  // namespace shamble::editor
