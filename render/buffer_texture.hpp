#pragma once

#include <utility>

#include "core/error.hpp"
#include "gpu/buffer.hpp"

namespace shamble::render {

/// A buffer, as shaders read it by texelFetch. For what every pixel gathers, llvmpipe does that three times
/// as fast as it reads a storage block.
class BufferTexture {
public:
    BufferTexture(GLenum format, std::size_t texel_bytes) : format_(format), texel_bytes_(texel_bytes) {
        GLuint created = 0;
        glCreateTextures(GL_TEXTURE_BUFFER, 1, &created);
        handle_ = {created, "buffer texture"};
        glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &most_texels_);
    }

    /// Throws DeviceError if the device can't read so large a buffer this way.
    template <typename T>
    void bind(GLuint unit, const gpu::Buffer<T>& buffer) const {
        if (const std::size_t texels = buffer.size() * sizeof(T) / texel_bytes_;
            std::cmp_greater(texels, most_texels_)) {
            throw DeviceError("drawing needs a buffer texture of {} texels, and this GPU's limit is {}",
                              texels, most_texels_);
        }
        glTextureBuffer(handle_.get(), format_, buffer.name());
        glBindTextureUnit(unit, handle_.get());
    }

private:
    GLenum format_;
    std::size_t texel_bytes_;
    GLint most_texels_ = 0;
    gpu::Handle<GL_TEXTURE> handle_;
};

}  // namespace shamble::render
