#pragma once

#include <cstddef>
#include <cstdint>
#include <glm/glm.hpp>
#include <string_view>

#include "gpu/buffer.hpp"
#include "gpu/shader_text.hpp"

namespace shamble::gpu {

/// Compute dispatches since the program began.
std::uint64_t dispatch_count();

/// A compute shader, ready to run. The constructor throws DeviceError if the driver refuses it.
class ComputeProgram {
public:
    ComputeProgram(ShaderFiles files, std::string_view name, const Defines& defines = {});

    GLuint name() const { return handle_.get(); }

    /// Runs at least `threads` in a row. The shader takes its index from shared/dispatch.glsl.
    void dispatch_threads(std::size_t threads) const;
    /// Runs whole groups that cover a rectangle of threads.
    void dispatch_area(glm::ivec2 threads) const;
    /// Runs the three group counts at `offset` bytes into a buffer.
    void dispatch_indirect(const RawBuffer& groups, std::size_t offset = 0) const;

private:
    Handle<GL_PROGRAM> handle_;
    glm::ivec3 group_size_{1};
};

/// The shaders NAME.vert and NAME.frag. The constructor throws DeviceError if the driver refuses them.
class RasterProgram {
public:
    RasterProgram(ShaderFiles files, std::string_view name, const Defines& defines = {});

    GLuint name() const { return handle_.get(); }
    void use() const { glUseProgram(name()); }

private:
    Handle<GL_PROGRAM> handle_;
};

}  // namespace shamble::gpu
