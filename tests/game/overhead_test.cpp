#include <gtest/gtest.h>

#include "game/view/camera_rig.hpp"
#include "game/view/defence_actors.hpp"
#include "game/view/feedback.hpp"
#include "game/view/overhead_camera.hpp"
#include "tests/game/fake_crowd.hpp"

namespace shamble::test {
namespace {

TEST(ViewFromAbove, APickIsTheFirstGroundOrWallTopOnItsRayEvenFromOutsideTheLevel) {
    Level level = open_yard();
    Random random(1);
    for (int wall = 0; wall < 40; ++wall) {
        const glm::ivec2 first{random.between(0.0F, 90.0F), random.between(0.0F, 90.0F)};
        build_wall(level, first, first + 6);
    }
    const rules::Collider collider(level);
    int on_walls = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const glm::vec3 eye{random.between(-60.0F, 160.0F), random.between(-60.0F, 160.0F),
                            random.between(20.0F, 90.0F)};
        const glm::vec3 target{random.between(1.0F, 99.0F), random.between(1.0F, 99.0F), 0.0F};
        const render::Camera camera = view::looking_at(eye, target + glm::vec3(3.0F, -2.0F, 0.0F));
        const glm::vec4 clip = camera.clip_from_relative(1.0F) * glm::vec4(target - eye, 1.0F);

        const auto is_in_wall = [&](glm::vec3 point) {
            const glm::ivec2 cell = level.cell_at(point);
            return level.contains(cell) &&
                   point.z < wall_height_step * static_cast<float>(collider.terrain().at(cell).wall);
        };
        glm::vec3 met = eye;
        for (int height = 10'100; height >= 0 && !is_in_wall(met);
             --height) {  // millimetres; the walls are 10 m high
            met = glm::mix(target, eye, 0.001F * static_cast<float>(height) / eye.z);
        }
        on_walls += is_in_wall(met) && glm::distance(met, target) > 2.0F ? 1 : 0;
        const glm::vec2 picked = view::ground_at(collider, camera, 0.5F * glm::vec2(clip) / clip.w);
        const glm::vec2 corner = level.cell_at(picked);
        const Rectangle cell{corner, corner + 1.0F};
        ASSERT_LT(glm::distance(cell.nearest_to(met), glm::vec2(met)), 0.03F) << trial;
    }
    EXPECT_GT(on_walls, 20);
}

TEST(ViewFromAbove, ItGlidesUpStaysOverTheLevelAndComesBackToTheSameEye) {
    const rules::Collider collider(open_yard());
    const render::Camera own = view::looking_at({50, 50, 2}, {50, 60, 2});
    view::OverheadCamera overhead;
    overhead.rise({50, 50}, 0.45F * pi);
    render::Camera camera = own;
    const auto glide = [&] {
        for (int frame = 0; frame < 60; ++frame) {
            const render::Camera next = overhead.above(own, collider.terrain(), 1.0F / 60.0F);
            EXPECT_LT(glm::distance(next.eye, camera.eye), 8.0F);
            camera = next;
        }
    };
    glide();
    EXPECT_GT(camera.eye.z, 50.0F);
    EXPECT_LT(glm::distance(view::ground_at(collider, camera, {}), glm::vec2(50, 50)), 0.1F);
    overhead.steer({.pan = {100.0F, 0.0F}}, collider.level());
    camera = overhead.above(own, collider.terrain(), 0.0F);
    EXPECT_LT(glm::distance(view::ground_at(collider, camera, {}), glm::vec2(100, 50)), 0.1F)
        << "right is east";
    overhead.drop();
    glide();
    EXPECT_EQ(camera.eye, own.eye);
}

TEST(DefenceActors, AGatesPanelsFillItsWidthAndSinkAsItOpens) {
    rules::World world(open_yard(), 1, rules::Difficulty::normal);
    const rules::Entity gate =
        world.entities.create(rules::Place{{13.5F, 20.5F, 0.0F}},
                              rules::Defence{.tool = rules::Tool::gate, .area = {{10, 20}, {17, 21}}});
    const auto panels = [&] {
        std::vector<render::Actor> actors;
        std::vector<render::Light> lights;
        view::add_defences(world, 1.0F, {{"gate", 0}}, actors, lights);
        Box box;
        for (const render::Actor& actor : actors) {
            box.include(actor.position);
        }
        EXPECT_EQ(actors.size(), 4);
        return box;
    };
    EXPECT_NEAR(panels().low.x, 11.0F, 0.01F) << "a panel is 2 m wide";
    EXPECT_NEAR(panels().high.x, 16.0F, 0.01F);
    EXPECT_EQ(panels().low.z, 0.0F);
    world.entities.get<rules::Defence>(gate).swing = 1.0F;
    EXPECT_LT(panels().high.z, -3.5F);
}

TEST(Feedback, OfTwoHundredTurretsShotsOnlyTheNearestFewAreNoticedAndNothingElseIsLost) {
    std::vector<rules::GameEvent> events{{.kind = rules::EventKind::explosion, .position = {900, 0, 0}}};
    for (int turret = 200; turret > 0; --turret) {
        events.push_back({.kind = rules::EventKind::turret_shot, .position = {turret, 0, 0}});
    }
    const std::vector<const rules::GameEvent*> noticed = view::noticed_events(events, {});
    EXPECT_LT(noticed.size(), 20);
    EXPECT_EQ(noticed.front(), &events.back());
    EXPECT_EQ(noticed.back(), &events.front());
}

}  // namespace
}  // namespace shamble::test
