// What the renderer leaves undone: that it changes no pixel, and that no view asks for work without bound.
#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/random.hpp"
#include "gpu/work_counters.hpp"
#include "shaders/shared/work.h"
#include "tests/render/stage.hpp"

namespace shamble::test {
namespace {

class DrawingWork : public StageTest {
protected:
    DrawingWork() {
        frame.channel = render::Channel::colour;
        frame.counts_seen = true;
        size = {192, 108};
    }

    std::vector<std::uint64_t> work_of(const std::vector<Extra>& extras) {
        shoot(extras);  // Only programs that exist can count.
        const gpu::WorkCounters counters(glsl::work_binding, glsl::work_kinds);
        shoot(extras);
        return counters.read();
    }

    /// Row by row, as the simulation keeps them.
    static std::vector<Extra> block_of(glm::ivec2 count, glm::vec2 corner, float spacing,
                                       std::uint64_t seed) {
        Random random(seed);
        std::vector<Extra> extras;
        for (int index = 0; index < count.x * count.y; ++index) {
            const glm::vec2 jitter{random.between(0.0F, 0.3F), random.between(0.0F, 0.3F)};
            extras.push_back(
                {.position = corner + spacing * (glm::vec2(index % count.x, index / count.x) + jitter),
                 .heading = random.between(0.0F, 6.0F)});
        }
        return extras;
    }
};

TEST_F(DrawingWork, WhatWallsAndTheCrowdHideIsDroppedAndNoPixelChangesFromAnyCamera) {
    Random random(4);
    Level level = open_level(200);
    for (int building = 0; building < 25; ++building) {
        const glm::ivec2 corner{random.below(185), random.below(185)};
        add_wall(level, {corner, corner + 14}, random.between(1.0F, 20.0F));
    }
    renderer.set_level(level);
    const std::vector<Extra> extras = block_of({100, 100}, glm::vec2(10.0F), 1.8F, 1);
    frame.channel = render::Channel::lit;
    std::uint32_t listed_with_all = 0;
    std::uint32_t listed = 0;
    for (int camera = 0; camera < 6; ++camera) {
        const glm::vec3 target{random.between(60, 140), random.between(60, 140), 2.3F};
        const float phi = random.between(1.1F, 1.57F);
        frame.camera = render::Camera::orbiting(target, phi, random.between(0.0F, 6.0F), 8.0F);
        frame.quality.crowd.occlusion_culling = false;
        const Image with_all = shoot(extras);
        listed_with_all += renderer.sightings().listed;
        frame.quality.crowd.occlusion_culling = true;
        EXPECT_TRUE(shoot(extras).pixels == with_all.pixels) << camera;
        listed += renderer.sightings().listed;
    }
    EXPECT_LT(listed, listed_with_all * 2 / 3);
}

TEST_F(DrawingWork, ACrowdHidesItsOwnFarRanks) {
    renderer.set_level(open_level(200));
    frame.camera = {.eye = {0.0F, 100.0F, 1.5F}};
    frame.quality.crowd.speck_pixels = 0.0F;
    shoot(block_of({140, 60}, {15.0F, 64.0F}, 1.2F, 2));
    EXPECT_GT(renderer.counts().splat, 6000U);
    EXPECT_LT(renderer.sightings().listed, renderer.counts().splat / 5);
}

TEST_F(DrawingWork, RunsOutOfViewAreNotLookedIntoEvenWhereTheyWrapRoundARow) {
    frame.camera = render::Camera::orbiting({250.0F, 250.0F, 0.0F}, 0.0F, 0.0F, 20.0F);
    const std::vector<Extra> extras = block_of({250, 250}, glm::vec2(0.0F), 2.0F, 3);
    EXPECT_LT(work_of(extras)[glsl::work_cull_tests], extras.size() / 40);
    // The picture shows 37 by 21 m.
    const render::DrawnCounts drawn = renderer.counts();
    EXPECT_NEAR(drawn.quad + drawn.splat, 39.0 * 23.0 / 4.0, 30.0);
}

TEST_F(DrawingWork, SeenCountsThoseWhoOwnAPixelInEveryTier) {
    frame.camera = {.eye = {10.0F, 0.0F, 1.0F}};
    const render::Actor prop{.position = {22.0F, -6.0F, 0.0F}};
    frame.actors = {&prop, 1};
    for (const auto tier : {render::CrowdDraw::mesh, render::CrowdDraw::quad, render::CrowdDraw::splat}) {
        frame.quality.crowd.draw = tier;
        // The second is behind the first, and the last behind the camera.
        shoot({{.position = {16.0F, 0.0F}},
               {.position = {30.0F, 0.0F}},
               {.position = {30.0F, 6.0F}},
               {.position = {1.0F, 0.0F}}});
        EXPECT_EQ(renderer.sightings().seen, 2U) << static_cast<int>(tier);
        EXPECT_EQ(renderer.sightings().listed, 4U);
        EXPECT_LT(renderer.sightings().pixels, static_cast<std::uint32_t>(opaque_pixels(picture)));
    }
}

TEST_F(DrawingWork, AHeapOnOnePointBeforeTheEyeTakesBoundedWorkHoweverItIsDrawn) {
    size = {64, 36};
    frame.camera = {.eye = {0.0F, 0.0F, 1.0F}};
    const std::vector<Extra> heap(30'000, {.position = {1.3F, 0.0F}});
    for (const auto tier : {render::CrowdDraw::automatic, render::CrowdDraw::mesh, render::CrowdDraw::quad,
                            render::CrowdDraw::splat}) {
        frame.quality.crowd.draw = tier;
        const std::uint64_t fetches = work_of(heap)[glsl::work_atlas_fetches];
        // Each of them covers half of the picture, which would be 15,000 fetches a pixel.
        EXPECT_LT(fetches, picture.pixels.size() * 1000) << static_cast<int>(tier);
        EXPECT_LE(renderer.counts().mesh, 16'384U);
        EXPECT_GT(opaque_pixels(picture), 600);
    }
}

TEST_F(DrawingWork, OneBesideTheEyeDoesNotTakeTheMeshOfOneBeforeIt) {
    frame.channel = render::Channel::tier;
    frame.quality.crowd = {.mesh_pixels = 20.0F, .triangle_budget = 12};
    frame.camera = {.eye = {0.0F, 0.0F, 1.0F}};
    shoot({{.position = {0.0F, 1.1F}}, {.position = {4.0F, 0.0F}}, {.position = {0.05F, -1.1F}}});
    EXPECT_EQ(side_shown(pixel_at({4.0F, 0.0F, 1.0F})), 0) << "meshes are red";
}

TEST_F(DrawingWork, SpecksCoverAsMuchAsMeshesFromAnySlantWithOneSetUpAPixel) {
    const std::vector<Extra> extras = block_of({80, 80}, glm::vec2(1000.0F), 4.0F, 5);
    for (const float phi : {0.3F, 0.8F, 1.2F}) {
        frame.camera = render::Camera::orbiting({1160.0F, 1160.0F, 0.0F}, phi, 0.7F, 420.0F);
        frame.quality.crowd.draw = render::CrowdDraw::mesh;
        const int of_meshes = opaque_pixels(shoot(extras));
        frame.quality.crowd.draw = render::CrowdDraw::automatic;
        const std::uint64_t set_ups = work_of(extras)[glsl::work_splat_setups];
        EXPECT_NEAR(opaque_pixels(picture), of_meshes, 0.15 * of_meshes) << phi;
        EXPECT_EQ(set_ups, static_cast<std::uint64_t>(opaque_pixels(picture)));
    }
}

TEST_F(DrawingWork, APictureTooLargeForTheDevicesBuffersIsRefused) {
    const auto side =
        static_cast<int>(std::sqrt(static_cast<double>(gpu::device().largest_storage_block) / 8.0));
    EXPECT_THROW(renderer.draw(frame, glm::ivec2(side + 1)), DeviceError);
    EXPECT_GT(opaque_pixels(shoot({{.position = {5.0F, 0.0F}}})), 100) << "it still draws";
}

}  // namespace
}  // namespace shamble::test
