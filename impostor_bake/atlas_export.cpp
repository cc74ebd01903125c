#include "impostor_bake/atlas_export.hpp"

#include <array>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/file_claims.hpp"
#include "core/parallel.hpp"
#include "impostor_bake/description.hpp"

namespace shamble::bake {
namespace {

/// In the order of exported_channels.
std::array<glm::u8vec4, exported_channels.size()> exported_texels(glm::u8vec4 shape, glm::u8vec4 colour,
                                                                  glm::u8vec4 normal) {
    return {{{glm::u8vec3(colour), shape.a},
             {glm::u8vec3(normal), shape.a},
             {glm::u8vec3(shape.g), shape.a},
             {shape.r, normal.a, colour.a, 255}}};
}

}  // namespace

AtlasExport::AtlasExport(std::filesystem::path folder) : folder_(std::move(folder)) {
    std::filesystem::path existing = std::filesystem::absolute(folder_);
    while (!std::filesystem::exists(existing)) {
        existing = existing.parent_path();
    }
    if (!std::filesystem::is_directory(existing)) {
        throw InputError("--export {}: {} is not a folder", folder_.string(), existing.string());
    }
    require_writable(existing / exported_description);
}

void AtlasExport::add_frame(int frame, const FrameImages& images) {
    std::array<std::string, exported_channels.size()> encoded;
    parallel_for(encoded.size(), [&](std::size_t channel) {
        Image image(images.shape[0].width, images.shape[0].height);
        for (std::size_t index = 0; index < image.pixels.size(); ++index) {
            image.pixels[index] =
                exported_texels(images.shape[0].pixels[index], images.colour[0].pixels[index],
                                images.normal[0].pixels[index])[channel];
        }
        encoded[channel] = encode_png(image);
    });
    for (std::size_t channel = 0; channel < encoded.size(); ++channel) {
        files_[exported_file(exported_channels[channel], frame)] = std::move(encoded[channel]);
    }
}

void AtlasExport::write(const Character& character) const {
    const std::string description = export_description(character);
    std::vector<FileToWrite> files;
    for (const auto& [name, bytes] : files_) {
        files.push_back({folder_ / name, bytes});
    }
    files.push_back({folder_ / exported_description, description});
    std::filesystem::create_directories(folder_);
    for (const FileToWrite& file : files) {
        claim_output(file.path);
    }
    write_files(files);
}

}  // namespace shamble::bake
