#include <algorithm>

#include "core/error.hpp"
#include "core/random.hpp"
#include "impostor_bake/bake.hpp"
#include "render/zombie_cast.hpp"
#include "tests/render/stage.hpp"

namespace shamble::test {
namespace {

using render::CrowdDraw;

/// A box a metre square and this tall. Each further clip is a box of another height.
Character box_of_height(float height, const std::vector<std::pair<std::string, float>>& clips = {}) {
    const auto figure_of = [](float top) {
        bake::Figure figure;
        add_box(figure, {{-0.5F, -0.5F, 0.0F}, {0.5F, 0.5F, top}});
        return figure;
    };
    bake::Figure figure = figure_of(height);
    for (const auto& [name, top] : clips) {
        figure.clips.push_back({.name = name, .pose_at = figure_of(top).clips[0].pose_at});
    }
    return bake::bake_character(figure, {.layout = {.cell = 32}});
}

/// It looks east from far off, at 20 pixels a metre, and sees from the street up to 6.4 m at `spot`.
class Heights : public StageTest {
protected:
    Heights() {
        frame.channel = render::Channel::colour;
        frame.camera = {.eye = {5.0F, spot.y, 3.2F}, .field_of_view = 2.0F * std::atan(3.2F / 80.0F)};
    }

    /// The lowest and the highest metres at which the last picture shows a box's back.
    glm::vec2 span_shown() const {
        Bounds<1> span;
        for (int row = 0; row < size.y; ++row) {
            const glm::ivec4 pixel = picture.at(size.x / 2, row);
            if (pixel.b > 100 && pixel.b > 3 * pixel.g) {
                span.include(glm::vec1(6.375F - 0.05F * static_cast<float>(row)));
            }
        }
        return {span.low.x - 0.025F, span.high.x + 0.025F};
    }

    float length_shown(const Extra& extra) {
        shoot({extra});
        return span_shown().y - span_shown().x;
    }

    void add_platform(std::uint8_t steps) {
        Terrain terrain = open_level(100);
        terrain.apply({{83, 48}, {5, 5}, {.floor = steps}});
        renderer.set_level(terrain);
    }

    void lay_heap(const std::function<float(glm::vec2)>& metres_at) {
        constexpr int side = 100;
        std::vector<glm::u8vec4> corners;
        for (int index = 0; index < side * side; ++index) {
            const auto at = [&](int x, int y) {
                return glsl::height_units * metres_at(glm::ivec2(index % side + x, index / side + y));
            };
            corners.emplace_back(at(0, 0), at(1, 0), at(0, 1), at(1, 1));
        }
        heap = gpu::Texture("heaps", {.format = GL_R32UI, .size = glm::ivec2(side)});
        heap.write(corners);
        frame.heaps = {heap.name()};
    }

    glm::vec2 spot{85.5F, 50.5F};
    gpu::Texture heap;
};

TEST_F(Heights, EveryTierStandsAZombieAndItsCorpseOnAPlatform) {
    add_platform(13);
    const Extra standing{.position = spot, .height = 3.25F};
    const StillCrowd corpse(
        {{.position = spot, .state = glsl::state_dying, .state_ticks = 72, .height = 3.25F}});
    for (const CrowdDraw tier : {CrowdDraw::mesh, CrowdDraw::quad, CrowdDraw::splat}) {
        frame.quality.crowd.draw = tier;
        for (const bool is_dead : {false, true}) {
            frame.corpses = is_dead ? corpse.textures() : CrowdTextures();
            shoot(is_dead ? std::vector<Extra>() : std::vector{standing});
            EXPECT_NEAR(span_shown().x, 3.25F, 0.1F) << static_cast<int>(tier) << is_dead;
            EXPECT_NEAR(span_shown().y, 5.25F, 0.2F) << static_cast<int>(tier) << is_dead;
        }
    }
}

TEST_F(Heights, ASpeckIsAtItsHeight) {
    frame.quality.crowd = {.draw = CrowdDraw::splat, .speck_pixels = 100.0F};
    shoot({{.position = spot, .height = 4.0F}});
    EXPECT_EQ(pixel_at({spot, 5.0F}).a, 255);
    EXPECT_EQ(pixel_at({spot, 3.5F}).a, 0);
    EXPECT_EQ(pixel_at({spot, 1.0F}).a, 0);
}

TEST_F(Heights, ExactlyThoseAtTheHeightInViewAreDrawn) {
    Random random(5);
    for (const float eye_height : {1.0F, 17.0F, 40.0F, 63.0F}) {
        frame.camera.eye.z = eye_height;
        std::vector<Extra> extras;
        std::uint32_t in_view = 0;
        while (extras.size() < 3000) {
            // Whole runs are at one height in the first half, and mixed in the second.
            const bool is_seen = extras.size() < 1500 ? extras.size() / 300 % 2 == 0 : random.below(20) == 0;
            const float other = std::fmod(eye_height + random.between(10.0F, 53.0F), 63.0F);
            extras.push_back({.position = spot + glm::vec2(random.between(0, 9), random.between(-2, 2)),
                              .height = is_seen ? eye_height - random.between(0.0F, 1.0F) : other});
            in_view += is_seen ? 1 : 0;
        }
        frame.quality.crowd = {.draw = CrowdDraw::splat};
        shoot(extras);
        EXPECT_EQ(renderer.counts().splat, in_view) << eye_height;
    }
}

TEST_F(Heights, AWallHidesThoseOnTheStreetButNotOneWhoLooksOverIt) {
    Level level = open_level(100);
    add_wall(level, {80, 40, 81, 60}, 4.0F);
    renderer.set_level(level);
    shoot({{.position = spot}});
    EXPECT_EQ(renderer.counts().mesh + renderer.counts().quad + renderer.counts().splat, 0U);
    shoot({{.position = spot, .height = 3.5F}});
    EXPECT_EQ(side_shown(pixel_at({spot, 4.5F})), 2);
}

TEST_F(Heights, TheShadowOfOneInAPileFallsAsFarOffAsItIsHigh) {
    renderer.set_level(open_level(100));
    frame.channel = render::Channel::lit;
    frame.camera = render::Camera::orbiting({50.0F, 50.0F, 0.0F}, 0.0F, 0.0F, 25.0F);
    frame.atmosphere.to_moon = glm::normalize(glm::vec3(-1.0F, 0.0F, 1.0F));
    frame.atmosphere.moonlight = glm::vec3(2.0F);
    shoot();
    const int near_bare = brightness_at({51.5F, 50.0F, 0.0F});
    const int far_bare = brightness_at({56.0F, 50.0F, 0.0F});
    shoot({{.position = {50.0F, 50.0F}, .height = 5.0F}});
    EXPECT_EQ(brightness_at({51.5F, 50.0F, 0.0F}), near_bare);
    EXPECT_LT(brightness_at({56.0F, 50.0F, 0.0F}), 0.7 * far_bare);
}

TEST_F(Heights, OnlyThoseWhoAreOffTheGroundClimbOrFall) {
    renderer = {std::array{box_of_height(2.0F, {{"climb", 1.0F}, {"Fall", 0.5F}})}, {}, timer};
    renderer.set_level(open_level(100));
    EXPECT_NEAR(length_shown({.position = spot}), 2.0F, 0.25F);
    EXPECT_NEAR(length_shown({.position = spot, .state = glsl::state_climbing}), 1.0F, 0.2F);
    EXPECT_NEAR(length_shown({.position = spot, .state = glsl::state_falling, .height = 2.0F}), 0.5F, 0.15F);
    const Extra raised{.position = spot, .height = 2.0F};
    EXPECT_NEAR(length_shown(raised), 1.0F, 0.2F) << "held up by others";
    lay_heap([](glm::vec2 /*point*/) { return 2.0F; });
    EXPECT_NEAR(length_shown(raised), 2.0F, 0.25F) << "on a heap";
    frame.heaps = {};
    add_platform(8);
    EXPECT_NEAR(length_shown(raised), 2.0F, 0.25F) << "on a platform";
}

TEST_F(Heights, ACharacterWithoutThoseClipsIsStillDrawn) {
    for (const std::uint32_t state : {glsl::state_climbing, glsl::state_mantling, glsl::state_falling}) {
        EXPECT_NEAR(length_shown({.position = spot, .state = state, .height = 2.0F}), 2.0F, 0.25F) << state;
    }
}

TEST_F(Heights, EachOfSixteenKindsWearsItsOwnCharacterOrElseTheWalkers) {
    const std::array cast{box_of_height(1.0F), box_of_height(2.0F), box_of_height(3.0F)};
    render::Wardrobe wardrobe{.kinds = {{{1}, {0}, {2}}}};
    wardrobe.variants[4] = {{0}};
    wardrobe.variants[15] = {{2}};
    renderer = {cast, wardrobe, timer};
    for (std::uint32_t kind = 0; kind < glsl::kind_limit; ++kind) {
        const float expected = kind == 1 || kind == 4 ? 1.0F : kind == 2 || kind == 15 ? 3.0F : 2.0F;
        EXPECT_NEAR(length_shown({.position = spot, .kind = kind}), expected, 0.3F) << kind;
    }
    wardrobe.variants[9] = {{3}};
    EXPECT_THROW(render::Renderer(cast, wardrobe, timer), InputError);
}

TEST_F(Heights, AHeapIsCoveredWithBodiesLongAfterItsCorpsesHaveGone) {
    std::vector<Character> cast;
    const render::Wardrobe wardrobe = render::load_shipped_horde(cast);
    renderer = {cast, wardrobe, timer};
    const auto cone = [this](glm::vec2 point) {
        return std::max(2.5F - 0.5F * glm::distance(point, spot), 0.0F);
    };
    const StillCrowd corpse({{.position = spot, .state = glsl::state_dying}});
    frame.corpses = corpse.textures();
    frame.tick = 10 * 60 * glsl::ticks_per_second;
    frame.quality.crowd.draw = CrowdDraw::splat;
    const render::Camera from_the_side = frame.camera;
    frame.camera = render::Camera::orbiting({spot, 0.0F}, 0.0F, 0.0F, 80.0F);
    frame.camera.field_of_view = 2.0F * std::atan(8.0F / 80.0F);
    EXPECT_EQ(opaque_pixels(shoot()), 0);

    lay_heap(cone);
    const Image from_above = shoot();
    int covered = 0;
    for (int index = 0; index < 400; ++index) {
        const glm::vec2 way(std::cos(static_cast<float>(index)), std::sin(static_cast<float>(index)));
        covered += pixel_at({spot + 0.2F * std::sqrt(static_cast<float>(index)) * way, 0.0F}).a / 255;
        EXPECT_EQ(pixel_at({spot + 7.5F * way, 0.0F}).a, 0);
    }
    EXPECT_GT(covered, 380) << "of 400 points within 4 m";
    frame.tick += 100;
    EXPECT_EQ(shoot().pixels, from_above.pixels) << "they lie still";

    frame.camera = from_the_side;
    shoot();
    EXPECT_EQ(pixel_at({spot, 1.9F}).a, 255);
    EXPECT_EQ(pixel_at({spot, 3.0F}).a, 0);
}

TEST_F(Heights, BloodLiesOnThePlatformOfItsCorpseAndNotOnTheStreetBelow) {
    lay_heap([](glm::vec2 /*point*/) { return 0.0F; });
    frame.camera = render::Camera::orbiting({83.0F, 50.5F, 2.0F}, 0.0F, 0.0F, 80.0F);
    frame.camera.field_of_view = 2.0F * std::atan(2.0F / 80.0F);
    renderer = {std::array{box_of_height(0.1F)}, {}, timer};
    add_platform(8);
    const StillCrowd corpse({{.position = {83.1F, 50.5F}, .state = glsl::state_dying, .height = 2.0F}});
    frame.corpses = corpse.textures();
    const Image fresh = shoot();
    frame.tick = 20 * glsl::ticks_per_second;
    shoot();
    std::array<int, 2> stained{};
    const glm::ivec2 edge = pixel_of(frame.camera, {83.0F, 50.5F, 2.0F}, size);
    const glm::vec2 inwards = pixel_of(frame.camera, {84.0F, 50.5F, 2.0F}, size) - edge;
    for (glm::ivec2 pixel(0); pixel.y < size.y; ++pixel.y) {
        for (pixel.x = 0; pixel.x < size.x; ++pixel.x) {
            const bool is_on_top = glm::dot(glm::vec2(pixel - edge) + 0.5F, inwards) > 0.0F;
            stained[is_on_top ? 1 : 0] += picture.at(pixel.x, pixel.y) != fresh.at(pixel.x, pixel.y) ? 1 : 0;
        }
    }
    EXPECT_EQ(stained[0], 0);
    EXPECT_GT(stained[1], 30);
}

TEST(ShippedKinds, AHostCanTakeOneCharacterForEachKindOfZombie) {
    std::vector<Character> cast;
    const render::Wardrobe wardrobe = render::load_shipped_zombies(cast);
    ASSERT_EQ(cast.size(), render::zombie_kinds.size());
    for (std::size_t kind = 0; kind < cast.size(); ++kind) {
        EXPECT_EQ(cast[kind].name, render::zombie_kinds[kind]);
        EXPECT_EQ(wardrobe.costumes_of(kind).size(), 1U);
    }
}

TEST(ShippedKinds, TheLivingAreLoadedOnlyWhenAskedForAndOnlyOnce) {
    std::vector<Character> cast;
    render::Wardrobe wardrobe;
    render::load_shipped_kind(3, "ghoul", cast, wardrobe);
    EXPECT_TRUE(cast.empty());
    render::load_shipped_kind(4, "soldier", cast, wardrobe);
    render::load_shipped_kind(5, "pedestrian", cast, wardrobe);
    render::load_shipped_kind(1, "civilian", cast, wardrobe);
    ASSERT_EQ(cast.size(), 3U) << "a soldier, a man and a woman";
    EXPECT_EQ(cast[wardrobe.costumes_of(4).at(0).character].name, "soldier");
    EXPECT_EQ(cast[wardrobe.costumes_of(5).at(0).character].name, "civilian");
    EXPECT_EQ(cast[wardrobe.costumes_of(1).at(0).character].name, "civilian");
    EXPECT_THROW(render::load_shipped_kind(16, "soldier", cast, wardrobe), InputError);
}

}  // namespace
}  // namespace shamble::test
