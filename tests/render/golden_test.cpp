// Whole pictures, against ones that were looked at and kept. After a change that is meant to alter them,
// run these with SHAMBLE_UPDATE_GOLDENS=1 and look at the new ones.
#include <cstdlib>

#include "content/level_file.hpp"
#include "core/random.hpp"
#include "render/scenery.hpp"
#include "render/zombie_cast.hpp"
#include "tests/render/stage.hpp"
#include "tests/support/files.hpp"

namespace shamble::test {
namespace {

/// Drivers filter and round differently, so pictures are compared by the means of squares of pixels.
constexpr int golden_square = 4;

glm::vec3 mean_of_square(const Image& image, glm::ivec2 corner) {
    glm::vec3 sum(0.0F);
    for (int index = 0; index < golden_square * golden_square; ++index) {
        sum += glm::vec3(image.at(corner.x + index % golden_square, corner.y + index / golden_square));
    }
    return sum / static_cast<float>(golden_square * golden_square);
}

/// The share of squares that differ visibly.
double share_changed(const Image& one, const Image& other) {
    int changed = 0;
    for (int y = 0; y < one.height; y += golden_square) {
        for (int x = 0; x < one.width; x += golden_square) {
            changed +=
                glm::distance(mean_of_square(one, {x, y}), mean_of_square(other, {x, y})) > 14.0F ? 1 : 0;
        }
    }
    return changed * golden_square * golden_square / static_cast<double>(one.pixels.size());
}

class Golden : public StageTest {
protected:
    void expect_like(const std::string& name) const {
        const std::filesystem::path file = source_file("tests/render/golden/" + name + ".png");
        if (std::getenv("SHAMBLE_UPDATE_GOLDENS") != nullptr) {
            save_png(file, picture);
        }
        const Image golden = load_image(file);
        ASSERT_EQ(glm::ivec2(golden.width, golden.height), size);
        EXPECT_LT(share_changed(picture, golden), 0.02) << name;
    }
};

TEST_F(Golden, TheTownSquareAtArmsLengthFromTheStreetAndFromARoof) {
    const Level town = load_level("town");
    std::vector<Character> cast;
    const render::Wardrobe wardrobe = render::load_shipped_zombies(cast);
    const render::Scenery scenery = render::scenery_of(town, render::load_prop_characters(town, cast));
    renderer = render::Renderer(cast, wardrobe, timer);
    renderer.set_level(town);
    renderer.set_scenery(scenery.props, scenery.lights);

    Random random(1);
    std::vector<Extra> horde;
    for (std::uint32_t index = 0; index < 400; ++index) {
        const glm::vec2 plot = glm::ivec2(index % 20 - 10, index / 20 + 4);
        // Compilers evaluate a call's arguments in different orders.
        const float north = random.between(0, 0.4F);
        const float east = random.between(0, 0.4F);
        horde.push_back({.position = town.player_start + plot + glm::vec2(east, north),
                         .heading = 1.5F * pi,
                         .kind = index % 23 % glsl::kind_count,
                         .pace = 1.0F});
    }
    frame = {.quality = {.crowd = {.mesh_pixels = 40.0F, .quad_pixels = 16.0F}, .shadow_pixels = 1024}};
    size = {256, 144};
    const glm::vec3 nearest(horde[10].position, 1.4F);
    for (const auto& [name, phi, distance] :
         {std::tuple("face", 1.5F, 1.3F), {"street", 1.4F, 6.0F}, {"roof", 1.0F, 30.0F}}) {
        frame.camera = render::Camera::orbiting(nearest, phi, -1.4F, distance);
        const Image with_horde = shoot(horde);
        expect_like(name);
        EXPECT_GT(share_changed(shoot(), with_horde), 0.02) << "the comparison would miss the whole horde";
    }
}

}  // namespace
}  // namespace shamble::test
