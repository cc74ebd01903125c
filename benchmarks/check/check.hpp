#pragma once

#include <filesystem>
#include <optional>

#include "gpu/device.hpp"

namespace shamble::check {

struct CheckOptions {
    gpu::DeviceOptions device;  ///< with automatic kernels, every variant is checked
    bool json = false;
    std::optional<std::filesystem::path> pictures;  ///< a folder in which to keep what was drawn
};

/// Holds the device to the pinned hashes and the reference pictures, prints a result for each, and returns
/// whether all passed. Throws DeviceError only if there is no usable OpenGL at all.
bool check_device(const CheckOptions& options);

/// Draws the reference pictures into a folder, under the names that check_device looks for.
void write_references(const std::filesystem::path& folder, const gpu::DeviceOptions& options);

}  // namespace shamble::check
