#include "impostor_bake/atlas_picture.hpp"

#include "shaders/source.hpp"

namespace shamble::bake {
namespace {

gpu::Texture upload_layer(const BlockTexture& atlas, GLenum format, int frame, int level, GLuint unit) {
    gpu::Texture texture("atlas layer", {.format = format, .size = atlas.level_size(level), .layers = 1});
    const std::size_t bytes = atlas.layer_bytes(level);
    texture.write(std::span(atlas.levels[level]).subspan(bytes * frame, bytes));
    texture.bind_sampler(unit);
    return texture;
}

}  // namespace

AtlasPicture::AtlasPicture() : unpack_(shaders::source, "bake/atlas_channel.comp") {}

const gpu::Texture& AtlasPicture::show(const Character& character, int frame, int channel, int level) {
    if (picture_.size() != character.layout.size()) {
        picture_ = gpu::Texture("atlas picture", {.size = character.layout.size(), .filter = GL_LINEAR});
    }
    const std::array layers{
        upload_layer(character.shape, GL_COMPRESSED_RG_RGTC2, frame, level, 0),
        upload_layer(character.colour, GL_COMPRESSED_RGBA_S3TC_DXT5_EXT, frame, level, 1),
        upload_layer(character.normal, GL_COMPRESSED_RGBA_S3TC_DXT5_EXT, frame, level, 2)};
    picture_.bind_image(0, GL_WRITE_ONLY);
    glProgramUniform1i(unpack_.name(), 0, channel);
    glProgramUniform1i(unpack_.name(), 1, level);
    unpack_.dispatch_area(picture_.size());
    return picture_;
}

}  // namespace shamble::bake
