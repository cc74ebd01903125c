#pragma once

#include "editor/editor_state.hpp"
#include "editor/model/recovery.hpp"

namespace shamble::editor {

enum class ExitTo : std::uint8_t { desktop, menu };

/// The dialogs by which levels are made, opened and saved, and all that keeps work from being lost.
class FileActions {
public:
    /// Offers any work that a crash has left in `recovery_folder`.
    FileActions(EditorState& state, const std::filesystem::path& recovery_folder);

    // Those that put the level away first ask about unsaved work.

    void create();
    void open();
    void open(const std::filesystem::path& path);
    void leave(ExitTo exit);
    void save(const std::function<void()>& then = {});
    void save_as(const std::function<void()>& then = {});
    /// For the prop tool or the person tool.
    void bring_in_model(Tool tool);

    /// In every frame: keeps the recovery file current, and watches the level's own.
    void update();
    /// Brings the recovery file up to date at once.
    void keep_work();
    /// Once the user has agreed to it.
    std::optional<ExitTo> exit() const { return exit_; }

private:
    void when_saved(const std::function<void()>& then);
    void replace_level(OpenLevel level);
    void open_file(const std::filesystem::path& path);
    void write(const std::filesystem::path& path, const std::function<void()>& then);
    void offer(const std::shared_ptr<RecoveryFile>& abandoned);
    void watch_disk();
    void await_model(Tool tool, const std::filesystem::path& source);
    std::filesystem::path browsing_folder() const;

    EditorState& state_;
    RecoveryFile recovery_;
    std::uint64_t kept_revision_ = 0;  ///< 0 while there is no recovery file
    double kept_time_ = 0.0;
    bool told_of_recovery_fault_ = false;
    std::filesystem::file_time_type disk_time_;
    std::optional<ExitTo> exit_;
};

}  // namespace shamble::editor
