#pragma once

#include <filesystem>
#include <string>

#include "gpu/device.hpp"
#include "impostor_bake/shot.hpp"

namespace shamble::bake {

struct ViewCommand {
    std::filesystem::path character;
    std::filesystem::path model;   ///< what it was baked from; if empty, that is looked for
    std::filesystem::path output;  ///< empty for a window
    std::string clip = "walk";     ///< a role, or a clip's name
    Shot shot;
    bool shows_source = false;
    int pixels = 512;
};

/// Shows an `.imp` file in a window until it is closed: its source model, its mesh and its impostor side by
/// side, and its atlas. The file is loaded again whenever it changes.
void run_viewer(const ViewCommand& command, const gpu::DeviceOptions& options);

}  // namespace shamble::bake
