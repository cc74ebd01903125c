#include "gpu/texture.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "core/error.hpp"
#include "gpu/host_state.hpp"

namespace shamble::gpu {
namespace {

struct TexelLayout {
    GLenum format;
    std::size_t bytes;
    GLenum channels;  ///< GL_NONE for a block-compressed format
    GLenum type;
};

constexpr std::array<TexelLayout, 20> texel_layouts{{
    {GL_R8, 1, GL_RED, GL_UNSIGNED_BYTE},
    {GL_R8UI, 1, GL_RED_INTEGER, GL_UNSIGNED_BYTE},
    {GL_RG8, 2, GL_RG, GL_UNSIGNED_BYTE},
    {GL_R16UI, 2, GL_RED_INTEGER, GL_UNSIGNED_SHORT},
    {GL_RGBA8, 4, GL_RGBA, GL_UNSIGNED_BYTE},
    {GL_SRGB8_ALPHA8, 4, GL_RGBA, GL_UNSIGNED_BYTE},
    {GL_R32F, 4, GL_RED, GL_FLOAT},
    {GL_R32I, 4, GL_RED_INTEGER, GL_INT},
    {GL_R32UI, 4, GL_RED_INTEGER, GL_UNSIGNED_INT},
    {GL_R11F_G11F_B10F, 4, GL_RGB, GL_UNSIGNED_INT_10F_11F_11F_REV},
    {GL_DEPTH_COMPONENT32F, 4, GL_DEPTH_COMPONENT, GL_FLOAT},
    {GL_RG32I, 8, GL_RG_INTEGER, GL_INT},
    {GL_RG32UI, 8, GL_RG_INTEGER, GL_UNSIGNED_INT},
    {GL_RGBA16F, 8, GL_RGBA, GL_HALF_FLOAT},
    {GL_RGBA32F, 16, GL_RGBA, GL_FLOAT},
    {GL_RGBA32I, 16, GL_RGBA_INTEGER, GL_INT},
    {GL_RGBA32UI, 16, GL_RGBA_INTEGER, GL_UNSIGNED_INT},
    {GL_COMPRESSED_RG_RGTC2, 1, GL_NONE, GL_NONE},
    {GL_COMPRESSED_RGBA_S3TC_DXT5_EXT, 1, GL_NONE, GL_NONE},
    {GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT, 1, GL_NONE, GL_NONE},
}};

const TexelLayout& layout_of(GLenum format) {
    const auto* found = std::find_if(texel_layouts.begin(), texel_layouts.end(),
                                     [format](const TexelLayout& layout) { return layout.format == format; });
    if (found == texel_layouts.end()) {
        throw std::logic_error(fmt::format("texture format {:#x} is not in the table", format));
    }
    return *found;
}

std::size_t storage_bytes(const TextureDefinition& definition) {
    std::size_t texels = 0;
    for (int level = 0; level < definition.levels; ++level) {
        const glm::ivec2 size = glm::max(definition.size >> level, 1);
        texels += static_cast<std::size_t>(size.x) * size.y;
    }
    return texels * std::max(definition.layers, 1) * layout_of(definition.format).bytes;
}

}  // namespace

Texture::Texture(std::string_view label, const TextureDefinition& definition)
    : definition_(definition), allocation_(label, storage_bytes(definition)) {
    const glm::ivec2 texels = definition.size;
    if (std::max(texels.x, texels.y) > device().largest_texture_side) {
        throw DeviceError("{} needs a texture of {}x{}, and this GPU's limit is {} a side", label, texels.x,
                          texels.y, device().largest_texture_side);
    }
    GLuint created = 0;
    glCreateTextures(definition.layers > 0 ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D, 1, &created);
    handle_ = {created, label};
    if (definition.layers > 0) {
        glTextureStorage3D(created, definition.levels, definition.format, texels.x, texels.y,
                           definition.layers);
    } else {
        glTextureStorage2D(created, definition.levels, definition.format, texels.x, texels.y);
    }
    GLint has_storage = GL_FALSE;
    glGetTextureParameteriv(created, GL_TEXTURE_IMMUTABLE_FORMAT, &has_storage);
    allocation_.confirm(label, has_storage == GL_TRUE);

    const GLenum between_levels =
        definition.filter == GL_LINEAR ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_NEAREST;
    const GLenum minify = definition.levels > 1 ? between_levels : definition.filter;
    glTextureParameteri(created, GL_TEXTURE_MIN_FILTER, static_cast<GLint>(minify));
    glTextureParameteri(created, GL_TEXTURE_MAG_FILTER, static_cast<GLint>(definition.filter));
    glTextureParameteri(created, GL_TEXTURE_WRAP_S, static_cast<GLint>(definition.wrap));
    glTextureParameteri(created, GL_TEXTURE_WRAP_T, static_cast<GLint>(definition.wrap));
}

void Texture::clear() const {
    const TexelLayout& layout = layout_of(definition_.format);
    glClearTexImage(name(), 0, layout.channels, layout.type, nullptr);
}

void Texture::write_bytes(std::span<const std::byte> bytes, const TextureRegion& region) const {
    const TexelLayout& layout = layout_of(definition_.format);
    assert(bytes.size() == layout.bytes * region.size.x * region.size.y);
    const PlainTransfer transfer(Transfer::to_gpu);
    const auto& [extent, corner, level, layer] = region;
    if (layout.channels == GL_NONE) {
        assert(definition_.layers > 0);
        glCompressedTextureSubImage3D(name(), level, corner.x, corner.y, layer, extent.x, extent.y, 1,
                                      layout.format, static_cast<GLsizei>(bytes.size()), bytes.data());
    } else if (definition_.layers > 0) {
        glTextureSubImage3D(name(), level, corner.x, corner.y, layer, extent.x, extent.y, 1, layout.channels,
                            layout.type, bytes.data());
    } else {
        glTextureSubImage2D(name(), level, corner.x, corner.y, extent.x, extent.y, layout.channels,
                            layout.type, bytes.data());
    }
}

void Texture::read_bytes(std::span<std::byte> bytes, const TextureRegion& region) const {
    const TexelLayout& layout = layout_of(definition_.format);
    assert(bytes.size() == layout.bytes * region.size.x * region.size.y);
    const PlainTransfer transfer(Transfer::from_gpu);
    glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
    glGetTextureSubImage(name(), region.level, region.corner.x, region.corner.y, region.layer, region.size.x,
                         region.size.y, 1, layout.channels, layout.type, static_cast<GLsizei>(bytes.size()),
                         bytes.data());
}

}  // namespace shamble::gpu
