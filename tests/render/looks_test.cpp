// The shipped crowd, as the eye takes it in: by the mean colours of eight bands from head to foot.
#include <algorithm>

#include "content/character_file.hpp"
#include "core/file.hpp"
#include "core/system.hpp"
#include "gpu/device.hpp"
#include "render/zombie_cast.hpp"
#include "tests/render/stage.hpp"

namespace shamble::test {
namespace {

constexpr std::uint32_t civilian_kind = 3;
constexpr int in_a_row = 30;

/// sRGB from 0 to 255.
using Glance = std::array<glm::vec3, 8>;
constexpr int trunk = 2;

/// The root of the mean square.
float difference(const Glance& one, const Glance& other) {
    float squares = 0.0F;
    for (std::size_t band = 0; band < one.size(); ++band) {
        squares += glm::dot(one[band] - other[band], one[band] - other[band]);
    }
    return std::sqrt(squares / static_cast<float>(one.size()));
}

/// The root of the mean square distance of the trunks from their mean.
float spread_of(const std::vector<Glance>& glances) {
    glm::vec3 sum(0.0F);
    float squares = 0.0F;
    for (const Glance& glance : glances) {
        sum += glance[trunk];
        squares += glm::dot(glance[trunk], glance[trunk]);
    }
    const auto count = static_cast<float>(glances.size());
    return std::sqrt(squares / count - glm::dot(sum, sum) / (count * count));
}

class Looks : public StageTest {
protected:
    Looks() {
        std::vector<Character> cast;
        render::Wardrobe wardrobe = render::load_shipped_horde(cast);
        render::load_shipped_kind(civilian_kind, "civilian", cast, wardrobe);
        renderer = {cast, wardrobe, timer};
        frame.channel = render::Channel::colour;
    }

    /// Of a row of them who stand with their backs to the camera, or face it, in squares of so many pixels.
    std::vector<Glance> glances_at(std::uint32_t kind, render::CrowdDraw tier, int pixels,
                                   float heading = 0.0F) {
        constexpr float square = 2.2F;  // metres
        constexpr float distance = 300.0F;
        std::vector<Extra> row;
        row.reserve(in_a_row);
        for (int id = 0; id < in_a_row; ++id) {
            row.push_back({.position = {50.0F, square * (static_cast<float>(id) + 0.5F)},
                           .heading = heading,
                           .kind = kind});
        }
        size = {in_a_row * pixels, pixels};
        frame.camera = render::Camera::orbiting({50.0F, 0.5F * square * in_a_row, 0.5F * square}, 0.5F * pi,
                                                0.0F, distance);
        frame.camera.field_of_view = 2.0F * std::atan(0.5F * square / distance);
        frame.quality.crowd.draw = tier;
        shoot(row);
        std::vector<Glance> glances;
        glances.reserve(in_a_row);
        for (int id = 0; id < in_a_row; ++id) {
            glances.push_back(glance_at(id * pixels));
        }
        return glances;
    }

private:
    Glance glance_at(int left) const {
        std::array<glm::vec4, Glance().size()> sums{};
        int top = -1;
        for (int y = 0; y < size.y; ++y) {
            for (int x = left; x < left + size.y; ++x) {
                if (picture.at(x, y).a == 255) {
                    top = top < 0 ? y : top;
                    sums[sums.size() * (y - top) / (size.y - top)] +=
                        glm::vec4(glm::vec3(picture.at(x, y)), 1.0F);
                }
            }
        }
        Glance glance{};
        std::ranges::transform(sums, glance.begin(),
                               [](glm::vec4 sum) { return glm::vec3(sum) / std::max(sum.w, 1.0F); });
        return glance;
    }
};

TEST_F(Looks, NoTwoOfThirtyNearWalkersAreAlikeAndEveryTierShowsEachAsItself) {
    const std::vector<Glance> meshes = glances_at(glsl::kind_walker, render::CrowdDraw::mesh, 96);
    for (int one = 0; one < in_a_row; ++one) {
        for (int other = 0; other < one; ++other) {
            EXPECT_GT(difference(meshes[one], meshes[other]), 10.0F) << one << " and " << other;
        }
    }
    for (const auto tier : {render::CrowdDraw::quad, render::CrowdDraw::splat}) {
        const std::vector<Glance> impostors = glances_at(glsl::kind_walker, tier, 96);
        float from_itself = 0.0F;
        float from_the_next = 0.0F;
        for (int id = 0; id < in_a_row; ++id) {
            from_itself += difference(impostors[id], meshes[id]);
            from_the_next += difference(impostors[id], meshes[(id + 1) % in_a_row]);
        }
        EXPECT_LT(from_itself, 0.25F * from_the_next) << "in tier " << static_cast<int>(tier);
    }
}

TEST_F(Looks, OneWhoTurnsKeepsTheirClothes) {
    const std::vector<Glance> living = glances_at(civilian_kind, render::CrowdDraw::mesh, 96, pi);
    const std::vector<Glance> dead = glances_at(glsl::kind_runner, render::CrowdDraw::mesh, 96, pi);
    // Grime draws all colours together, so it is the way from one's colour to another's that stays.
    int pairs = 0;
    int kept = 0;
    for (int one = 0; one < in_a_row; ++one) {
        for (int other = 0; other < one; ++other) {
            const glm::vec3 before = living[one][trunk] - living[other][trunk];
            if (glm::length(before) > 60.0F) {
                ++pairs;
                kept += glm::dot(glm::normalize(before),
                                 glm::normalize(dead[one][trunk] - dead[other][trunk])) > 0.8F
                            ? 1
                            : 0;
            }
        }
    }
    EXPECT_GT(pairs, 200);
    EXPECT_GT(kept, 9 * pairs / 10) << "by chance it would be under half";
}

TEST_F(Looks, FromAfarTheDeadAreOneMassAndTheLivingStandOut) {
    const std::vector<Glance> near = glances_at(glsl::kind_walker, render::CrowdDraw::splat, 96, pi);
    const std::vector<Glance> far = glances_at(glsl::kind_walker, render::CrowdDraw::splat, 16, pi);
    EXPECT_LT(spread_of(far), 0.5F * spread_of(near));
    const std::vector<Glance> living = glances_at(civilian_kind, render::CrowdDraw::splat, 16, pi);
    const auto brightness = [](const std::vector<Glance>& glances) {
        float sum = 0.0F;
        for (const Glance& glance : glances) {
            sum += glm::length(glance[trunk]);
        }
        return sum;
    };
    EXPECT_GT(brightness(living), 1.3F * brightness(far));
}

TEST_F(Looks, TheWholeCastFitsIn300MiB) {
    std::vector<Character> cast;
    for (const auto& file : std::filesystem::directory_iterator(asset_folder() / "characters")) {
        cast.push_back(load_character(file.path()));
    }
    EXPECT_GE(cast.size(), 27U);
    const auto bytes_with = [this](std::span<const Character> characters) {
        const std::size_t before = gpu::allocated_bytes();
        const render::Renderer with_them(characters, {}, timer);
        return gpu::allocated_bytes() - before;
    };
    EXPECT_LE(bytes_with(cast) - bytes_with({}), 300 * mebibyte);
}

}  // namespace
}  // namespace shamble::test
