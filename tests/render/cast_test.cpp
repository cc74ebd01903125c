#include "impostor_bake/bake.hpp"
#include "shaders/shared/crowd_draw.h"
#include "tests/render/stage.hpp"
#include "tests/support/files.hpp"

namespace shamble::test {
namespace {

using FullCast = GpuTest;

TEST_F(FullCast, TheLastOfTheMostModelsIsDrawnAsItselfInEveryTier) {
    const auto small_atlas_of = [](const Box& box) {
        bake::Figure figure;
        add_box(figure, box);
        return bake::bake_character(figure, {.layout = {.cell = 16}});
    };
    std::vector<Character> cast(glsl::most_characters, small_atlas_of({{-0.1F, 0.8F, 0}, {0.1F, 1, 0.2F}}));
    cast.front() = box_character();  // Its larger atlas makes the others share layers.
    cast.back() = small_atlas_of({{-0.5F, -0.5F, 0}, {0.5F, 0.5F, 2}});
    gpu::PassTimer timer(false);
    render::Renderer renderer(cast, {}, timer);
    const render::Actor last{.character = glsl::most_characters - 1};
    render::Frame frame{.camera = render::Camera::orbiting({0, 0, 1}, 0.5F * pi, 0.0F, 6.0F)};
    frame.actors = {&last, 1};
    frame.channel = render::Channel::colour;
    for (const auto tier : {render::CrowdDraw::mesh, render::CrowdDraw::quad, render::CrowdDraw::splat}) {
        frame.quality.crowd.draw = tier;
        renderer.draw(frame, {64, 64});
        EXPECT_EQ(side_shown(renderer.picture().pixels[32 * 64 + 32]), 0) << static_cast<int>(tier);
    }
}

TEST_F(FullCast, UpTo143OfTheModelsMayHaveSeveralClips) {
    bake::Figure figure;
    add_box(figure, {{-0.5F, -0.5F, 0}, {0.5F, 0.5F, 2}});
    const Character still = bake::bake_character(figure, {.layout = {.cell = 16}});
    Character moving = still;
    moving.clips.push_back(moving.clips.front());
    gpu::PassTimer timer(false);
    std::vector<Character> cast(143, moving);
    cast.resize(glsl::most_characters, still);
    EXPECT_NO_THROW(render::Renderer(cast, {}, timer));
    cast.assign(glsl::most_characters, moving);
    EXPECT_THAT([&] { render::Renderer(cast, {}, timer); }, is_refused_with("over 1024 clips"));
}

TEST_F(FullCast, ACrowdWearsOnlyTheFirst128Models) {
    bake::Figure figure;
    add_box(figure, {{-0.5F, -0.5F, 0}, {0.5F, 0.5F, 2}});
    const std::vector<Character> cast(129, bake::bake_character(figure, {.layout = {.cell = 16}}));
    gpu::PassTimer timer(false);
    render::Wardrobe wardrobe;
    wardrobe.kinds[0].character = 128;
    EXPECT_THAT([&] { render::Renderer(cast, wardrobe, timer); }, is_refused_with("only the first 128"));
}

}  // namespace
}  // namespace shamble::test
