#include <nlohmann/json.hpp>

#include "tests/simulator/sim_program.hpp"

namespace shamble::test {
namespace {

using testing::HasSubstr;

class Scenarios : public SimProgram {
protected:
    Scenarios() {
        folder.write("yard.json",
                     R"({"format": "shamble-level", "version": 3, "size": [40, 12], "player_start": [35, 6],
            "walls": [{"box": [[20, 0], [21, 12]], "height": 3, "strength": 6},
                      {"box": [[30, 0], [34, 4]], "height": 2, "walkable": true}]})");
    }

    void describe(std::string_view members) const {
        folder.write("s.json", fmt::format(R"({{"format": "shamble-scenario", "version": 1, {}}})", members));
    }

    nlohmann::json result_of(const std::string& more) const {
        const Outcome outcome = simulate("yard.json --scenario s.json --json " + more);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return nlohmann::json::parse(outcome.output);
    }
};

TEST_F(Scenarios, ReportKindsHeightsAndBreachesAndGoOnFromASave) {
    describe(R"("kinds": [{"name": "Sprinter", "like": "runner", "speed": 6}],
                "groups": [{"kind": "sprinter", "count": 40, "box": [[18, 12], [10, 0]], "goals": [[38, 10]]},
                           {"kind": "civilian", "count": 10, "box": [[23, 1], [28, 11]]},
                           {"kind": "soldier", "count": 1, "box": [[32, 2], [32, 2]]}])");
    const nlohmann::json whole = result_of("--ticks 1200 --dump all.csv");
    EXPECT_GT(whole["broken"], 0);
    EXPECT_EQ(whole["kinds"]["civilian"], 0);
    EXPECT_EQ(whole["kinds"]["soldier"], 1);
    EXPECT_LT(whole["kinds"]["sprinter"], 40);
    EXPECT_THAT(content_of("all.csv"), testing::StartsWith("tick,id,x,y,heading,z,kind,state\n"));
    EXPECT_THAT(content_of("all.csv"), HasSubstr(",2.00000,soldier,"));

    result_of("--ticks 333 --save part.crowd");
    nlohmann::json resumed = result_of("--ticks 867 --load part.crowd --dump rest.csv");
    resumed["ms_per_tick"] = whole["ms_per_tick"];
    EXPECT_EQ(resumed, whole);
    EXPECT_EQ(content_of("rest.csv"), content_of("all.csv"));

    const Outcome reseeded = simulate("yard.json --scenario s.json --ticks 1 --load part.crowd --seed 2");
    EXPECT_EQ(reseeded.status, 2);
    EXPECT_THAT(reseeded.errors, HasSubstr("part.crowd: the crowd was saved with another scenario, seed"));
    EXPECT_THAT(simulate("yard.json --scenario s.json --ticks 1 --load part.crowd --save part.crowd").errors,
                HasSubstr("would replace the input"));
}

TEST_F(Scenarios, AreRefusedWithThePlaceAndTheCause) {
    const auto group = [](std::string_view members) { return fmt::format(R"("groups": [{{{}}}])", members); };
    const std::string usual = R"("kind": "walker", "count": 1, "box": [[1, 1], [2, 2]])";
    const std::initializer_list<std::array<std::string, 3>> faults{
        {group(R"("kind": "ghoul", "count": 1, "box": [[1, 1], [2, 2]])"), "groups[0].kind", "civilian"},
        {group(R"("kind": "walker", "count": -1, "box": [[1, 1], [2, 2]])"), "groups[0].count", "-1"},
        {group(R"("kind": "walker", "count": 1, "box": [[1, 1], [99, 2]])"), "groups[0].box[1]",
         "outside the level"},
        {group(R"("kind": "walker", "count": 1, "box": [[20.1, 1], [20.9, 2]])"), "groups[0].box",
         "no open ground"},
        {group(usual + R"(, "goals": [[20.5, 3]])"), "groups[0].goals[0]", "in a wall"},
        {group(usual + R"(, "goal": [[3, 3]])"), "groups[0]", "goals"},
        {R"("groups": [])", "groups", "1"},
        {R"("kinds": [{"name": "giant", "radius": 3}], )" + group(usual), "kinds[0].radius", "0.6"},
        {R"("kinds": [{"name": "=A1+1"}], )" + group(usual), "kinds[0].name", "letters"},
        {R"("kinds": [{"name": "a"}, {"name": "A"}], )" + group(usual), "kinds[1].name", "twice"},
        {R"("kinds": [{"name": "a", "turns_into": "b"}], )" + group(usual), "kinds[0].turns_into", "walker"}};
    for (const auto& [members, place, cause] : faults) {
        describe(members);
        const Outcome outcome = simulate("yard.json --scenario s.json --ticks 1");
        EXPECT_EQ(outcome.status, 2) << members;
        EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr("s.json"), HasSubstr(place), HasSubstr(cause)));
    }
    EXPECT_THAT(simulate("yard.json --scenario yard.json --ticks 1").errors, HasSubstr("not a scenario"));
    EXPECT_THAT(simulate("yard.json --scenario s.json --goal 1,1 --ticks 1").errors,
                HasSubstr("takes the place of"));
}

TEST_F(Scenarios, AMissingRouteOrRoomIsNamed) {
    describe(
        R"("groups": [{"kind": "pedestrian", "count": 1, "box": [[1, 1], [2, 2]], "goals": [[35, 6]]}])");
    EXPECT_THAT(simulate("yard.json --scenario s.json --ticks 1").errors, HasSubstr("groups[0]: no route"));

    folder.write("split.json",
                 R"({"format": "shamble-level", "version": 2, "size": [20, 10], "cell_size": 0.1,
        "player_start": [2, 2], "walls": [{"box": [[10, 0], [10.2, 10]]}, {"box": [[9, 7], [9.7, 10]]}]})");
    const Outcome horde = simulate("split.json --zombies 20 --goal 15,5 --ticks 1");
    EXPECT_EQ(horde.status, 2);
    EXPECT_THAT(horde.errors, HasSubstr("no route"));
    const Outcome agents = simulate("split.json --agents two.csv --goal 15,5 --ticks 1");
    EXPECT_EQ(agents.status, 0);
    EXPECT_THAT(agents.errors,
                HasSubstr("no route leads to a goal from 1 of the 2 starts, such as id 4294967294"));
    folder.write("slot.csv", "id,x,y\n1,9.95,2\n2,9.85,9\n");
    EXPECT_THAT(simulate("split.json --agents slot.csv --goal 15,5 --ticks 1").errors,
                HasSubstr("id 2 starts at (9.85, 9), in a gap that is too narrow"));
}

}  // namespace
}  // namespace shamble::test
