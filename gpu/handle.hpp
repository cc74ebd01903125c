#pragma once

#include <glad/gl.h>

#include <string_view>
#include <utility>

namespace shamble::gpu {

/// Owns one OpenGL object of the given kind (GL_BUFFER, GL_TEXTURE and so on).
template <GLenum Kind>
class Handle {
public:
    Handle() = default;
    /// The label is what RenderDoc and Nsight show.
    Handle(GLuint name, std::string_view label) : name_(name) {
        glObjectLabel(Kind, name, static_cast<GLsizei>(label.size()), label.data());
    }
    Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Handle() {
        if (name_ == 0) {
            return;
        }
        if constexpr (Kind == GL_BUFFER) {
            glDeleteBuffers(1, &name_);
        } else if constexpr (Kind == GL_TEXTURE) {
            glDeleteTextures(1, &name_);
        } else if constexpr (Kind == GL_FRAMEBUFFER) {
            glDeleteFramebuffers(1, &name_);
        } else if constexpr (Kind == GL_VERTEX_ARRAY) {
            glDeleteVertexArrays(1, &name_);
        } else if constexpr (Kind == GL_SHADER) {
            glDeleteShader(name_);
        } else {
            static_assert(Kind == GL_PROGRAM);
            glDeleteProgram(name_);
        }
    }

    GLuint get() const { return name_; }

private:
    GLuint name_ = 0;
};

}  // namespace shamble::gpu
