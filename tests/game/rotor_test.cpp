#include "game/rules/world.hpp"
#include "game/view/world_view.hpp"
#include "level/level_defaults.hpp"
#include "tests/support/gpu_test.hpp"

namespace shamble::test {
namespace {

using Helicopter = GpuTest;

TEST_F(Helicopter, TurnsItsRotorFromTickToTickAndNothingElse) {
    constexpr int side = 96;  // pixels, for 12 m
    const Level pad = open_level({60, 60}, 1.0F, "pad");
    rules::World world(pad, 1, rules::Difficulty::normal);
    const glm::vec3 place(40.0F, 40.0F, 20.0F);
    world.entities.create(rules::Place{place}, rules::PropModel{"helicopter"});
    gpu::PassTimer timer(false);
    const render::Quality quality = render::Quality::of(render::QualityLevel::low);
    view::WorldView view(view::load_character_set({}, pad), timer, quality);
    view.set_world(world);
    render::Frame frame{.camera = render::Camera::orbiting(place + glm::vec3(0, 0, 3.4F), 1e-3F, 0.0F, 30.0F),
                        .channel = render::Channel::colour};
    frame.camera.field_of_view = 2.0F * std::atan(6.0F / 30.0F);
    const auto picture_at = [&](std::uint64_t tick) {
        world.tick = tick;
        view.draw(world, frame, glm::ivec2(side));
        return view.renderer().picture();
    };
    const Image before = picture_at(10);
    const Image after = picture_at(11);
    int changed = 0;
    for (int pixel = 0; pixel < side * side; ++pixel) {
        if (before.pixels[pixel] != after.pixels[pixel]) {
            ++changed;
            ASSERT_LT(glm::distance(glm::vec2(pixel % side, pixel / side), glm::vec2(0.5F * side)),
                      5.2F * 8.0F);
        }
    }
    // Four blades of about 4.9 by 0.36 m leave one place and come to another.
    EXPECT_GT(changed, 400);
}

}  // namespace
}  // namespace shamble::test
