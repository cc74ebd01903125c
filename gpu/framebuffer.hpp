#pragma once

#include <initializer_list>
#include <string_view>

#include "gpu/texture.hpp"

namespace shamble::gpu {

/// Textures to draw into, all of one size. They must outlive it.
class Framebuffer {
public:
    Framebuffer() = default;
    Framebuffer(std::string_view label, std::initializer_list<const Texture*> colours,
                const Texture* depth = nullptr);

    GLuint name() const { return handle_.get(); }

    /// Directs drawing to the whole of it.
    void bind() const;

private:
    glm::ivec2 size_{0};
    Handle<GL_FRAMEBUFFER> handle_;
};

/// What a draw needs bound. It has no attributes: vertex shaders read their own storage buffers.
class VertexArray {
public:
    explicit VertexArray(std::string_view label, GLuint index_buffer = 0);

    void bind() const { glBindVertexArray(handle_.get()); }

private:
    Handle<GL_VERTEX_ARRAY> handle_;
};

}  // namespace shamble::gpu
