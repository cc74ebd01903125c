#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace shamble::gpu {

/// Gives a shader file's text by its name; shaders::source is the one that the programs use.
using ShaderFiles = std::string_view (*)(std::string_view name);

/// Integer macros, set before a shader's first line.
using Defines = std::vector<std::pair<std::string_view, int>>;

/// A shader as the driver takes it.
struct ShaderText {
    std::string glsl;
    std::vector<std::string> files;  ///< by the source numbers in the driver's messages
};

/// Adds the version and the defines, and puts in each `#include "shaders/NAME"` once.
ShaderText assemble_shader(ShaderFiles files, std::string_view name, const Defines& defines);

}  // namespace shamble::gpu
