#include "gpu/buffer.hpp"

#include <algorithm>

namespace shamble::gpu {

RawBuffer::RawBuffer(std::string_view label, std::size_t bytes, GLbitfield flags)
    // OpenGL refuses an empty buffer, and fill needs whole words.
    : allocation_(label, std::max<std::size_t>((bytes + 3) / 4 * 4, 16)) {
    GLuint created = 0;
    glCreateBuffers(1, &created);
    handle_ = {created, label};
    glNamedBufferStorage(created, static_cast<GLsizeiptr>(allocation_.bytes()), nullptr, flags);
    allocation_.confirm(label);
    fill(0);
}

void RawBuffer::fill(GLuint word) const {
    glClearNamedBufferData(name(), GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, &word);
}

}  // namespace shamble::gpu
