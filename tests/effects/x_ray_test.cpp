#include <algorithm>

#include "tests/render/stage.hpp"

namespace shamble::test {
namespace {

/// A wall from x = 20 to 21, y = 17 to 23 and 4 m tall, seen from the east.
class XRay : public StageTest {
protected:
    XRay() {
        frame.camera = render::Camera::orbiting({20.0F, 20.0F, 1.0F}, 0.5F * pi, 0.0F, 10.0F);
        frame.quality = {.crowd = {.draw = render::CrowdDraw::splat}, .shadow_pixels = 0};
        Level level = open_level(40);
        add_wall(level, {20, 17, 21, 23}, 4.0F);
        renderer.set_level(level);
    }
};

TEST_F(XRay, ItShowsACharacterBehindAWall) {
    const std::vector<Extra> behind{{.position = {17.0F, 20.0F}}};
    const Image nobody = shoot();
    EXPECT_TRUE(shoot(behind).pixels == nobody.pixels);
    frame.x_ray = true;
    shoot(behind);
    EXPECT_GT(pixel_at({17.5F, 20.0F, 1.0F}).r, pixel_at({17.5F, 21.5F, 1.0F}).r + 80);
}

TEST_F(XRay, AWallsEdgesAreBrightAndItsFaceIsNot) {
    frame.x_ray = true;
    shoot();
    const auto brightest_near = [this](glm::vec3 point) {
        return std::max({brightness_at(point - glm::vec3(0.0F, 0.06F, 0.06F)), brightness_at(point),
                         brightness_at(point + glm::vec3(0.0F, 0.06F, 0.06F))});
    };
    const int face = brightest_near({21.0F, 20.0F, 2.5F});
    EXPECT_GT(brightest_near({21.0F, 17.0F, 2.5F}), face + 150);
    EXPECT_GT(brightest_near({21.0F, 23.0F, 2.5F}), face + 150);
    EXPECT_GT(brightest_near({21.0F, 20.0F, 4.0F}), face + 150);
}

TEST_F(XRay, ItsWallsLieOverParticlesBehindThemAndUnderThoseBefore) {
    frame.x_ray = true;
    frame.camera.field_of_view = 0.3F;
    frame.atmosphere.moonlight = glm::vec3(0.5F);
    frame.atmosphere.sky_light = glm::vec3(0.2F);
    // Blood has next to no blue of its own, and the wall has much.
    const auto seen_with_blood_at = [this](float x) {
        const std::vector<render::Effect> blood(6, {.position = {x, 20.0F, 1.0F}, .age = 0.03F});
        frame.effects = blood;
        shoot();
        frame.effects = {};
        return pixel_at({x, 20.0F, 1.1F});
    };
    const glm::u8vec4 behind = seen_with_blood_at(18.0F);
    const glm::u8vec4 before = seen_with_blood_at(23.0F);
    EXPECT_GT(behind.r, 60);
    EXPECT_GT(before.r, behind.r);
    EXPECT_GT(behind.b, 50);
    EXPECT_LT(before.b, 20);
}

}  // namespace
}  // namespace shamble::test
