// Doors, exits and goals, over many random cases at once: each has a sealed room of its own.
#include "core/random.hpp"
#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

constexpr glm::vec2 room_size{12.0F, 8.0F};
constexpr int rooms_a_side = 7;

class Rooms : public CrowdTest {
protected:
    /// Calls `furnish` with the south-west corner of each, whose first metre along both axes is wall.
    static Trial rooms(float cell_size, const std::function<void(Trial&, glm::vec2)>& furnish) {
        Trial trial{field(room_size * float{rooms_a_side}, cell_size)};
        for (int room = 0; room < rooms_a_side * rooms_a_side; ++room) {
            const glm::vec2 corner = room_size * glm::vec2(room % rooms_a_side, room / rooms_a_side);
            add_wall(trial.level, corner, corner + glm::vec2(room_size.x, 1.0F));
            add_wall(trial.level, corner, corner + glm::vec2(1.0F, room_size.y));
            furnish(trial, corner);
        }
        return trial;
    }

    float whole_cells(float least, float most, float cell_size) {
        return cell_size * std::ceil(random.between(least, most) / cell_size - 0.01F);
    }
    glm::vec2 between(glm::vec2 low, glm::vec2 high) {
        return {random.between(low.x, high.x), random.between(low.y, high.y)};
    }

    Random random{11};
};

TEST_F(Rooms, EmptyThroughAnyDoorThatABodyFits) {
    for (const auto& [size, preset] : {std::pair(0.1F, "zombie"), std::pair(0.2F, "zombie"),
                                       std::pair(0.25F, "zombie"), std::pair(0.1F, "pedestrian")}) {
        const float cell_size = size;
        Trial trial = rooms(cell_size, [&](Trial& with, glm::vec2 corner) {
            const glm::vec2 door = corner + glm::vec2(8.0F, whole_cells(1.0F, 6.5F, cell_size));
            const glm::vec2 gap(whole_cells(0.1F, 1.5F, cell_size), whole_cells(0.5F, 0.8F, cell_size));
            add_wall(with.level, {door.x, corner.y}, {door.x + gap.x, corner.y + room_size.y});
            clear_wall(with.level, door, door + gap);
            with.definition.goals.push_back(corner + between({11.0F, 2.0F}, {11.0F, 7.0F}));
            add_block(with.agents, {corner + glm::vec2(4.0F, 1.5F), corner + glm::vec2(7.5F, 7.5F)}, {4, 6});
        });
        trial.definition.tuning = sim::preset(preset);
        trial.definition.exit_radius = 0.5F;
        sim::Crowd crowd = start(trial);
        EXPECT_EQ(arrival_times(crowd, 90.0F).size(), trial.agents.size())
            << preset << " on cells of " << cell_size << " m";
    }
}

TEST_F(Rooms, AFewAtAGoalStandStillOrLeaveAtAnySpeed) {
    for (const char* const preset : {"zombie", "pedestrian"}) {
        for (const float exit_radius : {0.0F, 0.1F}) {
            Trial trial = rooms(1.0F, [&](Trial& with, glm::vec2 corner) {
                with.definition.goals.push_back(corner + between({5.0F, 4.0F}, {7.0F, 5.0F}));
                for (std::uint32_t left = 1 + random.below(5); left > 0; --left) {
                    with.agents.push_back({static_cast<std::uint32_t>(with.agents.size()),
                                           corner + between({1.5F, 1.5F}, {11.5F, 7.5F}),
                                           static_cast<sim::Kind>(random.below(2))});
                }
            });
            trial.definition.tuning = sim::preset(preset);
            trial.definition.tuning.kinds[1].speed = 6.0F;
            trial.definition.tuning.kinds[1].speed_spread = 5.0F;
            trial.definition.exit_radius = exit_radius;
            sim::Crowd crowd = start(trial);
            run(crowd, 1200);
            const Zombies before = crowd.snapshot();
            EXPECT_EQ(before.size(), exit_radius > 0.0F ? 0 : trial.agents.size()) << preset;
            run(crowd, 100);
            for (const sim::Zombie& zombie : exit_radius > 0.0F ? Zombies() : crowd.snapshot()) {
                ASSERT_LT(glm::distance(zombie.position, before[zombie.id].position), 0.03F)
                    << preset << " " << zombie.id;
            }
        }
    }
}

TEST_F(Rooms, NobodyLeavesByAnExitOrEscapesANarrowSlotThroughAWall) {
    constexpr float cell_size = 0.1F;
    Trial trial = rooms(cell_size, [&](Trial& with, glm::vec2 corner) {
        const glm::vec2 wall = corner + glm::vec2(8.0F, 0.0F);
        add_wall(with.level, wall, wall + glm::vec2(whole_cells(0.1F, 0.3F, cell_size), room_size.y));
        const float slot = whole_cells(0.1F, 0.4F, cell_size);
        add_wall(with.level, wall + glm::vec2(-2.0F, 2.0F), wall + glm::vec2(-slot, 5.0F));
        with.definition.goals.push_back(wall + between({0.6F, 2.0F}, {1.0F, 7.0F}));
        for (const glm::vec2 start :
             {between({-slot + 0.01F, 2.5F}, {-0.01F, 4.5F}), between({-0.5F, 6.0F}, {-0.01F, 7.5F})}) {
            with.agents.push_back({static_cast<std::uint32_t>(with.agents.size()), wall + start});
        }
    });
    trial.definition.exit_radius = 3.0F;
    sim::Crowd crowd = start(trial);
    run(crowd, 60);
    EXPECT_EQ(crowd.arrived(), 0U);
    for (const sim::Zombie& zombie : crowd.snapshot()) {
        ASSERT_LT(std::fmod(zombie.position.x, room_size.x), 8.0F) << zombie.id;
        const bool began_in_slot = zombie.id % 2 == 0;
        ASSERT_TRUE(began_in_slot || zombie.state != sim::State::dying) << zombie.id;
    }
}

}  // namespace
}  // namespace shamble::test
