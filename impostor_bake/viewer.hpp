#pragma once

#include <filesystem>

#include "gpu/device.hpp"
#include "impostor_bake/shot.hpp"

namespace shamble::bake {

/// Shows an `.imp` file in a window until it is closed, starting from `shot`: its mesh and its impostor side
/// by side, and its atlas. The file is loaded again whenever it changes.
void run_viewer(const std::filesystem::path& file, const Shot& shot, const gpu::DeviceOptions& options);

}  // namespace shamble::bake
