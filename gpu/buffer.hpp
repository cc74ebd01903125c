#pragma once

#include <cassert>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include "gpu/device.hpp"
#include "gpu/handle.hpp"

namespace shamble::gpu {

/// Bytes on the GPU, zero at first. Buffer<T> is the form to use.
class RawBuffer {
public:
    RawBuffer() = default;
    RawBuffer(std::string_view label, std::size_t bytes, GLbitfield flags);

    GLuint name() const { return handle_.get(); }
    void bind_storage(GLuint binding) const { glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, name()); }
    void bind_uniform(GLuint binding) const { glBindBufferBase(GL_UNIFORM_BUFFER, binding, name()); }
    /// Sets every 32-bit word. It is a buffer update on every driver: no binding changes, shaders see it
    /// without a barrier, and what they wrote before it needs GL_BUFFER_UPDATE_BARRIER_BIT.
    void fill(GLuint word) const { fill(word, 0, allocation_.bytes()); }
    /// The same for `bytes` from `offset`, which are both multiples of 4.
    void fill(GLuint word, std::size_t offset, std::size_t bytes) const;

private:
    Allocation allocation_;
    Handle<GL_BUFFER> handle_;
};

/// A fixed-size array on the GPU.
template <typename T>
class Buffer : public RawBuffer {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    Buffer() = default;
    Buffer(std::string_view label, std::size_t count, GLbitfield flags = GL_DYNAMIC_STORAGE_BIT)
        : RawBuffer(label, count * sizeof(T), flags), count_(count) {}
    Buffer(std::string_view label, std::span<const T> values) : Buffer(label, values.size()) {
        write(values);
    }

    std::size_t size() const { return count_; }

    void write(std::span<const T> values, std::size_t first = 0) const {
        assert(first + values.size() <= count_);
        glNamedBufferSubData(name(), static_cast<GLintptr>(first * sizeof(T)),
                             static_cast<GLsizeiptr>(values.size_bytes()), values.data());
    }
    void write(const T& value) const { write(std::span(&value, 1)); }

    /// Waits for the GPU, so it has no place in a frame: see Readback.
    std::vector<T> read() const {
        std::vector<T> values(count_);
        glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
        glGetNamedBufferSubData(name(), 0, static_cast<GLsizeiptr>(count_ * sizeof(T)), values.data());
        return values;
    }

private:
    std::size_t count_ = 0;
};

}  // namespace shamble::gpu
