#include "gpu/linker.hpp"

#include <array>

#include "core/error.hpp"
#include "gpu/device.hpp"
#include "gpu/handle.hpp"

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

}  // namespace

ProgramRecipe::ProgramRecipe(Kind of_kind, std::string_view file, const Defines& macros)
    : kind(of_kind), name(file), defines(macros.begin(), macros.end()) {
    defines.emplace_back("GPU_KERNELS", device().kernels == Kernels::gpu ? 1 : 0);
}

std::vector<ShaderStage> ProgramRecipe::assemble(ShaderFiles files) const {
    const Defines macros(defines.begin(), defines.end());
    if (kind == Kind::compute) {
        return {{GL_COMPUTE_SHADER, assemble_shader(files, name, macros)}};
    }
    return {{GL_VERTEX_SHADER, assemble_shader(files, name + ".vert", macros)},
            {GL_FRAGMENT_SHADER, assemble_shader(files, name + ".frag", macros)}};
}

void link_stages(GLuint program, const std::vector<ShaderStage>& stages) {
    std::array<GLuint, 2> earlier{};
    GLsizei earlier_count = 0;
    glGetAttachedShaders(program, earlier.size(), &earlier_count, earlier.data());
    for (GLsizei index = 0; index < earlier_count; ++index) {
        glDetachShader(program, earlier[index]);
    }
    // An attached shader outlives its handle, which keeps its source for a frame debugger.
    for (const ShaderStage& stage : stages) {
        glAttachShader(program, compile(stage.kind, stage.text).get());
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        DriverLog log{};
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        throw DeviceError("the driver cannot link the shader {}:\n{}", stages.front().text.files.front(),
                          log.data());
    }
}

}  // namespace shamble::gpu
