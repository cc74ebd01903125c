#include <fmt/format.h>
#include <gtest/gtest.h>

#include "game/view/camera_rig.hpp"
#include "level/level_file.hpp"
#include "tests/game/fake_crowd.hpp"

namespace shamble::test {
namespace {

render::Camera settled_camera(const rules::Collider& collider, const view::CameraSubject& subject) {
    return view::CameraRig(view::CameraMode::third, {}).follow(subject, collider, 10.0F);
}

bool shows(const render::Camera& camera, const rules::Collider& collider, glm::vec3 point) {
    const glm::vec3 line = point - camera.eye;
    const glm::vec4 clip = camera.clip_from_relative(16.0F / 9.0F) * glm::vec4(line, 1.0F);
    return std::max(std::abs(clip.x), std::abs(clip.y)) < clip.w &&
           collider.wall_distance(camera.eye, line, 1.0F) >= 1.0F;
}

TEST(Cameras, InACrowdTheThirdPersonIsOverEveryHeadAtAnyGazeEvenAgainstAWall) {
    Level level = open_yard();
    build_wall(level, {0, 47}, {60, 48});
    const rules::Collider collider(level);
    Random random(1);
    for (int trial = 0; trial < 500; ++trial) {
        const glm::vec3 feet(50.0F, random.between(48.3F, 56.0F), 0.0F);
        const input::Gaze gaze{random.between(0.0F, 2.0F * pi), random.between(-1.3F, 1.3F)};
        const glm::vec3 eye = settled_camera(collider, {.feet = feet, .gaze = gaze, .crowding = 1.0F}).eye;
        ASSERT_GT(eye.z, 3.2F);
        ASSERT_TRUE(eye.y > 48.0F || eye.z > 10.0F);
    }
    const render::Camera open = settled_camera(collider, {.feet = {80, 50, 0}, .crowding = 1.0F});
    EXPECT_TRUE(shows(open, collider, {80, 50, 0.1F}));
    EXPECT_TRUE(shows(open, collider, {80, 99, 2.0F}));
}

TEST(Cameras, FromAWallTheThirdPersonShowsTheGroundAheadAndLookingDownItsFoot) {
    for (const int height : {4, 6, 9}) {
        const rules::Collider collider(decode_level(
            fmt::format(R"({{"format": "shamble-level", "version": 3, "size": [40, 100], "cell_size": 0.5,
                "walls": [{{"box": [[0, 20], [40, 24]], "height": {}, "walkable": true}},
                          {{"box": [[0, 23.5], [40, 24]], "height": {}}}]}})",
                        height, height + 1),
            "wall.json"));
        for (const float north : {20.5F, 23.2F}) {
            const glm::vec3 feet(20.0F, north, static_cast<float>(height));
            EXPECT_TRUE(shows(settled_camera(collider, {.feet = feet}), collider, {20, 56, 1})) << height;
            EXPECT_TRUE(shows(settled_camera(collider, {.feet = feet, .gaze = {.pitch = -0.9F}}), collider,
                              {20, 24.3F, 0.1F}))
                << height;
        }
    }
}

}  // namespace
}  // namespace shamble::test
