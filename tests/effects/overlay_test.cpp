#include <algorithm>
#include <functional>

#include "shaders/shared/sim_ground.h"
#include "tests/effects/open_ground.hpp"

namespace shamble::test {
namespace {

class Overlays : public OpenGround {
protected:
    /// The points of the ground that some overlays paint.
    std::vector<glm::vec2> painted_by(const render::Overlays& overlays,
                                      const std::vector<Extra>& extras = {}) {
        frame.overlays = {};
        const Image bare = shoot(extras);
        frame.overlays = overlays;
        shoot(extras);
        return changes_since(bare);
    }

    static Rectangle bounds_of(const std::vector<glm::vec2>& points) {
        Rectangle bounds;
        std::ranges::for_each(points, std::bind_front(&Rectangle::include, &bounds));
        return bounds;
    }
};

TEST_F(Overlays, TheGridsLinesAreAtMultiplesOfItsCell) {
    const std::vector<glm::vec2> lines = painted_by({.grid_cell = 3.0F});
    // Four lines each way, each on the edge between two pixels.
    EXPECT_EQ(lines.size(), 120 * 120 - 112 * 112);
    EXPECT_TRUE(std::ranges::all_of(lines, [](glm::vec2 point) {
        return glm::any(glm::lessThan(glm::abs(point - 3.0F * glm::round(point / 3.0F)), glm::vec2(0.1F)));
    }));
}

TEST_F(Overlays, ABoxTurnsWithItsCharacterAndASphereHoldsItAll) {
    const std::vector<Extra> turned{{.position = {21.0F, 19.0F}, .heading = 0.25F * pi}};
    const Rectangle box = bounds_of(painted_by({.boxes = true}, turned));
    EXPECT_LT(glm::distance(box.centre(), turned.front().position), 0.15F);
    EXPECT_NEAR(box.size().x, std::sqrt(2.0F), 0.25F);

    const Rectangle sphere = bounds_of(painted_by({.spheres = true}, turned));
    EXPECT_LT(glm::distance(sphere.centre(), turned.front().position), 0.15F);
    constexpr float farthest_move = 0.5F;  // Culling allows for a tick's move along the ground.
    EXPECT_NEAR(sphere.size().x, std::hypot(std::sqrt(2.0F) + 2.0F * farthest_move, 2.0F), 0.25F);
}

TEST_F(Overlays, AFrozenFrustumSpreadsFromItsEyeByItsFieldOfView) {
    const render::Camera frozen{.eye = {16.0F, 20.0F, 0.0F}, .field_of_view = 0.5F, .far_depth = 8.0F};
    const Rectangle lines = bounds_of(painted_by({.frozen_camera = frozen}));
    // Its far side's top is 2 m nearer the camera than the ground is.
    constexpr float nearer = 60.0F / 58.0F;
    EXPECT_NEAR(lines.low.x, 16.0F, 0.15F);
    EXPECT_NEAR(lines.high.x, 20.0F + 4.0F * nearer, 0.15F);
    EXPECT_NEAR(lines.size().y, 2.0F * 8.0F * std::tan(0.25F) * nearer, 0.2F);
}

TEST_F(Overlays, AnArrowPointsAlongItsNodesRoute) {
    // One node, from 18 to 22 m each way.
    const gpu::Texture ground("routes", {.format = GL_R32UI});
    for (const glm::vec2 way : {glm::vec2(1.0F, 0.0F), glm::vec2(-0.6F, 0.8F)}) {
        ground.write(std::array{glsl::pack_route(way * static_cast<float>(glsl::route_length))});
        std::vector<glm::vec2> arrow = painted_by({.flow = FlowTexture{ground.name(), 4.0F, 18.0F}});
        for (glm::vec2& point : arrow) {
            point = glm::mat2(way.x, -way.y, way.y, way.x) * (point - 20.0F);
        }
        const auto across = [](glm::vec2 point) { return std::abs(point.y); };
        const Rectangle bounds = bounds_of(arrow);
        EXPECT_GT(bounds.size().x, 1.5F * bounds.size().y);
        EXPECT_GT(std::ranges::max(arrow, {}, across).x, 0.0F) << "its head is its widest part";
    }
}

}  // namespace
}  // namespace shamble::test
