#pragma once

#include <glad/gl.h>

#include <vector>

#include "gpu/shader_text.hpp"

namespace shamble::gpu {

struct ShaderStage {
    GLenum kind;  ///< GL_COMPUTE_SHADER, GL_VERTEX_SHADER or GL_FRAGMENT_SHADER
    ShaderText text;
};

/// What a program is made from. It owns its text, so that it can be kept.
struct ProgramRecipe {
    enum class Kind { compute, raster };

    ProgramRecipe(Kind of_kind, std::string_view file, const Defines& macros);
    std::vector<ShaderStage> assemble(ShaderFiles files) const;

    Kind kind;
    std::string name;
    std::vector<std::pair<std::string, int>> defines;
};

/// Compiles the stages and links them into `program`, in place of any that it had. Throws DeviceError with
/// the driver's message, after which the program is unusable.
void link_stages(GLuint program, const std::vector<ShaderStage>& stages);

}  // namespace shamble::gpu
