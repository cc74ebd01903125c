// The commands that read a model or a character. Results go to standard output.
#pragma once

#include <filesystem>

#include "gpu/device.hpp"
#include "impostor_bake/description.hpp"
#include "impostor_bake/viewer.hpp"

namespace shamble::bake {

void run_info(const std::filesystem::path& file, OutputFormat format);
/// An empty `model` is looked for.
void run_check(const std::filesystem::path& character_file, const std::filesystem::path& model,
               render::CrowdDraw tier, OutputFormat format, const gpu::DeviceOptions& device);
void run_view(const ViewCommand& command, const gpu::DeviceOptions& device);
void run_export(const std::filesystem::path& character_file, const std::filesystem::path& folder,
                OutputFormat format);

}  // namespace shamble::bake
