#pragma once

#include <filesystem>

#include "editor/model/document.hpp"
#include "level/plan/plan_file.hpp"

namespace shamble::editor {

/// Where a level is kept, and what was there when it was last read or written.
struct LevelFile {
    std::filesystem::path path;    ///< absolute; empty until a new or imported level is saved
    std::filesystem::path folder;  ///< where the paths of its own models start
    std::string fingerprint;       ///< of the bytes; empty if there were none
    std::string seen_fingerprint;  ///< of someone else's bytes, which the user has been told of

    /// Whether someone else has written the file since. One that has vanished doesn't count.
    bool changed_on_disk() const;
    /// Takes what is there now as seen. A save will still keep a backup of it.
    void accept_change();
};

struct OpenLevel {
    Plan plan;
    LevelFile file;
    std::vector<Problem> warnings;  ///< as in LoadedPlan
};

/// Of the files that are imported. One with any other name may be Shamble's own.
inline constexpr std::array<std::string_view, 6> imported_extensions{".map", ".png",     ".osm",
                                                                     ".pbf", ".geojson", ".xml"};

inline constexpr float usual_level_side = 48.0F;  ///< metres

/// Open ground, with the player in its middle. Throws InputError beyond a level's limits.
Plan empty_plan(std::string name, glm::vec2 metres = glm::vec2(usual_level_side), float cell_size = 0.5F);

/// Whatever load_level takes. A map, a floor plan, an extract or a shipped level is imported, and so has no
/// path. Throws InputError.
OpenLevel open_level_file(const std::string& name_or_path, const ImportOptions& options = {});

/// Likewise, but a name that nothing has yet starts an empty level.
OpenLevel open_or_start(const std::string& name_or_path, const ImportOptions& options = {});

/// With ".json" added if it ends otherwise, so that a map or a floor plan is never saved over.
std::filesystem::path as_level_path(std::filesystem::path path);

/// Saves in one step, with the level's own models if the folder is another. Anything in the way that the
/// editor could not write again is first copied to a backup, whose path is returned. Throws InputError, and
/// then the document, `file` and what is at `path` are as they were.
std::optional<std::filesystem::path> save_level(Document& document, LevelFile& file,
                                                const std::filesystem::path& path);

}  // namespace shamble::editor
