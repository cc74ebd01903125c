#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "impostor_bake/cell.hpp"

namespace shamble::bake {

/// PNG atlases and a JSON description for other engines (docs/impostors.md). Nothing is written until the
/// bake has succeeded, so an earlier export stays whole.
class AtlasExport {
public:
    /// Throws InputError if the folder could not be written.
    explicit AtlasExport(std::filesystem::path folder);

    void add_frame(int frame, const FrameImages& images);
    void write(const Character& character) const;

private:
    std::filesystem::path folder_;
    std::map<std::string, std::string> files_;  ///< bytes by name
};

}  // namespace shamble::bake
