#pragma once

#include <filesystem>

#include "editor/panels/dialogs.hpp"

namespace shamble::editor {

struct FileRequest {
    const char* title;
    const char* verb;                          ///< on the button
    std::vector<std::string_view> extensions;  ///< of the files that are listed
    std::filesystem::path folder;
    std::string name;
    std::function<void(const std::filesystem::path&)> chosen;
};

/// Opens a dialog in which a file is picked from a folder, or its path is typed.
void browse(Dialogs& dialogs, FileRequest request);

}  // namespace shamble::editor
