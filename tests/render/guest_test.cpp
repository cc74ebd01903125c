// The engine in another program's context.
#include <gmock/gmock.h>

#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

#include "core/error.hpp"
#include "gpu/framebuffer.hpp"
#include "gpu/headless_context.hpp"
#include "sim/crowd.hpp"
#include "tests/render/stage.hpp"

namespace shamble::test {
namespace {

/// Sets what a program may well leave set, and afterwards sets it back.
class UnrulyHost {
public:
    UnrulyHost() {
        glCreateSamplers(1, &sampler_);
        glSamplerParameteri(sampler_, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        set(true);
    }
    ~UnrulyHost() {
        set(false);
        glDeleteSamplers(1, &sampler_);
    }
    UnrulyHost(const UnrulyHost&) = delete;
    UnrulyHost& operator=(const UnrulyHost&) = delete;

    static std::vector<GLint> state() {
        std::vector<GLint> values;
        for (const GLenum name :
             {GL_UNPACK_ROW_LENGTH, GL_UNPACK_ALIGNMENT, GL_PACK_SKIP_PIXELS, GL_PIXEL_UNPACK_BUFFER_BINDING,
              GL_FRONT_FACE, GL_COLOR_WRITEMASK, GL_DEPTH_WRITEMASK, GL_DEPTH_FUNC, GL_DEPTH_TEST,
              GL_CULL_FACE, GL_BLEND, GL_BLEND_DST_RGB, GL_SCISSOR_TEST, GL_CLIP_ORIGIN, GL_CLIP_DEPTH_MODE,
              GL_VIEWPORT, GL_RASTERIZER_DISCARD}) {
            values.resize(values.size() + 4);
            glGetIntegerv(name, &values[values.size() - 4]);
        }
        return values;
    }

private:
    void set(bool on) const {
        for (const GLenum name : {GL_UNPACK_ROW_LENGTH, GL_PACK_SKIP_PIXELS}) {
            glPixelStorei(name, on ? 7 : 0);
        }
        glPixelStorei(GL_UNPACK_ALIGNMENT, on ? 8 : 4);
        for (const GLenum target : {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_PACK_BUFFER}) {
            glBindBuffer(target, on ? buffer_.name() : 0);
        }
        for (GLuint unit = 0; unit < 32; ++unit) {
            glBindSampler(unit, on ? sampler_ : 0);
        }
        for (const GLenum name :
             {GL_BLEND, GL_SCISSOR_TEST, GL_RASTERIZER_DISCARD, GL_PRIMITIVE_RESTART, GL_CLIP_DISTANCE0}) {
            (on ? glEnable : glDisable)(name);
        }
        const GLboolean writes = on ? GL_FALSE : GL_TRUE;
        glColorMask(writes, GL_TRUE, writes, GL_TRUE);
        glDepthMask(writes);
        glDepthRange(on ? 0.5 : 0.0, 1.0);
        glFrontFace(on ? GL_CW : GL_CCW);
        glPolygonMode(GL_FRONT_AND_BACK, on ? GL_LINE : GL_FILL);
        glClipControl(on ? GL_UPPER_LEFT : GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
        glViewport(1, 2, 3, 4);
    }

    gpu::Buffer<int> buffer_{"the host's", 4};
    GLuint sampler_ = 0;
};

class Guest : public StageTest {
protected:
    /// A crowd's hash after some ticks, and its picture, all made anew.
    std::pair<std::uint64_t, Image> run_and_draw() {
        Level level = open_level(21);
        add_wall(level, {12, 3, 13, 9}, 3.0F);
        level.player_start = {18.0F, 6.0F};
        sim::Crowd crowd(level, {.capacity = 40, .horde = {{.area = {{1, 1}, {9, 19}}, .count = 40}}}, timer);
        for (int tick = 0; tick < 20; ++tick) {
            crowd.tick({.player = level.player_start});
        }
        render::Renderer own({&box_character(), 1}, {}, timer);
        own.set_level(level);
        own.draw({.camera = render::Camera::orbiting({8, 8, 1}, 1.2F, 3.6F, 9.0F),
                  .zombies = crowd.textures(),
                  .overlays = {.boxes = true}},
                 {161, 120});
        return {crowd.state_hash(), own.picture()};
    }
};

auto is_refused_for(const char* cause) {
    return testing::ThrowsMessage<InputError>(testing::HasSubstr(cause));
}

TEST_F(Guest, TheHostsStateChangesNoResultAndIsPutBack) {
    const auto [hash, expected] = run_and_draw();
    const UnrulyHost host;
    const std::vector<GLint> before = UnrulyHost::state();
    const auto [own_hash, own_picture] = run_and_draw();
    EXPECT_EQ(own_hash, hash);
    EXPECT_TRUE(own_picture.pixels == expected.pixels);
    EXPECT_EQ(UnrulyHost::state(), before);
}

TEST_F(Guest, TheHostsErrorIsLeftForIt) {
    glDisable(GL_DEBUG_OUTPUT);
    glEnable(0);
    glEnable(GL_DEBUG_OUTPUT);
    run_and_draw();
    EXPECT_EQ(glGetError(), static_cast<GLenum>(GL_INVALID_ENUM));
}

TEST_F(Guest, ASecondHeadlessContextLeavesTheFirstWorking) {
    const std::vector<Extra> one{{.position = {5.0F, 0.0F}}};
    const Image expected = shoot(one);
    {
        const gpu::HeadlessContext second;
        EXPECT_TRUE(shoot(one).pixels == expected.pixels);
    }
    EXPECT_TRUE(shoot(one).pixels == expected.pixels);
    EXPECT_THAT([] { const gpu::HeadlessContext other({.index = 63}); }, is_refused_for("device"));
}

TEST_F(Guest, ComposingHidesAndIsHiddenByTheHostsDepthUnderEitherConvention) {
    frame.camera = {.eye = {0.0F, 0.0F, 1.0F}};
    frame.channel = render::Channel::colour;
    frame.quality.crowd.draw = render::CrowdDraw::mesh;
    const std::array boxes{render::Actor{.position = {5.5F, 1.2F, 0.0F}},
                           render::Actor{.position = {10.5F, -2.0F, 0.0F}}};
    frame.actors = boxes;
    shoot();
    const gpu::Texture colour("the host's colour", {.size = size});
    const gpu::Texture depth("the host's depth", {.format = GL_DEPTH_COMPONENT32F, .size = size});
    const gpu::Framebuffer framebuffer("the host's", {&colour}, &depth);
    const auto index_of = [&](glm::vec3 point) {
        const glm::ivec2 pixel = pixel_of(frame.camera, point, size);
        return (size.y - 1 - pixel.y) * size.x + pixel.x;
    };
    for (const bool reversed : {false, true}) {
        const glm::mat4 projection =
            reversed ? glm::perspectiveRH_ZO(frame.camera.field_of_view, 1.0F, 100.0F, 1.0F)
                     : glm::perspectiveRH_NO(frame.camera.field_of_view, 1.0F, 1.0F, 100.0F);
        // Between planes at 1 m and 100 m.
        const auto window_depth = [reversed](float metres) {
            const float forward = (1.0F - 1.0F / metres) / 0.99F;
            return reversed ? 1.0F - forward : forward;
        };
        glClipControl(GL_LOWER_LEFT, reversed ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
        glDepthFunc(reversed ? GL_GREATER : GL_LESS);
        // The host has drawn a grey wall across the view, 7 m away.
        const auto pixels = static_cast<std::size_t>(size.x) * size.y;
        colour.write(std::vector(pixels, glm::u8vec4(77)));
        depth.write(std::vector(pixels, window_depth(7.0F)));
        framebuffer.bind();
        renderer.compose(projection);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        const int near = index_of({5.0F, 1.2F, 1.0F});
        const int far = index_of({10.0F, -2.0F, 1.0F});
        EXPECT_EQ(side_shown(colour.read<glm::u8vec4>()[near]), 2) << "the box's back";
        EXPECT_NEAR(depth.read<float>()[near], window_depth(5.0F), 1e-4F);
        EXPECT_EQ(colour.read<glm::u8vec4>()[far], glm::u8vec4(77));
    }
    glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    glDepthFunc(GL_LESS);
}

TEST_F(Guest, WhatTheRendererCannotUseIsRefusedByNameAndItDrawsOn) {
    const Character empty;
    EXPECT_THAT([&] { render::Renderer({&empty, 1}, {}, timer); }, is_refused_for("character 0"));
    EXPECT_THAT(
        [&] {
            render::Renderer({&box_character(), 1}, {.kinds = {{{0}, {5}, {0}}}}, timer);
        },
        is_refused_for("wardrobe"));
    EXPECT_THAT([&] { renderer.picture(); }, is_refused_for("drawn"));
    EXPECT_THAT(
        [&] {
            renderer.set_level(Level{.cells = {9, 9}, .walls = {0}});
        },
        is_refused_for("1 wall entries"));
    const render::Actor stranger{.character = 1};
    const render::Actor lost{.heading = std::nanf("")};
    const render::Effect unknown{.kind = static_cast<render::EffectKind>(99)};
    EXPECT_THAT([&] { renderer.set_scenery({&stranger, 1}, {}); }, is_refused_for("character 1"));
    for (const std::pair<render::Frame, const char*>& bad :
         std::vector<std::pair<render::Frame, const char*>>{
             {{.actors = {&stranger, 1}}, "character 1"},
             {{.actors = {&lost, 1}}, "not finite"},
             {{.camera = {.forward = {0, 0, 1}}}, "directions"},
             {{.camera = {.field_of_view = 60.0F}}, "radians"},
             {{.zombies = {.most = 3}}, "textures"},
             {{.torch = render::Light{.range = std::nanf("")}}, "light"},
             {{.effects = {&unknown, 1}}, "effect"},
             {{.quality = {.shadow_pixels = -1}}, "shadow map"},
             {{.channel = static_cast<render::Channel>(99)}, "channel"}}) {
        EXPECT_THAT([&] { renderer.draw(bad.first, size); }, is_refused_for(bad.second));
    }
    EXPECT_THAT([&] { renderer.draw(frame, {0, 9}); }, is_refused_for("0x9"));
    frame.channel = render::Channel::colour;
    EXPECT_GT(opaque_pixels(shoot({{.position = {5.0F, 0.0F}}})), 100);
}

}  // namespace
}  // namespace shamble::test
