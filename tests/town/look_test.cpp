#include <gmock/gmock.h>

#include "content/character_file.hpp"
#include "core/system.hpp"
#include "render/renderer.hpp"
#include "scenes/aftermath.hpp"
#include "tests/support/gpu_test.hpp"
#include "tests/town/map.hpp"

namespace shamble::test {
namespace {

class TownLook : public GpuTest {
protected:
    /// The painted colours, in a picture that is 40 m across at 60 m.
    Image shoot(glm::vec3 target, float from_above, float bearing) {
        renderer_.set_level(build_level(plan));
        renderer_.set_decor(render::shop_signs());
        render::Frame frame{.camera = render::Camera::orbiting(target, from_above, bearing, 60.0F),
                            .channel = render::Channel::colour};
        frame.camera.field_of_view = 2.0F * std::atan(1.0F / 3.0F);
        renderer_.draw(frame, glm::ivec2(400));
        return renderer_.picture();
    }

    Plan plan{.cells = glm::ivec2(200), .cell_size = 1.0F};

private:
    Character any_ = load_character(asset_folder() / "props" / "crate.imp");
    gpu::PassTimer timer_{false};
    render::Renderer renderer_{{&any_, 1}, {}, timer_};
};

TEST_F(TownLook, AStreetHasItsWidthKerbsAndCentreLineAtAnyAngle) {
    for (const float degrees : {0.0F, 17.0F, 45.0F, 118.0F}) {
        const glm::dvec2 along = direction_of_degrees(degrees);
        const Map::Points line{100.0 - 90.0 * along, 100.0 + 90.0 * along};
        plan.ground_shapes = {{GroundShape::Kind::pavement, line, 14.0},
                              {GroundShape::Kind::asphalt, line, 8.0, 2}};
        const Image picture = shoot({100, 100, 0}, 1e-3F, glm::radians(degrees - 90.0F));
        const auto mean_at = [&picture](float metres_aside) {
            glm::vec3 sum(0.0F);
            for (int x = 0; x < picture.width; ++x) {
                sum += glm::vec3(picture.at(x, static_cast<int>(200.0F + 10.0F * metres_aside)));
            }
            return sum / static_cast<float>(picture.width);
        };
        for (const float side : {-1.0F, 1.0F}) {
            EXPECT_GT(mean_at(0.01F * side).r, 1.2F * mean_at(2.0F * side).r)
                << "the centre line at " << degrees;
            EXPECT_GT(mean_at(3.85F * side).r, 1.7F * mean_at(3.65F * side).r) << "the kerb at " << degrees;
            EXPECT_NEAR(mean_at(6.8F * side).g / mean_at(6.8F * side).b, 1.0F, 0.1F)
                << "the pavement at " << degrees;
            EXPECT_GT(mean_at(7.2F * side).g / mean_at(7.2F * side).b, 1.3F) << "the grass at " << degrees;
        }
    }
}

TEST_F(TownLook, AShopsSignShowsItsOwnNameAndAHouseGoesOnOverAPassage) {
    plan.walls = {{.points = {{80, 100}, {120, 115}}, .height = 10.5}};
    plan.ground_shapes = {
        {.kind = GroundShape::Kind::shop, .points = {{88, 100}, {94, 100}}, .width = 0.5, .name = "Kahvila"}};
    const auto front = [this] { return shoot({100, 100, 2.7F}, 0.5F * pi, -0.5F * pi); };
    const Image named = front();
    plan.ground_shapes[0].name = "Leipomo";
    const Image renamed = front();
    Rectangle changed;
    for (int index = 0; index < std::ssize(named.pixels); ++index) {
        if (named.pixels[index] != renamed.pixels[index]) {
            changed.include(glm::ivec2(index % named.width, index / named.width));
        }
    }
    EXPECT_LT(glm::distance(changed.centre(), {110, 200}), 15.0F);
    EXPECT_LT(changed.size().y, 8.0F);

    plan.openings = {{.points = {{103, 99}, {107, 116}}}};
    const Image slot = front();
    plan.ground_shapes.push_back({.points = {{105, 100}, {105, 115}}, .width = 4.0, .covered = true});
    const Image arch = front();
    EXPECT_NE(arch.at(250, 150), slot.at(250, 150));
    EXPECT_EQ(arch.at(250, 110), slot.at(250, 110)) << "above the roof";
    EXPECT_EQ(arch.at(250, 203), slot.at(250, 203)) << "through the passage";
}

}  // namespace
}  // namespace shamble::test
