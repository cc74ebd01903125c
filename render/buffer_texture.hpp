#pragma once

#include "gpu/buffer.hpp"

namespace shamble::render {

/// A buffer, as shaders read it by texelFetch. For what every pixel gathers, llvmpipe does that three times
/// as fast as it reads a storage block.
class BufferTexture {
public:
    explicit BufferTexture(GLenum format) : format_(format) {
        GLuint created = 0;
        glCreateTextures(GL_TEXTURE_BUFFER, 1, &created);
        handle_ = {created, "buffer texture"};
    }

    void bind(GLuint unit, const gpu::RawBuffer& buffer) const {
        glTextureBuffer(handle_.get(), format_, buffer.name());
        glBindTextureUnit(unit, handle_.get());
    }

private:
    GLenum format_;
    gpu::Handle<GL_TEXTURE> handle_;
};

}  // namespace shamble::render
