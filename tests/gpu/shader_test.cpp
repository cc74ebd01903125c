// Mesa accepts GLSL that other drivers refuse, and never compiles the paths for extensions that it lacks.
#include <fmt/format.h>

#include <cstdlib>

#include "gpu/shader_text.hpp"
#include "shaders/source.hpp"
#include "tests/support/files.hpp"
#include "tests/support/system.hpp"

namespace shamble::gpu {
namespace {

TEST(Shaders, KhronosReferenceCompilerAcceptsEveryVariant) {
    const test::ScratchFolder folder;
    const std::filesystem::path root = test::source_file("shaders");
    int written = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
        const std::string stage = entry.path().extension().string();
        if (stage != ".comp" && stage != ".vert" && stage != ".frag") {
            continue;
        }
        const std::string name = entry.path().lexically_relative(root).generic_string();
        const int variants = shaders::source(name).find("#if") == std::string_view::npos ? 1 : 6;
        for (int variant = 0; variant < variants; ++variant) {
            const Defines defines{{"PLAIN", variant % 2},
                                  {"INTERIORS", variant / 3},
                                  {"DRESSED", variant % 4},
                                  {"RAISED_GROUND", variant > 0 ? 1 : 0},
                                  {"SHAPED", variant / 4},
                                  {"CASTERS", variant % 2},
                                  {"CUT_OUT", variant % 2},
                                  {"CUTS_OUT", variant % 2},
                                  {"NORMAL_MAP", variant / 3},
                                  {"ROUGHNESS_MAP", variant / 3},
                                  {"EMISSION_MAP", variant / 3},
                                  {"FINEST", variant % 2},
                                  {"MERGES", variant % 2},
                                  {"OUTPUT", variant % 3},
                                  {"WITH_MOTION", variant % 2},
                                  {"GROUP_SIZE", 64},
                                  {"ZOMBIES_A_THREAD", 4},
                                  {"PULL", 1},
                                  {"RANGE", 65536},
                                  {"STRENGTH", 1},
                                  {"GPU_KERNELS", variant / 3},
                                  {"RICH_CROWD", variant % 3 > 0 ? 1 : 0},
                                  {"HEIGHTS", variant % 3 > 0 ? 1 : 0},
                                  {"SIDES", variant % 3 / 2},
                                  {"EXITS", variant % 2},
                                  {"COASTING", variant % 2},
                                  {"LISTED_FAR", variant == 1 ? 1 : 0},
                                  {"STORES_TO_BLOCKS", variant / 3}};
            std::string glsl = assemble_shader(shaders::source, name, defines).glsl;
            glsl.insert(glsl.find('\n') + 1, "#define precise\n");  // glslang 12 can loop for ever on it.
            folder.write(fmt::format("{}-{}-{}{}", written++, entry.path().stem().string(), variant, stage),
                         glsl);
        }
    }
    EXPECT_GT(written, 30);
    test::need_posix("glslangValidator");
    const std::string command =
        fmt::format("cd '{}' && timeout 200 glslangValidator *.comp *.vert *.frag", folder.path().string());
    EXPECT_EQ(std::system(command.c_str()), 0);
}

}  // namespace
}  // namespace shamble::gpu
