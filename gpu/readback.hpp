#pragma once

#include <span>

#include "gpu/buffer.hpp"
#include "gpu/fence.hpp"

namespace shamble::gpu {

/// Brings a buffer's contents to the CPU without stalling: request now, read some ticks later.
template <typename T>
class Readback {
public:
    explicit Readback(std::string_view label, std::size_t count = 1)
        : copy_(label, count, mapping | GL_CLIENT_STORAGE_BIT),
          values_(static_cast<const T*>(glMapNamedBufferRange(copy_.name(), 0, bytes(), mapping)), count) {}

    /// Copies the start of `source` as it is after the commands issued so far.
    void request(const RawBuffer& source) { request(source, copy_.size()); }
    /// The same for fewer values. The rest are left as they were.
    void request(const RawBuffer& source, std::size_t count) {
        glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
        glCopyNamedBufferSubData(source.name(), copy_.name(), 0, 0,
                                 static_cast<GLsizeiptr>(count * sizeof(T)));
        fence_.place();
    }

    std::size_t size() const { return copy_.size(); }
    bool ready() const { return fence_.passed(); }

    /// The last request's values, waiting for them if they are late. Valid until the next request.
    std::span<const T> get() const {
        fence_.wait();
        return values_;
    }

private:
    static constexpr GLbitfield mapping = GL_MAP_READ_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    GLsizeiptr bytes() const { return static_cast<GLsizeiptr>(copy_.size() * sizeof(T)); }

    Buffer<T> copy_;
    std::span<const T> values_;
    Fence fence_;
};

}  // namespace shamble::gpu
