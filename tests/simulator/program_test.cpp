#include <algorithm>
#include <csignal>
#include <cstdio>
#include <map>

#include "content/image.hpp"
#include "core/geometry.hpp"
#include "core/json_reader.hpp"
#include "core/text.hpp"
#include "tests/simulator/sim_program.hpp"

namespace shamble::test {
namespace {

struct DumpRow {
    std::uint32_t id = 0;
    glm::vec2 position{0.0F};
    float heading = 0.0F;
};

std::map<int, std::vector<DumpRow>> rows_by_tick(const std::string& dump) {
    LineReader lines(dump);
    EXPECT_EQ(lines.next(), "tick,id,x,y,heading");
    std::map<int, std::vector<DumpRow>> rows;
    while (const std::optional<std::string_view> line = lines.next()) {
        int tick = 0;
        DumpRow row;
        EXPECT_EQ(std::sscanf(std::string(*line).c_str(), "%d,%u,%f,%f,%f", &tick, &row.id, &row.position.x,
                              &row.position.y, &row.heading),
                  5);
        rows[tick].push_back(row);
    }
    return rows;
}

struct Result {
    int ticks;
    int alive;
    int arrived;
    std::string hash;
};

Result result_of(const Outcome& outcome) {
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    const JsonValue json = JsonValue::parse(outcome.output, "standard output");
    EXPECT_NE(json["renderer"].text(), "");
    EXPECT_GE(json["ms_per_tick"].number(0, 1e9), 0);
    const auto count = [&](std::string_view key) { return static_cast<int>(json[key].number(0, 1e9)); };
    return {count("ticks"), count("alive"), count("arrived"), std::string(json["state_hash"].text())};
}

TEST_F(SimProgram, AgentsKeepTheirIdsAndWalkAtTheGivenSpeed) {
    const Result result = result_of(
        simulate("--goal 12.5,2.5 hall.json --agents two.csv --speed 2 --ticks 60 --dump end.csv --json"));
    EXPECT_EQ(result.ticks, 60);
    EXPECT_EQ(result.alive, 2);
    EXPECT_EQ(result.arrived, 0);

    auto rows = rows_by_tick(content_of("end.csv"));
    ASSERT_EQ(rows.size(), 1U);
    ASSERT_EQ(rows[60].size(), 2U);
    EXPECT_EQ(rows[60][0].id, 7U);
    EXPECT_LT(glm::distance(rows[60][0].position, {16.5F, 2.5F}), 0.1F);
    EXPECT_NEAR(rows[60][0].heading, pi, 0.1F);
    EXPECT_EQ(rows[60][1].id, 4294967294U);
    EXPECT_LT(glm::distance(rows[60][1].position, {6.5F, 2.5F}), 0.1F);
}

TEST_F(SimProgram, TicksAndArrivalsAreExactAlthoughEventsComeLate) {
    const std::string run = "hall.json --agents two.csv --goal 12.5,2.5 --speed 3 --exit-radius 1 --json ";
    const Result dumped = result_of(simulate(run + "--ticks 1000 --dump all.csv --dump-every 1"));
    const int last_seen = rows_by_tick(content_of("all.csv")).rbegin()->first;
    EXPECT_NEAR(dumped.ticks, 7.0 * 60 / 3, 4);  // 7 m at 3 m/s.
    EXPECT_EQ(dumped.ticks, last_seen + 1);

    for (const int limit : {1000, last_seen + 1, last_seen}) {
        const Result result = result_of(simulate(run + "--ticks " + std::to_string(limit)));
        EXPECT_EQ(result.ticks, std::min(limit, last_seen + 1));
        EXPECT_EQ(result.arrived, limit > last_seen ? 2 : 1);
        EXPECT_EQ(result.alive, 2 - result.arrived);
    }
}

TEST_F(SimProgram, TheSeedDecidesTheResultAndWatchingDoesNot) {
    const std::string run = "hall.json --zombies 77 --goal 3,3 --goal 17,3 --ticks 25 --json ";
    const Result plain = result_of(simulate(run));
    EXPECT_EQ(plain.alive, 77);
    EXPECT_NE(result_of(simulate(run + "--seed 18446744073709551615")).hash, plain.hash);
    EXPECT_NE(result_of(simulate(run + "--preset pedestrian")).hash, plain.hash);
    EXPECT_EQ(result_of(simulate(run + "--dump d.csv --dump-every 010 --plot p.png --trace t.json")).hash,
              plain.hash);

    const auto all = testing::SizeIs(77);
    EXPECT_THAT(rows_by_tick(content_of("d.csv")),
                testing::ElementsAre(testing::Pair(10, all), testing::Pair(20, all), testing::Pair(25, all)));
    EXPECT_GT(JsonValue::parse(content_of("t.json"), "")["traceEvents"].elements().size(), 25U);
}

TEST_F(SimProgram, NoZombiesAndNoTicksAreNoError) {
    EXPECT_EQ(result_of(simulate("hall.json --zombies 0 --goal 3,3 --ticks 9 --json")).ticks, 9);
    EXPECT_EQ(
        result_of(simulate("hall.json --zombies 0 --goal 3,3 --ticks 9 --exit-radius 1 --plot p.png --json"))
            .ticks,
        0);
    const Outcome start = simulate("hall.json --agents two.csv --goal 3,3 --ticks 0 --dump /dev/stdout");
    EXPECT_EQ(rows_by_tick(start.output)[0].at(0).position, glm::vec2(18.5F, 2.5F));
}

TEST_F(SimProgram, ThePlotHasNorthUpWithWallsDensityAndGoalInPlace) {
    folder.write("corner.map", "type octile\nheight 2\nwidth 2\nmap\n@.\n..\n");
    std::string crowd = "id,x,y\n";
    for (int id = 0; id < 16; ++id) {
        const glm::ivec2 place(id % 4, id / 4);
        crowd += fmt::format("{},{},{}\n", id, 4 + 0.6 * place.x, 4 + 0.6 * place.y);
    }
    folder.write("crowd.csv", crowd);
    ASSERT_EQ(
        simulate("corner.map --cell-size 10 --agents crowd.csv --goal 15,15 --ticks 1 --plot p.png").status,
        0);

    const Image plot = load_image(folder / "p.png");
    const auto at = [&](float x, float y) {  // The map is 1,024 pixels a side, from (72, 84).
        return glm::ivec3(plot.at(72 + static_cast<int>(x * 51.2F), 84 + static_cast<int>((20 - y) * 51.2F)));
    };
    const glm::ivec3 empty_ground = at(15, 5);
    EXPECT_GT(at(5, 15).b, empty_ground.b + 40) << "wall";
    EXPECT_GT(at(4.9F, 4.9F).r, 2 * at(4.9F, 4.9F).g) << "crowd";
    EXPECT_GT(at(15, 15).g, 2 * at(15, 15).r) << "goal";
    EXPECT_EQ(at(12, 18), empty_ground);
}

TEST_F(SimProgram, AFullDiskOrAnInterruptionLeavesAnEarlierDumpWhole) {
    folder.write("d.csv", "earlier");
    const std::string run =
        "hall.json --zombies 100 --goal 3,3 --ticks 4000000000 --dump d.csv --dump-every 1";
    const Outcome full = simulate(run, "ulimit -f 100; MESA_SHADER_CACHE_DISABLE=true");
    EXPECT_EQ(full.status, 2);
    EXPECT_THAT(full.errors, testing::HasSubstr("d.csv: cannot write"));

    const Outcome stopped =
        simulate(run, R"(sh -c '"$@" & until [ -s .shamble-* ]; do sleep 0.1; kill -0 $! || exit;
                                                   done; kill $!; wait $!' sh)");
    EXPECT_EQ(stopped.status, 128 + SIGTERM);
    EXPECT_EQ(content_of("d.csv"), "earlier");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 3);
}

TEST_F(SimProgram, HelpHasExamples) {
    const Outcome help = simulate("--help");
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.output, testing::HasSubstr("shamble-sim town --zombies"));
}

}  // namespace
}  // namespace shamble::test
