#include <gmock/gmock.h>

#include "render/resolve.hpp"
#include "render/view.hpp"
#include "render/world/world_renderer.hpp"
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
        const GBuffer g_buffer(size);
        g_buffer.begin();
        world.draw_walls(view);
        resolve_.run(g_buffer, true);
        world.dress(g_buffer, {});
        std::vector<glm::vec4> colours;
        for (const glm::uvec2 bits : g_buffer.surfaces.read<glm::uvec2>()) {
            colours.push_back(glm::unpackUnorm4x8(bits.x));
        }
        return colours;
    }

    gpu::PassTimer timer{false};

private:
    Resolve resolve_;
    gpu::Buffer<glsl::View> view_buffer_{"view", 1};
};

TEST_F(Look, FromTheAirNothingShimmersAsTheCameraCreeps) {
    Level level = open_level({400, 400}, 1.0F, "flats");
    level.ground = {{GroundPatch::Kind::cobbles, {{0, 0}, {400, 190}}},
                    {GroundPatch::Kind::slabs, {{0, 190}, {400, 400}}}};
    WallPainter(level).box({20, 300}, {380, 340}, 255);
    WorldRenderer world(level, timer);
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

}  // namespace
}  // namespace shamble::render
