#include <cmath>

#include "tests/render/stage.hpp"

namespace shamble::test {
namespace {

/// A box that faces east, with no background.
class Wounds : public StageTest {
protected:
    Wounds() {
        frame.atmosphere.sky = false;
        frame.quality.shadow_pixels = 0;
    }

    void look_from(float theta) {
        frame.camera = render::Camera::orbiting({place, 1.0F}, 0.5F * pi, theta, 4.0F);
    }

    /// `theta` is the side from which the blow came.
    Extra hit_from(float theta, std::uint32_t ticks) const {
        return {.position = place,
                .state = glsl::state_stagger,
                .state_ticks = ticks,
                .move = -0.03F * glm::vec2(std::cos(theta), std::sin(theta))};
    }

    /// The share of the body's pixels that differ from those of one unhurt.
    float share_marked(const Extra& hurt) {
        const Image unhurt = shoot({{.position = place}});
        shoot({hurt});
        int marked = 0;
        for (std::size_t index = 0; index < picture.pixels.size(); ++index) {
            const glm::vec3 change = glm::vec3(picture.pixels[index]) - glm::vec3(unhurt.pixels[index]);
            marked += glm::length(change) > 60.0F ? 1 : 0;
        }
        return static_cast<float>(marked) / static_cast<float>(opaque_pixels(unhurt));
    }

    const glm::vec2 place{20.0F, 20.0F};
};

TEST_F(Wounds, AHitMarksALittleOfTheSideThatFacedItAndNothingOfTheOtherInEveryTier) {
    frame.channel = render::Channel::colour;
    for (const render::CrowdDraw draw :
         {render::CrowdDraw::mesh, render::CrowdDraw::quad, render::CrowdDraw::splat}) {
        frame.quality.crowd.draw = draw;
        for (const float theta : {0.0F, 0.5F * pi, pi, 1.5F * pi}) {
            SCOPED_TRACE(testing::Message() << "tier " << static_cast<int>(draw) << ", from " << theta);
            look_from(theta);
            const float marked = share_marked(hit_from(theta, 4));
            EXPECT_GT(marked, 0.01F);
            EXPECT_LT(marked, 0.15F);
            EXPECT_EQ(share_marked(hit_from(theta + pi, 4)), 0.0F);
        }
    }
}

TEST_F(Wounds, ABlowWithNoKnockBackMarksTheFront) {
    frame.channel = render::Channel::colour;
    const Extra hurt{.position = place, .state = glsl::state_stagger, .state_ticks = 4};
    look_from(0.0F);
    EXPECT_GT(share_marked(hurt), 0.01F);
    look_from(pi);
    EXPECT_EQ(share_marked(hurt), 0.0F);
}

TEST_F(Wounds, MostBloodSpurtsFromTheSideThatWasHit) {
    look_from(0.0F);
    const Image unhurt = shoot({{.position = place}});
    for (const float side : {1.0F, -1.0F}) {
        Extra killed = hit_from(side * 0.5F * pi, 14);
        killed.state = glsl::state_dying;
        shoot({killed});
        int lead = 0;  // of the north, which is on the right
        for (int index = 0; index < size.x * size.y; ++index) {
            const int blood = unhurt.pixels[index].a == 0 ? picture.pixels[index].a : 0;
            lead += index % size.x > size.x / 2 ? blood : -blood;
        }
        EXPECT_GT(side * static_cast<float>(lead), 255.0F) << side;
    }
}

}  // namespace
}  // namespace shamble::test
