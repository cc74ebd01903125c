// The commands that bake. Results go to standard output, and progress and remarks to standard error.
#pragma once

#include "gpu/device.hpp"
#include "impostor_bake/description.hpp"
#include "impostor_bake/settings.hpp"

namespace shamble::bake {

/// The model may be a folder, and the output is then one too.
void run_bake(const BakeCommand& command, OutputFormat format, const gpu::DeviceOptions& device);

/// An empty `output` replaces the character, and an empty `model` is looked for.
void run_rebake(const std::filesystem::path& character_file, const std::filesystem::path& model,
                const std::filesystem::path& output, OutputFormat format, const gpu::DeviceOptions& device);

}  // namespace shamble::bake
