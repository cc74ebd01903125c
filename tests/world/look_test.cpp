#include <gmock/gmock.h>

#include "core/file.hpp"
#include "core/system.hpp"
#include "render/resolve.hpp"
#include "render/view.hpp"
#include "render/world/world_renderer.hpp"
#include "scenes/aftermath.hpp"
#include "shaders/shared/lighting.h"
#include "tests/support/files.hpp"
#include "tests/support/gpu_test.hpp"
#include "tests/world/plans.hpp"

namespace shamble::render {
namespace {

class Look : public test::GpuTest {
protected:
    /// The painted colours of the world alone, with emission as the fourth, the bottom row first.
    std::vector<glm::vec4> colours_of(WorldRenderer& world, const Camera& camera, glm::ivec2 size) const {
        const glsl::View view = view_through(camera, size, {});
        view_buffer_.write(view);
        view_buffer_.bind_uniform(glsl::view_binding);
        night_.write(glsl::Atmosphere{.lamps = 1.0F});
        night_.bind_uniform(glsl::atmosphere_binding);
        const GBuffer g_buffer(size);
        g_buffer.begin();
        world.draw_walls(view);
        resolve_.run(g_buffer, glm::vec2(1e4F));  // larger than any level
        world.dress(g_buffer, {});
        std::vector<glm::vec4> colours;
        for (const glm::uvec2 bits : g_buffer.surfaces.read<glm::uvec2>()) {
            colours.push_back(glm::unpackUnorm4x8(bits.x));
        }
        return colours;
    }

    /// Square on to a wall that faces south, or from straight above. `metres` is the picture's height.
    static Camera facing(glm::vec3 target, float metres) {
        Camera camera = Camera::orbiting(target, target.z > 0.0F ? 0.5F * pi : 1e-3F, -0.5F * pi, 30.0F);
        camera.field_of_view = 2.0F * std::atan(0.5F * metres / 30.0F);
        return camera;
    }

    /// A terrace along y = 40, from x = 10 to 110.
    static Level high_street() {
        Level level = open_level({120, 60}, 1.0F, "high street");
        WallPainter(level).box({10, 40}, {110, 50}, wall_steps(10.5F));
        return level;
    }

    gpu::PassTimer timer{false};

private:
    Resolve resolve_;
    gpu::Buffer<glsl::View> view_buffer_{"view", 1};
    gpu::Buffer<glsl::Atmosphere> night_{"atmosphere", 1};
};

TEST_F(Look, FromTheAirNothingShimmersAsTheCameraCreeps) {
    Level level = open_level({400, 400}, 1.0F, "flats");
    level.ground = {{GroundPatch::Kind::cobbles, {{0, 0}, {400, 190}}},
                    {GroundPatch::Kind::slabs, {{0, 190}, {400, 400}}}};
    WallPainter(level).box({20, 300}, {380, 340}, 255);
    WorldRenderer world(level, timer);
    world.set_decor(aftermath_of(level).decor);
    for (const auto& [target, phi] :
         {std::pair{glm::vec3(200, 190, 0), 0.6F}, {glm::vec3(200, 300, 32), 1.45F}}) {
        Camera camera = Camera::orbiting(target, phi, -0.5F * pi, 280.0F);
        camera.field_of_view = 0.2F;
        // A pixel covers about 4 m, which is more than any window, slab or cobble.
        const std::vector<glm::vec4> before = colours_of(world, camera, {40, 14});
        camera.eye += 0.7F * (camera.right() + camera.up);
        const std::vector<glm::vec4> after = colours_of(world, camera, {40, 14});
        for (std::size_t pixel = 0; pixel < before.size(); ++pixel) {
            ASSERT_GT(before[pixel].r, 0.2F);
            ASSERT_LT(glm::distance(before[pixel], after[pixel]), 0.05F) << phi << ", pixel " << pixel;
        }
    }
}

TEST_F(Look, AFaceOfAnyWidthHasWindowsAndNoneIsCutByACorner) {
    constexpr glm::ivec2 size{96, 48};
    Level level = open_level({300, 60}, 1.0F, "houses");
    const auto west_of = [](int width) { return 25 * (width - 4); };
    for (int width = 5; width < 14; ++width) {
        WallPainter(level).box({west_of(width), 40}, {west_of(width) + width, 50}, wall_steps(14) + width);
    }
    WorldRenderer world(level, timer);
    for (int width = 5; width < 14; ++width) {
        // The face's upper storeys exactly fill the picture.
        const float half = 0.5F * static_cast<float>(width);
        Camera camera = Camera::orbiting({static_cast<float>(west_of(width)) + half, 40, 8}, 0.5F * pi,
                                         -0.5F * pi, 30.0F);
        camera.field_of_view = 2.0F * std::atan(0.5F * half / 30.0F);
        const std::vector<glm::vec4> colours = colours_of(world, camera, size);
        const auto is_glass = [](glm::vec4 colour) {
            return colour.a > 0.0F || (colour.r < 0.2F && colour.b > 1.3F * colour.r);
        };
        EXPECT_GT(std::ranges::count_if(colours, is_glass), 50) << width;
        for (std::size_t row = 0; row < colours.size(); row += size.x) {
            ASSERT_FALSE(is_glass(colours[row + 1]) || is_glass(colours[row + size.x - 2])) << width;
        }
    }
}

TEST_F(Look, ASignShowsItsWordTheRightWayRound) {
    constexpr glm::ivec2 size{2000, 12};  // 5 cm a pixel, over the fascias
    WorldRenderer world(high_street(), timer);
    const auto fascias_with = [&](const char* name) {
        world.set_decor({.shop_names = {name}, .font = shop_signs().font});
        return colours_of(world, facing({60, 40, 2.72F}, 0.6F), size);
    };
    const std::vector<glm::vec4> blank = fascias_with(" ");
    // For each run of columns that has ink, the inked pixels of its lower and its upper half.
    const auto letters_of = [&](const char* name) {
        const std::vector<glm::vec4> colours = fascias_with(name);
        std::vector<glm::ivec2> letters;
        bool was_inked = false;
        for (int x = 0; x < size.x; ++x) {
            glm::ivec2 ink(0);
            for (int y = 0; y < size.y; ++y) {
                ink[2 * y / size.y] +=
                    glm::distance(colours[y * size.x + x], blank[y * size.x + x]) > 0.3F ? 1 : 0;
            }
            if (ink != glm::ivec2(0)) {
                (was_inked ? letters.back() : letters.emplace_back(0)) += ink;
            }
            was_inked = ink != glm::ivec2(0);
        }
        return letters;
    };
    // An L is heavy below, and a T above, as is a Cyrillic Ghe.
    for (const char* name : {"L L T", "L L Г"}) {
        const std::vector<glm::ivec2> letters = letters_of(name);
        ASSERT_GE(letters.size(), 6U) << name;
        ASSERT_EQ(letters.size() % 3, 0U) << name;
        for (std::size_t index = 0; index < letters.size(); ++index) {
            EXPECT_EQ(letters[index].y > letters[index].x, index % 3 == 2) << name << ", letter " << index;
        }
    }
    EXPECT_FALSE(letters_of(std::string(300, 'W').c_str()).empty()) << "a long name is narrowed";
    EXPECT_FALSE(letters_of("\xFF\xC3").empty()) << "and broken text is still text";
}

TEST_F(Look, AFileThatIsNoFontIsRefusedByName) {
    const test::ScratchFolder folder;
    WorldRenderer world(high_street(), timer);
    const std::string font = read_file(asset_folder() / "fonts/Inter-Black.otf", mebibyte);
    for (const std::string& bytes : {std::string(), std::string("this is a text, and not a font"),
                                     font.substr(0, 1000), font.substr(0, font.size() / 2)}) {
        EXPECT_THAT([&] { world.set_decor({.shop_names = {"A"}, .font = folder.write("a.otf", bytes)}); },
                    test::is_refused_with("a.otf"));
    }
}

TEST_F(Look, AStainLiesWhereItIsPutWithItsTrailBehindIt) {
    constexpr int side = 96;  // pixels, for 24 m
    WorldRenderer world(open_level({200, 200}, 1.0F, "square"), timer);
    Random random(5);
    for (int trial = 0; trial < 8; ++trial) {
        const Stain stain{trial % 2 == 0 ? Stain::Kind::scorch : Stain::Kind::blood,
                          {random.between(20, 180), random.between(20, 180)},
                          2.25F,
                          random.between(-7, 7),
                          10.0F};
        const Camera camera = facing({stain.position, 0}, 24.0F);
        world.set_decor({});
        const std::vector<glm::vec4> clean = colours_of(world, camera, glm::ivec2(side));
        world.set_decor({.stains = {stain}});
        const std::vector<glm::vec4> stained = colours_of(world, camera, glm::ivec2(side));
        const glm::vec2 way = direction_of_radians(stain.heading);
        int in_blot = 0;
        int in_trail = 0;
        for (int pixel = 0; pixel < side * side; ++pixel) {
            if (glm::distance(clean[pixel], stained[pixel]) > 0.05F) {
                const glm::vec2 at = (glm::vec2(pixel % side, pixel / side) + 0.5F) / 4.0F - 12.0F;
                ASSERT_LT((Segment{glm::vec2(0.0F), -stain.trail * way}.distance_to(at)), 2.5F) << trial;
                in_blot += glm::length(at) < 1.0F ? 1 : 0;
                in_trail += glm::dot(at, way) < -3.0F ? 1 : 0;
            }
        }
        EXPECT_GT(in_blot, 35) << trial;
        EXPECT_GT(in_trail, 12) << trial;
    }
}

TEST_F(Look, RuinBreaksWindowsButFewWhereItIsTidy) {
    WorldRenderer world(high_street(), timer);
    const auto holes_with = [&](const Decor& decor) {
        world.set_decor(decor);
        return std::ranges::count_if(colours_of(world, facing({60, 40, 5}, 10.0F), {1000, 100}),
                                     [](glm::vec4 colour) { return colour.b < 0.05F && colour.a == 0.0F; });
    };
    const auto ruined = holes_with({.ruin = 1.0F});
    EXPECT_GT(ruined, 1000);
    EXPECT_LT(holes_with({.ruin = 1.0F, .tidy = {{0, 0}, {120, 60}}}), ruined / 2);
    EXPECT_EQ(holes_with({}), 0);
}

TEST_F(Look, NothingGlowsWhereTheDecorSaysThatThereIsNoPower) {
    Level level = open_level({1100, 60}, 1.0F, "towers");
    for (int tower = 0; tower < 12; ++tower) {
        WallPainter(level).box({84 * tower + 20, 40}, {84 * tower + 60, 50}, wall_steps(40));
    }
    WorldRenderer world(level, timer);
    const Decor decor{.powered = Rectangle()};
    world.set_decor(decor);
    int dark = 0;
    for (int tower = 0; tower < 12; ++tower) {
        const glm::vec3 middle(84 * tower + 40, 40, 20);
        const bool glows = std::ranges::any_of(colours_of(world, facing(middle, 40.0F), {64, 64}),
                                               [](glm::vec4 colour) { return colour.a > 0.0F; });
        EXPECT_EQ(glows, decor.has_power(middle)) << tower;
        dark += glows ? 0 : 1;
    }
    EXPECT_THAT(dark, testing::AllOf(testing::Gt(0), testing::Lt(9)));
}

}  // namespace
}  // namespace shamble::render
