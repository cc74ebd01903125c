// What RenderDoc and Nsight show: objects by their labels, and work within named debug groups.
#include <array>

#include "level/level_file.hpp"
#include "render/renderer.hpp"
#include "render/zombie_cast.hpp"
#include "sim/crowd.hpp"
#include "tests/gpu/intercept.hpp"
#include "tests/support/files.hpp"
#include "tests/support/gpu_test.hpp"

namespace shamble::gpu {
namespace {

/// Returns how many objects of a kind there are. Drivers give out names from 1 upwards.
int expect_labels_on(GLenum kind, GLboolean(GLAD_API_PTR* exists)(GLuint)) {
    int objects = 0;
    for (GLuint name = 1; name < 20'000; ++name) {
        if (exists(name) == GL_TRUE) {
            std::array<char, 256> label{};
            glGetObjectLabel(kind, name, label.size(), nullptr, label.data());
            EXPECT_STRNE(label.data(), "") << fmt::format("object {} of the kind {:#x}", name, kind);
            ++objects;
        }
    }
    return objects;
}

using Names = test::GpuTest;

TEST_F(Names, EveryObjectHasALabelAndAllWorkIsInAPass) {
    // The timer makes its queries only for a real GPU.
    const bool software = std::exchange(const_cast<Device&>(device()).software, false);
    PassTimer timer;
    const Level level = load_level("yard");
    sim::Crowd crowd(level, {.capacity = 40, .horde = {{.area = {{20, 10}, {40, 20}}, .count = 20}}}, timer);
    std::vector<Character> cast;
    const render::Wardrobe wardrobe = render::load_shipped_horde(cast);
    render::Renderer renderer(cast, wardrobe, timer);
    renderer.set_level(level);
    int watched_calls = 0;
    int calls_outside_a_pass = 0;
    {
        test::Intercepts intercepts;
        test::intercept_runs(intercepts, [&](const auto& call, auto... /*arguments*/) {
            GLint depth = 0;
            glGetIntegerv(GL_DEBUG_GROUP_STACK_DEPTH, &depth);
            ++watched_calls;
            calls_outside_a_pass += depth == 2 ? 0 : 1;  // The default group, and one pass.
            call();
        });
        crowd.tick({.player = level.player_start,
                    .spawns = {{.area = {{20, 10}, {40, 20}}, .count = 5}},
                    .rays = {{.origin = {20, 15}, .range = 20.0F}}});
        const std::array<render::Effect, 1> effects{};
        const std::array<render::Marker, 1> markers{};
        render::Frame frame{.camera = render::Camera::orbiting({30, 15, 1}, 1.0F, 0.0F, 15.0F),
                            .zombies = crowd.textures(),
                            .corpses = crowd.corpses(),
                            .torch = render::Light{},
                            .effects = effects,
                            .markers = markers,
                            .quality = {.shadow_pixels = 64},
                            .overlays = {.grid_cell = 1.0F, .boxes = true}};
        renderer.draw(frame, {32, 18});
        frame.x_ray = true;
        renderer.draw(frame, {32, 18});
        frame.channel = render::Channel::tier;
        renderer.draw(frame, {32, 18});
    }
    const_cast<Device&>(device()).software = software;

    EXPECT_GT(watched_calls, 60);
    EXPECT_EQ(calls_outside_a_pass, 0);
    EXPECT_GT(expect_labels_on(GL_BUFFER, glIsBuffer), 30);
    EXPECT_GT(expect_labels_on(GL_TEXTURE, glIsTexture), 15);
    EXPECT_GT(expect_labels_on(GL_PROGRAM, glIsProgram), 30);
    EXPECT_GT(expect_labels_on(GL_SHADER, glIsShader), 30);
    EXPECT_GT(expect_labels_on(GL_FRAMEBUFFER, glIsFramebuffer), 0);
    EXPECT_GT(expect_labels_on(GL_VERTEX_ARRAY, glIsVertexArray), 0);
    EXPECT_GT(expect_labels_on(GL_QUERY, glIsQuery), 0);
    expect_labels_on(GL_SAMPLER, glIsSampler);
    expect_labels_on(GL_RENDERBUFFER, glIsRenderbuffer);
}

}  // namespace
}  // namespace shamble::gpu
