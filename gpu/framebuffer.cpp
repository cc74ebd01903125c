#include "gpu/framebuffer.hpp"

#include <vector>

#include "core/error.hpp"

namespace shamble::gpu {

Framebuffer::Framebuffer(std::string_view label, std::initializer_list<const Texture*> colours,
                         const Texture* depth) {
    GLuint created = 0;
    glCreateFramebuffers(1, &created);
    handle_ = {created, label};
    std::vector<GLenum> attachments;
    for (const Texture* colour : colours) {
        attachments.push_back(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(attachments.size()));
        glNamedFramebufferTexture(created, attachments.back(), colour->name(), 0);
        size_ = colour->size();
    }
    glNamedFramebufferDrawBuffers(created, static_cast<GLsizei>(attachments.size()), attachments.data());
    if (depth != nullptr) {
        glNamedFramebufferTexture(created, GL_DEPTH_ATTACHMENT, depth->name(), 0);
        size_ = depth->size();
    }
    if (glCheckNamedFramebufferStatus(created, GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw DeviceError("the driver cannot draw into {} at {}x{}", label, size_.x, size_.y);
    }
}

void Framebuffer::bind() const {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, name());
    glViewportIndexedf(0, 0.0F, 0.0F, static_cast<GLfloat>(size_.x), static_cast<GLfloat>(size_.y));
}

VertexArray::VertexArray(std::string_view label, GLuint index_buffer) {
    GLuint created = 0;
    glCreateVertexArrays(1, &created);
    handle_ = {created, label};
    glVertexArrayElementBuffer(created, index_buffer);
}

}  // namespace shamble::gpu
