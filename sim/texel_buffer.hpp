#pragma once

#include <cstddef>
#include <glm/glm.hpp>
#include <string_view>

#include "gpu/buffer.hpp"

namespace shamble::sim {

/// The most texels that the device allows in a TexelBuffer.
inline std::size_t largest_texel_buffer() {
    GLint texels = 0;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &texels);
    return texels;
}

/// A buffer of words or of fours of them that is also a buffer texture. That isn't held to the size of a
/// storage block, and llvmpipe reads it for eight threads at once where it reads a block for one at a time.
template <typename Texel>
class TexelBuffer : public gpu::Buffer<Texel> {
public:
    TexelBuffer() = default;
    TexelBuffer(std::string_view label, std::size_t count) : gpu::Buffer<Texel>(label, count) {
        GLuint created = 0;
        glCreateTextures(GL_TEXTURE_BUFFER, 1, &created);
        texture_ = {created, label};
        glTextureBuffer(created, format, this->name());
    }

    /// As both the texture and the image of that number.
    void bind_texels(GLuint unit) const {
        glBindTextureUnit(unit, texture_.get());
        glBindImageTexture(unit, texture_.get(), 0, GL_FALSE, 0, GL_READ_WRITE, format);
    }

private:
    static_assert(std::is_same_v<Texel, std::uint32_t> || std::is_same_v<Texel, glm::uvec4>);
    static constexpr GLenum format = std::is_same_v<Texel, glm::uvec4> ? GL_RGBA32UI : GL_R32UI;

    gpu::Handle<GL_TEXTURE> texture_;
};

}  // namespace shamble::sim
