#include "app/display_scale.hpp"
#include "core/random.hpp"
#include "tests/desktop/desktop.hpp"

namespace shamble::test {
namespace {

TEST(DisplayScale, TextFollowsTheMonitorWhereThereIsRoom) {
    EXPECT_EQ(app::interface_size({1280, 720}, {1280, 720}, 1.0F), (app::InterfaceSize{16.0F, 1.0F}));
    EXPECT_EQ(app::interface_size({2560, 1440}, {2560, 1440}, 2.0F), (app::InterfaceSize{32.0F, 1.0F}));
    EXPECT_EQ(app::interface_size({1280, 720}, {1920, 1080}, 1.5F), (app::InterfaceSize{24.0F, 1.5F}))
        << "Wayland";
    EXPECT_GT(app::interface_size({1280, 720}, {0, 0}, 1.0F).font_pixels, 0.0F);
}

TEST(DisplayScale, AnyWindowFrom640x360HasRoomForThePanelsAtAnyScale) {
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const glm::ivec2 window(640 + random.below(trial + 1), 360 + random.below(trial + 1));
        const float scale = 1.0F + 0.25F * static_cast<float>(random.below(9));
        const glm::ivec2 framebuffer = glm::round(glm::vec2(window) * (trial % 2 == 0 ? 1.0F : scale));
        const app::InterfaceSize size = app::interface_size(window, framebuffer, scale);
        ASSERT_GE(framebuffer.x / size.font_pixels, 49.0F) << trial;
        ASSERT_GE(framebuffer.y / size.font_pixels, 27.0F) << trial;
        ASSERT_GE(size.font_pixels, 13.0F) << trial;
    }
}

TEST(DisplayScale, AWindowGrowsNoFartherThanTheScreenAndKeepsItsShape) {
    EXPECT_EQ(app::scaled_window_size({1280, 720}, 2.0F, {3840, 2160}), glm::ivec2(2560, 1440));
    EXPECT_EQ(app::scaled_window_size({1280, 720}, 1.5F, {1920, 990}), glm::ivec2(1760, 990));
    EXPECT_EQ(app::scaled_window_size({1280, 720}, 2.0F, {800, 600}), glm::ivec2(1280, 720));
}

TEST_F(Desktop, TheEditorFollowsTheScaleAndItsLastButtonStaysInReach) {
    const auto await_size = [this](int width, int height) {
        await("the window's size", [&] { return screen.window_size() == std::pair(width, height); });
    };
    const auto play_by_the_button = [this](int scale) {
        screen.xdotool(fmt::format("mousemove {} {} click 1", 585 * scale, 30 * scale));
        screen.await_title("Shamble");
        screen.await_frames(2);
        screen.xdotool("key F5");
        screen.await_title("yard.json");
    };
    screen.set_dpi(192);
    open({"--edit", yard, "--size", "640x360", "--mode", "sandbox", "--zombies", "0"});
    screen.await_title("yard.json");
    await_size(1280, 720);
    play_by_the_button(2);

    screen.set_dpi(96);
    await_size(640, 360);
    play_by_the_button(1);
    close();
}

}  // namespace
}  // namespace shamble::test
