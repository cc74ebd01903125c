#pragma once

#include <future>
#include <memory>

#include "core/file_lock.hpp"
#include "editor/model/level_store.hpp"

namespace shamble::editor {

inline constexpr int recovery_version = 1;

/// One editor's copy of its unsaved work: an ordinary level with a "recovery" member, which says whose it is.
/// A lock beside it tells other editors that its own is alive. It stays until `discard`.
class RecoveryFile {
public:
    /// Touches nothing until there is work to keep.
    explicit RecoveryFile(const std::filesystem::path& folder);

    /// Those of editors that ended without saving, the newest first. No other editor is offered them while
    /// they are held.
    static std::vector<RecoveryFile> abandoned(const std::filesystem::path& folder);

    /// Writes in the background, after any earlier write.
    void keep(const Plan& plan, const LevelFile& file);
    bool busy() const;
    /// Waits for the write, and returns why it failed, once.
    std::optional<std::string> finish();
    void discard();

    /// Throws InputError.
    OpenLevel read() const;
    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path lock_path() const;

    std::filesystem::path path_;
    FileLock lock_;
    std::future<void> writing_;
};

}  // namespace shamble::editor
