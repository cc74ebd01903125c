// Programs are made from the embedded shaders. In a development build they then follow the files on disk.
#pragma once

#include <filesystem>
#include <vector>

#include "gpu/linker.hpp"

namespace shamble::gpu {

/// Notes what a program was made from, for as long as OpenGL keeps it.
void remember_program(GLuint program, ShaderFiles files, const ProgramRecipe& recipe,
                      const std::vector<ShaderStage>& stages);

/// Links again each program whose text names `macro`, with that macro defined or as it was made.
void relink_programs_testing(std::string_view macro, bool defined);

/// Links again, under the same OpenGL name, each program whose files below `folder` are not what it was made
/// from, and returns how many. If one doesn't compile, the message goes to standard error and the old program
/// stays. Call it between frames: linking clears a program's uniforms.
int reload_shaders(const std::filesystem::path& folder);

/// For every frame: does that when a file has changed in `share/shamble-shaders`. Only a build folder with
/// SHAMBLE_RELOAD_SHADERS has this link to the checkout.
void reload_edited_shaders();

}  // namespace shamble::gpu
