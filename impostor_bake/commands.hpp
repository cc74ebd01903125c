// What shamble-bake does once its arguments are parsed. Results go to standard output, and progress and
// remarks to standard error.
#pragma once

#include <filesystem>

#include "gpu/device.hpp"
#include "impostor_bake/bake.hpp"
#include "impostor_bake/description.hpp"
#include "impostor_bake/figure/load_figure.hpp"
#include "impostor_bake/shot.hpp"

namespace shamble::bake {

struct BakeCommand {
    std::filesystem::path model;
    std::filesystem::path output;
    std::filesystem::path export_folder;  ///< empty for none
    FigureOptions figure;
    BakeOptions atlas;
    bool has_layout = false;  ///< whether the artist chose any of the views or the cell
};

struct ViewCommand {
    std::filesystem::path character;
    std::filesystem::path output;  ///< empty for a window
    Shot shot;
    int pixels = 512;
};

void run_bake(BakeCommand command, OutputFormat format, const gpu::DeviceOptions& device);
void run_info(const std::filesystem::path& file, OutputFormat format);
void run_check(const std::filesystem::path& character_file, const std::filesystem::path& model,
               render::CrowdDraw tier, OutputFormat format, const gpu::DeviceOptions& device);
void run_view(const ViewCommand& command, const gpu::DeviceOptions& device);

}  // namespace shamble::bake
