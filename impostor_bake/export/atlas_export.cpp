#include "impostor_bake/export/atlas_export.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/parallel.hpp"
#include "impostor_bake/character_json.hpp"
#include "render/view_grid.hpp"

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

std::string atlas_description(const Character& character) {
    Json json{{"format", atlas_format}, {"version", 1}};
    json.update(character_json(character));
    const glsl::ViewGrid grid = render::view_grid_of(character.layout);
    for (int column = 0; column < grid.theta_count; ++column) {
        json["theta_degrees"].push_back(360.0 * column / grid.theta_count);
    }
    for (int row = 0; row < grid.phi_count; ++row) {
        json["phi_degrees"].push_back(
            std::round(1e3 * glm::degrees(glsl::angles_of_cell(grid, {0, row}).phi)) / 1e3);
    }
    for (const std::string_view channel : exported_channels) {
        for (int frame = 0; frame < character.frame_count(); ++frame) {
            json["images"][std::string(channel)].push_back(exported_file(channel, frame));
        }
    }
    return json_text(json, 2);
}

}  // namespace

std::string exported_file(std::string_view channel, int frame) {
    return fmt::format("{}_{:03}.png", channel, frame);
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

void AtlasExport::write(const Character& character) {
    files_[std::string(exported_description)] = atlas_description(character);
    folder_.write(files_);
}

}  // namespace shamble::bake
