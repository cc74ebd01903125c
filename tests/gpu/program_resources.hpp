#pragma once

#include <glad/gl.h>

#include <vector>

namespace shamble::test {

/// A block, a sampler or an image that a program's code can reach.
struct ProgramResource {
    GLenum binding_query;  ///< what glGetIntegeri_v takes to name the object that is bound to it
    GLuint binding;
};

/// Drivers call a block active even if nothing reads it, so this asks Khronos's reference compiler.
std::vector<ProgramResource> resources_of(GLuint program);

}  // namespace shamble::test
