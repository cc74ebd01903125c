#pragma once

#include <cmath>

#include "tests/render/stage.hpp"

namespace shamble::test {

/// Open ground seen from straight above, at 10 pixels a metre with north at the top.
class OpenGround : public StageTest {
protected:
    OpenGround() {
        frame.atmosphere.fog_density = 0.0F;
        frame.quality = {.crowd = {.draw = render::CrowdDraw::splat}, .shadow_pixels = 0};
        frame.camera = render::Camera::orbiting({20.0F, 20.0F, 0.0F}, 0.0F, -0.5F * pi, 60.0F);
        frame.camera.field_of_view = 2.0F * std::atan(6.0F / 60.0F);
        size = {120, 120};
        renderer.set_level(open_level(40));
    }

    /// The point of the ground in the middle of a pixel, from above.
    static glm::vec2 ground_at(int x, int y) { return glm::vec2(14.05F, 25.95F) + 0.1F * glm::vec2(x, -y); }

    /// The points of the ground, from above, at which the last picture differs from another.
    std::vector<glm::vec2> changes_since(const Image& before) const {
        std::vector<glm::vec2> points;
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                if (picture.at(x, y) != before.at(x, y)) {
                    points.push_back(ground_at(x, y));
                }
            }
        }
        return points;
    }
};

}  // namespace shamble::test
