#pragma once

#include <glm/glm.hpp>
#include <span>
#include <string_view>
#include <vector>

#include "gpu/device.hpp"
#include "gpu/handle.hpp"

namespace shamble::gpu {

struct TextureDefinition {
    GLenum format = GL_RGBA8;  ///< one of those in texture.cpp's table
    glm::ivec2 size{1};
    int layers = 0;  ///< 0 makes a plain 2D texture, more an array
    int levels = 1;
    GLenum filter = GL_NEAREST;  ///< with GL_LINEAR, mip levels blend too
    GLenum wrap = GL_CLAMP_TO_EDGE;
};

/// A rectangle of one mip level of one layer.
struct TextureRegion {
    glm::ivec2 size{0};
    glm::ivec2 corner{0};
    int level = 0;
    int layer = 0;
};

/// Shaders then read it with its own filters, whatever sampler object a host had there.
inline void bind_texture(GLuint unit, GLuint texture) {
    glBindTextureUnit(unit, texture);
    glBindSampler(unit, 0);
}

/// A 2D texture or array. Texels pass to and from it in the layout of its own format, row 0 first.
class Texture {
public:
    Texture() = default;
    Texture(std::string_view label, const TextureDefinition& definition);

    GLuint name() const { return handle_.get(); }
    glm::ivec2 size() const { return definition_.size; }

    void bind_sampler(GLuint unit) const { bind_texture(unit, name()); }
    void bind_image(GLuint unit, GLenum access) const {
        glBindImageTexture(unit, name(), 0, definition_.layers > 0 ? GL_TRUE : GL_FALSE, 0, access,
                           definition_.format);
    }

    /// Sets level 0 to zero.
    void clear() const;

    template <typename Texels>
    void write(const Texels& texels, const TextureRegion& region) const {
        write_bytes(std::as_bytes(std::span(texels)), region);
    }
    template <typename Texels>
    void write(const Texels& texels) const {
        write(texels, {.size = size()});
    }

    /// Waits for the GPU, so it has no place in a frame.
    template <typename Texel>
    std::vector<Texel> read(const TextureRegion& region) const {
        std::vector<Texel> texels(static_cast<std::size_t>(region.size.x) * region.size.y);
        read_bytes(std::as_writable_bytes(std::span(texels)), region);
        return texels;
    }
    template <typename Texel>
    std::vector<Texel> read() const {
        return read<Texel>({.size = size()});
    }

private:
    void write_bytes(std::span<const std::byte> bytes, const TextureRegion& region) const;
    void read_bytes(std::span<std::byte> bytes, const TextureRegion& region) const;

    TextureDefinition definition_;
    Allocation allocation_;
    Handle<GL_TEXTURE> handle_;
};

}  // namespace shamble::gpu
