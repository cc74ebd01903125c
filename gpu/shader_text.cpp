#include "gpu/shader_text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace shamble::gpu {
namespace {

void append_file(ShaderText& shader, ShaderFiles files, std::string_view name) {
    if (std::find(shader.files.begin(), shader.files.end(), name) != shader.files.end()) {
        return;
    }
    const std::size_t number = shader.files.size();
    shader.files.emplace_back(name);
    shader.glsl += fmt::format("#line 1 {} // {}\n", number, name);

    constexpr std::string_view directive = "#include \"shaders/";
    std::string_view rest = files(name);
    for (int line_number = 1; !rest.empty(); ++line_number) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        if (line.starts_with(directive)) {
            append_file(shader, files, line.substr(directive.size(), line.rfind('"') - directive.size()));
            shader.glsl += fmt::format("#line {} {}", line_number + 1, number);
        } else if (!line.starts_with("#pragma once") && !line.starts_with("#include <")) {  // C++'s lines
            shader.glsl += line;
        }
        shader.glsl += '\n';
    }
}

}  // namespace

ShaderText assemble_shader(ShaderFiles files, std::string_view name, const Defines& defines) {
    ShaderText shader;
    append_file(shader, files, name);
    std::string head = "#version 450 core\n";
    for (const auto& [macro, value] : defines) {
        // Variants that differ only in an unused macro are then one text, which a driver compiles once.
        if (shader.glsl.find(macro) != std::string::npos) {
            head += fmt::format("#define {} {}\n", macro, value);
        }
    }
    shader.glsl.insert(0, head);
    return shader;
}

}  // namespace shamble::gpu
