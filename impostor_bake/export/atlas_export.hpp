#pragma once

#include <array>

#include "impostor_bake/cell.hpp"
#include "impostor_bake/export/export_folder.hpp"

namespace shamble::bake {

inline constexpr std::string_view atlas_format = "shamble-impostor";
inline constexpr std::array<std::string_view, 4> exported_channels{"colour", "normal", "depth", "surface"};

std::string exported_file(std::string_view channel, int frame);

/// PNG atlases of each frame, before compression, and a JSON description (docs/export.md). Nothing is written
/// until the bake has succeeded, so an earlier export stays whole.
class AtlasExport {
public:
    /// Throws InputError if the folder could not be written.
    explicit AtlasExport(const std::filesystem::path& folder) : folder_(folder) {}

    void add_frame(int frame, const FrameImages& images);
    void write(const Character& character);

private:
    ExportFolder folder_;
    ExportedFiles files_;
};

}  // namespace shamble::bake
