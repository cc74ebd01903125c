#include <algorithm>
#include <limits>

#include "core/error.hpp"
#include "core/random.hpp"
#include "render/world/clearance.hpp"
#include "tests/render/stage.hpp"

namespace shamble::test {
namespace {

int pixels_that_differ(const Image& one, const Image& other) {
    int count = 0;
    for (std::size_t index = 0; index < one.pixels.size(); ++index) {
        const glm::ivec3 gap = glm::abs(glm::ivec3(one.pixels[index]) - glm::ivec3(other.pixels[index]));
        count += gap.r + gap.g + gap.b > 6 ? 1 : 0;
    }
    return count;
}

/// A wall 4 m tall and 2 m thick that runs north, seen from the west.
class Barriers : public StageTest {
protected:
    Barriers() {
        terrain.apply({{50, 30}, {2, 40}, Cell::wall_of(16)});
        renderer.set_level(terrain);
        frame.channel = render::Channel::colour;
        frame.camera = render::Camera::orbiting({50.0F, 50.0F, 2.0F}, 1.1F, pi + 0.3F, 10.0F);
    }

    Terrain terrain = open_level(100);
};

TEST_F(Barriers, DamageGrowsWithItsShareOnItsOwnCellsAndIsForgottenWithIt) {
    const Image whole = shoot();
    int before = 0;
    for (const float share : {0.1F, 0.5F, 1.0F}) {
        const render::Damage damage{{{50.0F, 49.0F}, {52.0F, 52.0F}}, share};
        frame.damage = {&damage, 1};
        const int marked = pixels_that_differ(shoot(), whole);
        EXPECT_GT(marked, before) << share;
        before = marked;
        for (const glm::vec3 point : {glm::vec3(50, 48.5F, 2), {50, 52.5F, 2}, {49.5F, 50.5F, 0}}) {
            const glm::ivec2 pixel = pixel_of(frame.camera, point, size);
            EXPECT_EQ(pixel_at(point), whole.at(pixel.x, pixel.y));
        }
    }
    EXPECT_GT(before, 1000);
    render::Damage elsewhere{{{-1e30F, 0.0F}, {3.0F, 1e30F}}, 7.0F};
    frame.damage = {&elsewhere, 1};
    EXPECT_EQ(shoot().pixels, whole.pixels);
    elsewhere.share = std::numeric_limits<float>::quiet_NaN();
    EXPECT_THROW(shoot(), InputError);
}

TEST_F(Barriers, DamageShowsOnADoorButNotOnAZombie) {
    const render::Damage damage{{{44.0F, 47.0F}, {49.0F, 53.0F}}, 1.0F};
    const std::vector<Extra> zombie{{.position = {47.0F, 50.0F}}};
    const Image unharmed = shoot(zombie);
    frame.damage = {&damage, 1};
    EXPECT_EQ(shoot(zombie).pixels, unharmed.pixels);
    const render::Actor door{.position = {47.0F, 50.0F, 0.0F}};
    frame.actors = {&door, 1};
    const Image cracked = shoot();
    frame.damage = {};
    EXPECT_GT(pixels_that_differ(shoot(), cracked), 300);
}

TEST_F(Barriers, BreachesHaveTheShapeThatTheLevelWouldHave) {
    Random random(3);
    frame.channel = render::Channel::depth;
    frame.camera = render::Camera::orbiting({51.0F, 50.0F, 2.0F}, 0.9F, pi + 0.6F, 14.0F);
    terrain.cell_size = 1.6F;  // too coarse for steps to be drawn as slants
    frame.camera.eye += glm::vec3(0.6F * 51.0F, 0.6F * 50.0F, 0.0F);
    renderer.set_level(terrain);
    for (int round = 0; round < 4; ++round) {
        const Image before = shoot();
        for (int blow = 0; blow < 4; ++blow) {
            const glm::ivec2 cell(50 + random.below(2), 47 + random.below(6));
            const auto top = static_cast<std::uint8_t>(terrain.at(cell).top() * random.below(2) / 2);
            const CellChange change{cell, {1, 1}, {.floor = top}};
            terrain.apply(change);
            renderer.change_cells({&change, 1});
        }
        const Image cut = shoot();
        EXPECT_GT(pixels_that_differ(cut, before), 20) << round;
        renderer.set_level(terrain);
        EXPECT_LT(pixels_that_differ(shoot(), cut), 5) << round;
    }
}

TEST_F(Barriers, TheMoonShinesThroughABreach) {
    frame.channel = render::Channel::lit;
    frame.camera = render::Camera::orbiting({52.0F, 50.0F, 0.0F}, 0.0F, 0.0F, 20.0F);
    frame.atmosphere.to_moon = glm::normalize(glm::vec3(-1.0F, 0.0F, 1.0F));
    frame.atmosphere.moonlight = glm::vec3(2.0F);
    frame.atmosphere.sky_light = frame.atmosphere.ground_light = glm::vec3(0.0F);
    frame.atmosphere.fog_density = 0.0F;
    shoot();
    EXPECT_EQ(brightness_at({54.0F, 50.5F, 0.0F}), 0);
    const CellChange breach{{50, 49}, {2, 3}, {}};
    renderer.change_cells({&breach, 1});
    shoot();
    EXPECT_GT(brightness_at({54.0F, 50.5F, 0.0F}), 100);
    EXPECT_EQ(brightness_at({54.0F, 47.5F, 0.0F}), 0);
}

TEST_F(Barriers, ATopThatIsWalkedOnIsPavedAndARoofIsNot) {
    frame.camera = render::Camera::orbiting({50.0F, 50.0F, 4.0F}, 0.0F, 0.0F, 6.0F);
    const auto shoot_block = [this](Cell cell) {
        terrain.apply({{30, 30}, {40, 40}, cell});
        renderer.set_level(terrain);
        return shoot();
    };
    Cell wall = Cell::wall_of(16);
    const Image roof = shoot_block(wall);
    const Image platform = shoot_block({.floor = 16});
    EXPECT_GT(pixels_that_differ(platform, roof), size.x * size.y / 2);
    wall.climbable = true;
    EXPECT_EQ(shoot_block(wall).pixels, platform.pixels);
    terrain.ground = {{GroundPatch::Kind::grass, {{30.0F, 30.0F}, {70.0F, 70.0F}}}};
    shoot_block({.floor = 16});
    EXPECT_GT(pixel_at({50, 50, 4}).g, pixel_at({50, 50, 4}).b + 12) << "a lawn";
}

TEST(LocalClearance, ItIsThatOfTheWholeLevelRoundTheChangeAndNoLargerOnALargerLevel) {
    Random random(9);
    for (const float cell_size : {0.3F, 1.0F, 2.0F}) {
        Terrain terrain = open_level(300);
        terrain.cell_size = cell_size;
        for (int block = 0; block < 25; ++block) {
            const glm::ivec2 plot = 60 * glm::ivec2(block % 5, block / 5);
            terrain.apply({plot + glm::ivec2(5 + random.below(15), 5 + random.below(15)),
                           {6 + random.below(30), 6 + random.below(30)},
                           Cell::wall_of(16)});
        }
        const render::Clearance whole = render::clearance_of(terrain, render::Outlines(terrain));
        for (const float share : {0.0F, 0.4F, 0.63F, 0.99F}) {
            const glm::vec2 low = share * terrain.size();
            const render::Clearance part = render::clearance_round(terrain, {low, low + cell_size});
            EXPECT_LT(static_cast<float>(part.size.x) * part.texel_size, 40.0F);
            for (int probe = 0; probe < 200; ++probe) {
                const glm::vec2 point =
                    glm::clamp(low + glm::vec2(random.between(-14, 14), random.between(-14, 14)),
                               glm::vec2(0.0F), terrain.size() - 0.01F);
                ASSERT_NEAR(part.metres_at(point), whole.metres_at(point), 0.13F)
                    << cell_size << ' ' << share;
            }
        }
    }
}

}  // namespace
}  // namespace shamble::test
