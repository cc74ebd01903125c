#include "tests/gpu/program_resources.hpp"

#include <array>
#include <cstdlib>
#include <cstring>
#include <map>
#include <optional>

#include "core/file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/system.hpp"

namespace shamble::test {
namespace {

/// A line "NAME: ..." for each block and uniform that a stage's `main` can reach.
const std::string& reflection_of(GLuint shader) {
    need_posix("glslangValidator");
    GLint length = 0;
    glGetShaderiv(shader, GL_SHADER_SOURCE_LENGTH, &length);
    std::string glsl(length - 1, '\0');
    glGetShaderSource(shader, length, nullptr, glsl.data());
    static std::map<std::string, std::string> known;
    std::string& reflection = known[glsl];
    if (reflection.empty()) {
        GLint stage = 0;
        glGetShaderiv(shader, GL_SHADER_TYPE, &stage);
        const char* const name = stage == GL_COMPUTE_SHADER  ? "a.comp"
                                 : stage == GL_VERTEX_SHADER ? "a.vert"
                                                             : "a.frag";
        const ScratchFolder folder;
        glsl.insert(glsl.find('\n') + 1, "#define precise\n");  // glslang 12 can loop for ever on it.
        folder.write(name, glsl);
        const int status = std::system(
            fmt::format("cd '{}' && glslangValidator -l -q {} >output", folder.path().string(), name)
                .c_str());
        reflection = read_file(folder / "output", 16 * mebibyte);
        EXPECT_EQ(status, 0) << reflection;
    }
    return reflection;
}

std::optional<GLenum> binding_query_of(GLint uniform_type) {
    switch (uniform_type) {
        case GL_SAMPLER_2D:
        case GL_SAMPLER_2D_SHADOW:
        case GL_INT_SAMPLER_2D:
        case GL_UNSIGNED_INT_SAMPLER_2D:
            return GL_TEXTURE_BINDING_2D;
        case GL_SAMPLER_2D_ARRAY:
        case GL_INT_SAMPLER_2D_ARRAY:
        case GL_UNSIGNED_INT_SAMPLER_2D_ARRAY:
            return GL_TEXTURE_BINDING_2D_ARRAY;
        case GL_SAMPLER_BUFFER:
        case GL_INT_SAMPLER_BUFFER:
        case GL_UNSIGNED_INT_SAMPLER_BUFFER:
            return GL_TEXTURE_BINDING_BUFFER;
        default:
            const bool is_image =
                uniform_type >= GL_IMAGE_1D && uniform_type <= GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY;
            return is_image ? std::optional<GLenum>(GL_IMAGE_BINDING_NAME) : std::nullopt;
    }
}

}  // namespace

std::vector<ProgramResource> resources_of(GLuint program) {
    std::array<GLuint, 2> shaders{};
    GLsizei stages = 0;
    glGetAttachedShaders(program, shaders.size(), &stages, shaders.data());
    std::string reflection;
    for (GLsizei stage = 0; stage < stages; ++stage) {
        reflection += reflection_of(shaders[stage]);
    }

    std::vector<ProgramResource> resources;
    for (const GLenum interface : {GL_SHADER_STORAGE_BLOCK, GL_UNIFORM_BLOCK, GL_UNIFORM}) {
        GLint count = 0;
        glGetProgramInterfaceiv(program, interface, GL_ACTIVE_RESOURCES, &count);
        for (GLint index = 0; index < count; ++index) {
            const auto property = [&](GLenum which) {
                GLint value = 0;
                glGetProgramResourceiv(program, interface, index, 1, &which, 1, nullptr, &value);
                return value;
            };
            std::array<char, 256> text{};
            glGetProgramResourceName(program, interface, index, text.size(), nullptr, text.data());
            const std::string_view name(text.data(), std::strcspn(text.data(), "["));
            if (reflection.find(fmt::format("\n{}:", name)) == std::string::npos &&
                reflection.find(fmt::format("\n{}[", name)) == std::string::npos) {
                continue;
            }
            if (interface != GL_UNIFORM) {
                const GLenum query = interface == GL_UNIFORM_BLOCK ? GL_UNIFORM_BUFFER_BINDING
                                                                   : GL_SHADER_STORAGE_BUFFER_BINDING;
                resources.push_back({query, static_cast<GLuint>(property(GL_BUFFER_BINDING))});
            } else if (const std::optional<GLenum> query = binding_query_of(property(GL_TYPE))) {
                for (GLint element = 0; element < property(GL_ARRAY_SIZE); ++element) {
                    GLint unit = 0;
                    glGetUniformiv(program, property(GL_LOCATION) + element, &unit);
                    resources.push_back({*query, static_cast<GLuint>(unit)});
                }
            }
        }
    }
    return resources;
}

}  // namespace shamble::test
