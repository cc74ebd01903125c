// The dialogs by which the editor and the game's menu open a level's file.
#pragma once

#include "editor/model/level_store.hpp"
#include "editor/panels/dialogs.hpp"

namespace shamble::editor {

void browse_for_level(Dialogs& dialogs, const std::filesystem::path& folder,
                      std::function<void(const std::filesystem::path&)> chosen);

/// Runs `read` on another thread, and then `done` on this one, or tells why not. If it takes long, a dialog
/// shows its progress, and closing that ends it.
void read_with_progress(Dialogs& dialogs, const std::filesystem::path& path,
                        const std::function<void(const osm::Progress&)>& read,
                        const std::function<void()>& done);

/// That, with open_level_file.
void read_level_file(Dialogs& dialogs, const std::filesystem::path& path, const ImportOptions& options,
                     const std::function<void(OpenLevel)>& done);

}  // namespace shamble::editor
