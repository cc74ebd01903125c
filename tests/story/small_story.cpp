#include "tests/story/small_story.hpp"

#include "game/rules/bot/bot.hpp"

namespace shamble::test {
namespace {

/// Adds an objective to be met in the room whose south-west corner is `corner`.
void add_random_goal(Story& story, glm::vec2 corner, const std::string& id, Random& random) {
    const glm::vec2 spot = corner + glm::vec2(random.between(2.0F, 7.5F), random.between(2.0F, 5.5F));
    Goal goal{.text = id, .task = static_cast<Goal::Task>(random.below(7)), .target = id, .checkpoint = true};
    if (goal.task == Goal::Task::talk) {
        story.people.push_back({.id = id, .position = spot, .deeds = {{Deed::Verb::follow, id}}});
    } else if (goal.task == Goal::Task::take) {
        story.supplies.push_back({id, {spot, 0.0F}, "gun", 20});
    } else if (goal.task == Goal::Task::use) {
        goal.target = known_items[random.below(known_items.size())];
        goal.on_start = {{Deed::Verb::give, goal.target, 2}, {Deed::Verb::give, "bat"}};
    } else if (goal.task == Goal::Task::kill || goal.task == Goal::Task::survive) {
        story.spawn_areas.push_back({id, {spot - 1.0F, spot + 1.0F}});
        story.waves.push_back({.id = id, .area = id, .count = 3});
        goal = {.text = id,
                .task = goal.task,
                .count = 3,
                .on_start = {{Deed::Verb::give, "bat"}, {Deed::Verb::send, id}}};
    } else {
        goal.task = Goal::Task::reach;
        story.triggers.push_back({id, {spot - 0.5F, spot + 0.5F}});
    }
    story.goals.push_back(goal);
}

}  // namespace

Plan three_rooms() {
    Plan plan{
        .properties = {.name = "Three rooms"}, .cells = {64, 20}, .player_start = glm::vec2(5.0F, 5.0F)};
    for (const float west : {1.0F, 11.0F, 21.0F}) {
        plan.rooms.push_back({{{west, 1.0F}, {west + 10.0F, 9.0F}}});
    }
    plan.story = {.doors = {{.id = "first", .position = {11.0F, 5.0F}, .key = "brass key"},
                            {.id = "second", .position = {21.0F, 5.0F}, .barred = true}},
                  .supplies = {{"key", {3.0F, 8.0F, 0.0F}, "brass key"}},
                  .spawn_areas = {{"den", {{27.0F, 3.0F}, {30.0F, 7.0F}}}},
                  .people = {{.id = "ann",
                              .name = "Ann",
                              .position = {15.0F, 7.0F},
                              .deeds = {{Deed::Verb::say, "hello"},
                                        {Deed::Verb::give, "gun", 30},
                                        {Deed::Verb::open, "second"},
                                        {Deed::Verb::follow, "ann"}}}},
                  .triggers = {{"end", {{28.0F, 4.0F}, {30.0F, 6.0F}}}},
                  .dialogues = {{"hello", {{"Ann", "Hello."}, {"Zoë", "Привет {sprint} %s"}}}},
                  .waves = {{.id = "three", .area = "den", .count = 3, .kind = Wave::Kind::walker}}};
    return plan;
}

Plan small_story() {
    Plan plan = three_rooms();
    plan.story.goals = {{.text = "Get out", .task = Goal::Task::open, .target = "first"},
                        {.text = "Find Ann",
                         .task = Goal::Task::talk,
                         .target = "ann",
                         .checkpoint = true,
                         .on_done = {{Deed::Verb::send, "three"}}},
                        {.text = "Fight", .task = Goal::Task::kill, .count = 3, .checkpoint = true},
                        {.text = "Leave", .task = Goal::Task::reach, .target = "end"}};
    return plan;
}

Plan random_story(std::uint64_t seed) {
    constexpr int room_count = 5;
    Random random(seed);
    Plan plan{.cells = {20 * room_count + 4, 20}, .player_start = glm::vec2(2.5F, 5.0F)};
    Story& story = plan.story;
    for (int room = 0; room < room_count; ++room) {
        const glm::vec2 corner(1.0F + 10.0F * static_cast<float>(room), 1.0F);
        const std::string id = std::to_string(room);
        plan.rooms.push_back({{corner, corner + glm::vec2(10.0F, 8.0F)}});
        for (const auto& [model, x] : {std::pair("wheelchair", 3.0F), std::pair("gurney", 6.5F)}) {
            plan.props.push_back(shipped_prop(model,
                                              {corner + glm::vec2(x, random.between(1.0F, 6.5F)), 0.0F},
                                              random.between(0.0F, 360.0F)));
        }
        add_random_goal(story, corner, id, random);
        if (room + 1 == room_count) {
            break;
        }
        Door door{.id = id,
                  .position = corner + glm::vec2(10.0F, 2.0F + static_cast<float>(random.below(4)))};
        const glm::vec2 nook = corner + glm::vec2(0.8F, 6.7F);
        if (const std::uint32_t lock = random.below(4); lock == 1) {
            door.key = "key " + id;
            story.supplies.push_back({.position = {nook, 0.0F}, .item = door.key});
        } else if (lock == 2) {
            door.barred = true;
            story.people.push_back({.position = nook, .deeds = {{Deed::Verb::open, id}}});
        } else if (lock == 3) {
            door.barred = true;
            story.triggers.push_back({.box = {nook - 0.5F, nook + 0.5F}, .deeds = {{Deed::Verb::open, id}}});
        }
        story.doors.push_back(door);
    }
    return plan;
}

FakeRun story_run(const Plan& plan, rules::Checkpoint start) {
    return {build_level(plan), modes::story.script({.start = std::move(start)})};
}

void let_bot_play(FakeRun& run, int ticks, const std::function<bool(const rules::World&)>& until) {
    rules::Bot bot;
    for (; ticks > 0 && run.world().outcome == rules::RunOutcome::playing && !(until && until(run.world()));
         --ticks) {
        run.run(1, bot.play(run.world()));
    }
}

}  // namespace shamble::test
