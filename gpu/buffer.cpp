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
    GLint64 stored = 0;
    glGetNamedBufferParameteri64v(created, GL_BUFFER_SIZE, &stored);
    allocation_.confirm(label, stored > 0);
    fill(0);
}

void RawBuffer::fill(GLuint word, std::size_t offset, std::size_t bytes) const {
    assert(offset % 4 == 0 && bytes % 4 == 0 && offset + bytes <= allocation_.bytes());
    // Some drivers, Intel's among them, clear word by word on the CPU, but all copy on the GPU. So they clear
    // only a seed, and copies double it.
    constexpr std::size_t seed_bytes = 4096;
    const bool clears_all = device().clears_on_gpu || device().kernels == Kernels::cpu;
    std::size_t filled = clears_all ? bytes : std::min(bytes, seed_bytes);
    const auto start = static_cast<GLintptr>(offset);
    glClearNamedBufferSubData(name(), GL_R32UI, start, static_cast<GLsizeiptr>(filled), GL_RED_INTEGER,
                              GL_UNSIGNED_INT, &word);
    for (; filled < bytes; filled *= 2) {
        glCopyNamedBufferSubData(name(), name(), start, start + static_cast<GLintptr>(filled),
                                 static_cast<GLsizeiptr>(std::min(filled, bytes - filled)));
    }
}

}  // namespace shamble::gpu
