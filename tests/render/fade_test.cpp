// Changes of tier and of clip, mirrored bodies, and the sway of a jam.
#include <algorithm>
#include <set>

#include "impostor_bake/bake.hpp"
#include "tests/render/stage.hpp"

namespace shamble::test {
namespace {

/// It stands 2 m tall, attacks 1 m tall, and has a small box beside its left foot.
const Character& lopsided_character() {
    static const Character character = [] {
        const auto figure_of = [](float top) {
            bake::Figure figure;
            add_box(figure, {{-0.3F, -0.3F, 0.0F}, {0.3F, 0.3F, top}});
            add_box(figure, {{-0.2F, 0.5F, 0.0F}, {0.2F, 0.9F, 0.4F}});
            return figure;
        };
        bake::Figure figure = figure_of(2.0F);
        figure.clips.push_back({.name = "attack", .pose_at = figure_of(1.0F).clips[0].pose_at});
        figure.clip_of_role[static_cast<std::size_t>(Role::attack)] = 1;
        return bake::bake_character(figure, {});
    }();
    return character;
}

/// It looks east from far off, at 30 pixels a metre.
class Fades : public StageTest {
protected:
    Fades() {
        renderer = {{&lopsided_character(), 1}, {}, timer};
        frame.channel = render::Channel::colour;
        frame.camera = {.eye = {5.0F, spot.y, 1.0F},
                        .field_of_view = 2.0F * std::atan(64.0F / 30.0F / 80.0F)};
    }

    void dress_as_our_own() {
        Character own = lopsided_character();
        own.recipe = "heights/box.png";
        renderer = {{&own, 1}, {.kinds = {{{.recoloured = true}}}}, timer};
    }

    /// Of the last picture, in pixels.
    Bounds<2> extent() const {
        Bounds<2> bounds;
        for (int index = 0; index < size.x * size.y; ++index) {
            if (picture.pixels[index].a > 0) {
                bounds.include(glm::vec2(index % size.x, index / size.x));
            }
        }
        return bounds;
    }

    /// A crowd in which only the one with this id is in view.
    std::vector<Extra> with_id(std::size_t id, const Extra& extra) const {
        std::vector<Extra> extras(id + 1, {.position = {1.0F, spot.y}});
        extras.back() = extra;
        return extras;
    }

    glm::vec2 spot{85.0F, 50.0F};
};

TEST_F(Fades, AMeshTakesOverFromItsQuadLittleByLittleAndLeavesNoHoles) {
    const Extra extra{.position = spot};
    frame.quality.crowd.draw = render::CrowdDraw::mesh;
    const int whole = opaque_pixels(shoot({extra}));
    frame.channel = render::Channel::tier;
    float share = 0.0F;
    for (int step = 0; step < 36; ++step) {
        const float least = 64.0F - 0.5F * static_cast<float>(step);
        frame.quality.crowd = {.mesh_pixels = least, .quad_pixels = 10.0F};
        shoot({extra});
        const auto count = [&](int more, int less) {
            return static_cast<float>(std::ranges::count_if(
                picture.pixels, [&](glm::u8vec4 pixel) { return pixel[more] > pixel[less] + 50; }));
        };
        const float meshes = count(0, 1);
        const float both = meshes + count(1, 0);
        EXPECT_NEAR(both, whole, 0.08 * whole);
        EXPECT_LT(std::abs(meshes / both - std::exchange(share, meshes / both)), 0.3F) << least;
    }
    EXPECT_EQ(share, 1.0F);
}

TEST_F(Fades, ANewClipIsReachedOverSeveralFramesAndAPauseHoldsItThere) {
    for (const auto tier : {render::CrowdDraw::mesh, render::CrowdDraw::quad}) {
        frame.quality.crowd.draw = tier;
        frame.tick += 100;
        const int standing = opaque_pixels(shoot({{.position = spot}}));
        const Extra attacker{.position = spot, .state = glsl::state_attack};
        std::vector<int> areas;
        for (int tick = 0; tick < 20; ++tick) {
            ++frame.tick;
            areas.push_back(opaque_pixels(shoot({attacker})));
            EXPECT_EQ(opaque_pixels(shoot({attacker})), areas.back());
        }
        EXPECT_NEAR(areas.front(), standing, 0.05 * standing);
        EXPECT_NEAR(areas.back(), standing * (0.6 + 0.16) / (1.2 + 0.16), 0.03 * standing);
        EXPECT_GE(std::set(areas.begin(), areas.end()).size(), 4U);

        frame.tick += 100;
        EXPECT_EQ(opaque_pixels(shoot({{.position = spot}})), standing) << "a cut is no fade";
    }
}

TEST_F(Fades, AboutHalfOfOurOwnAreMirroredAlikeInEveryTierAndNoneOfAnArtists) {
    const auto leans_left = [&](std::size_t id, render::CrowdDraw tier) {
        frame.quality.crowd.draw = tier;
        EXPECT_GT(opaque_pixels(shoot(with_id(id, {.position = spot, .state = glsl::state_idle}))), 1000);
        return extent().centre().x < 0.5F * static_cast<float>(size.x);
    };
    renderer = {{&lopsided_character(), 1}, {.kinds = {{{.recoloured = true}}}}, timer};
    for (std::size_t id = 0; id < 6; ++id) {
        EXPECT_TRUE(leans_left(id, render::CrowdDraw::mesh));
    }
    dress_as_our_own();
    int mirrored = 0;
    for (std::size_t id = 0; id < 24; ++id) {
        const bool left = leans_left(id, render::CrowdDraw::mesh);
        mirrored += left ? 0 : 1;
        EXPECT_EQ(leans_left(id, render::CrowdDraw::quad), left);
        EXPECT_EQ(leans_left(id, render::CrowdDraw::splat), left);
    }
    EXPECT_NEAR(mirrored, 12, 6);
}

TEST_F(Fades, OneWhoIsHeldBackInAChaseSwaysAndReachesAndOneAtRestDoesNot) {
    dress_as_our_own();
    frame.quality.crowd.draw = render::CrowdDraw::mesh;
    const auto range_of_corner = [&](std::uint32_t state) {
        Bounds<2> corners;
        for (frame.tick = 0; frame.tick < 1200; frame.tick += 50) {
            shoot({{.position = spot, .heading = 0.5F * pi, .state = state}});
            corners.include(extent().low);
        }
        return corners.size() / 30.0F;
    };
    EXPECT_EQ(range_of_corner(glsl::state_idle), glm::vec2(0.0F));
    const glm::vec2 jammed = range_of_corner(glsl::state_chase);
    EXPECT_GT(jammed.x, 0.1F);
    EXPECT_GT(jammed.y, 0.8F);
}

}  // namespace
}  // namespace shamble::test
