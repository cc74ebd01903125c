#include "gpu/program.hpp"

#include <array>
#include <initializer_list>

#include "core/error.hpp"

namespace shamble::gpu {
namespace {

using DriverLog = std::array<char, 4096>;

Handle<GL_SHADER> compile(GLenum stage, const ShaderText& text) {
    Handle<GL_SHADER> shader(glCreateShader(stage), text.files.front());
    const char* glsl = text.glsl.c_str();
    glShaderSource(shader.get(), 1, &glsl, nullptr);
    glCompileShader(shader.get());
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader.get(), GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        DriverLog log{};
        glGetShaderInfoLog(shader.get(), log.size(), nullptr, log.data());
        std::string legend;
        for (std::size_t number = 0; number < text.files.size(); ++number) {
            legend += fmt::format(" {}={}", number, text.files[number]);
        }
        throw DeviceError("the driver refuses the shader {}:\n{}sources:{}", text.files.front(), log.data(),
                          legend);
    }
    return shader;
}

Handle<GL_PROGRAM> link_stages(std::string_view name, std::initializer_list<Handle<GL_SHADER>> stages) {
    Handle<GL_PROGRAM> program(glCreateProgram(), name);
    for (const Handle<GL_SHADER>& stage : stages) {
        glAttachShader(program.get(), stage.get());
    }
    glLinkProgram(program.get());
    GLint linked = GL_FALSE;
    glGetProgramiv(program.get(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        DriverLog log{};
        glGetProgramInfoLog(program.get(), log.size(), nullptr, log.data());
        throw DeviceError("the driver cannot link the shader {}:\n{}", name, log.data());
    }
    return program;
}

}  // namespace

ComputeProgram::ComputeProgram(ShaderFiles files, std::string_view name, const Defines& defines)
    : handle_(link_stages(name, {compile(GL_COMPUTE_SHADER, assemble_shader(files, name, defines))})) {
    glGetProgramiv(handle_.get(), GL_COMPUTE_WORK_GROUP_SIZE, &group_size_.x);
}

void ComputeProgram::dispatch_threads(std::size_t threads) const {
    constexpr std::size_t most_groups_a_row = 65535;
    const std::size_t groups = (threads + group_size_.x - 1) / group_size_.x;
    if (groups == 0) {
        return;
    }
    const std::size_t rows = (groups + most_groups_a_row - 1) / most_groups_a_row;
    glUseProgram(name());
    glDispatchCompute(static_cast<GLuint>((groups + rows - 1) / rows), static_cast<GLuint>(rows), 1);
}

void ComputeProgram::dispatch_area(glm::ivec2 threads) const {
    const glm::uvec2 groups = (threads + glm::ivec2(group_size_) - 1) / glm::ivec2(group_size_);
    glUseProgram(name());
    glDispatchCompute(groups.x, groups.y, 1);
}

void ComputeProgram::dispatch_indirect(const RawBuffer& groups, std::size_t offset) const {
    glUseProgram(name());
    glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, groups.name());
    glDispatchComputeIndirect(static_cast<GLintptr>(offset));
}

RasterProgram::RasterProgram(ShaderFiles files, std::string_view name, const Defines& defines)
    : handle_(link_stages(
          name,
          {compile(GL_VERTEX_SHADER, assemble_shader(files, fmt::format("{}.vert", name), defines)),
           compile(GL_FRAGMENT_SHADER, assemble_shader(files, fmt::format("{}.frag", name), defines))})) {}

}  // namespace shamble::gpu
