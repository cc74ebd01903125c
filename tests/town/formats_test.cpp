#include <gmock/gmock.h>

#include "core/file.hpp"
#include "core/hash.hpp"
#include "core/random.hpp"
#include "level/level_file.hpp"
#include "level/osm/readers.hpp"
#include "tests/support/files.hpp"
#include "tests/town/map.hpp"

namespace shamble::test {
namespace {

class TownFormats : public testing::Test {
protected:
    std::string saved(std::string_view name, std::string_view bytes,
                      const ImportOptions& options = {}) const {
        return encode_plan(load_plan(folder.write(name, bytes), options).plan);
    }
    static auto reading(const std::string& bytes, const std::string& name) {
        return [=] { decode_level(bytes, name); };
    }

    ScratchFolder folder;
    Map map = small_town();
};

TEST_F(TownFormats, AllGiveTheSameLevelOnEveryMachine) {
    const std::string level = saved("town.osm", map.xml());
    EXPECT_EQ(saved("town.osm.pbf", map.pbf()), level);
    EXPECT_EQ(saved("town.xml", map.overpass_xml()), level);
    EXPECT_EQ(saved("town.geojson", map.geojson()), level);
    EXPECT_EQ(saved("town", map.geojson()), level) << "the content tells the format";
    EXPECT_EQ(stable_hash(level), 18009338617707881969ULL);
}

TEST_F(TownFormats, AnEditorsEncodingChangesNothing) {
    const std::string level = saved("town.osm", map.xml());
    for (const std::string& text : {map.xml(), map.geojson()}) {
        std::string latin;
        for (std::size_t index = 0; index < text.size(); ++index) {
            latin += text[index] == '\xC3' ? std::string(1, static_cast<char>(text[++index] + 64))
                     : text[index] == '\n' ? "\r\n"
                                           : text.substr(index, 1);
        }
        std::string wide = "\xFF\xFE";
        for (const char byte : latin) {
            wide += {byte, '\0'};
        }
        for (const std::string& bytes : {latin, wide, "\xEF\xBB\xBF\n" + text}) {
            EXPECT_EQ(saved("town.osm", bytes), level);
        }
    }
}

TEST_F(TownFormats, AFileThatIsCutOffAnywhereSaysSo) {
    Random random(1);
    for (const std::string& whole : {map.xml(), map.geojson(), map.pbf()}) {
        for (int trial = 0; trial < 60; ++trial) {
            const std::size_t length = whole.size() / 4 + random.below(whole.size() * 3 / 4 - 2);
            EXPECT_THAT(reading(whole.substr(0, length), "town.osm"),
                        is_refused_with("town.osm: ", "cut off"))
                << length;
        }
    }
}

TEST_F(TownFormats, DamageIsRefusedOrSurvived) {
    Random random(2);
    int refused = 0;
    for (const std::string& whole : {map.xml(), map.geojson(), map.pbf()}) {
        for (int trial = 0; trial < 30; ++trial) {
            std::string bytes = whole;
            bytes[random.below(bytes.size())] = static_cast<char>(random.next());
            try {
                const Level level = decode_level(bytes, "town.osm");
                EXPECT_FALSE(level.why_not_open(level.player_start));
            } catch (const InputError& error) {
                EXPECT_THAT(error.what(), testing::StartsWith("town.osm"));
                ++refused;
            }
        }
    }
    EXPECT_GT(refused, 20);
}

TEST_F(TownFormats, WhatIsNoTownIsRefusedWithItsCause) {
    Map roads;
    roads.way({{0, 0}, {100, 0}}, {{"highway", "primary"}});
    roads.box({0, 10}, {20, 30}, {{"building", "no"}});
    for (const std::string& bytes :
         {roads.xml(), roads.geojson(), roads.pbf(), std::string(R"(<osm version="0.6"/>)")}) {
        EXPECT_THAT(reading(bytes, "a.osm"), is_refused_with("a.osm: ", "no buildings"));
    }
    EXPECT_THAT(
        reading("<osm version=\"0.6\"><remark> runtime error: Query timed out </remark></osm>", "a.osm"),
        is_refused_with("Query timed out"));
    EXPECT_THAT(reading("You requested too many nodes", "map.osm"), is_refused_with("too many nodes"));
    EXPECT_THAT(reading("BZh91AY", "a.osm.bz2"), is_refused_with("unpack"));
    EXPECT_THAT(reading(R"({"generator": "Overpass API", "elements": []})", "export.json"),
                is_refused_with("GeoJSON"));
    EXPECT_THAT(
        reading(
            R"({"type": "Feature", "properties": {"building": "yes"}, "geometry": {"coordinates": [385000, 6672000]}})",
            "a.geojson"),
        is_refused_with("WGS 84"));
    EXPECT_THAT(reading(R"({"type": "Feature", "a": )" + std::string(100'000, '['), "a.geojson"),
                is_refused_with("limit of 32"));
    EXPECT_THAT([&] { load_plan("yard", {.crop = map.crop(100)}); },
                is_refused_with("--centre", "OpenStreetMap"));
    EXPECT_THAT([&] { saved("a.osm", map.xml(), {.crop = Map(24.94, 60.17).crop(500)}); },
                is_refused_with("no buildings", "latitude first", "round 60.1"));
}

TEST_F(TownFormats, ARegionalFileIsCroppedAsASmallOneIsWithProgress) {
    // A lake of which only one bank comes near, and a road with no node near.
    map.multipolygon({map.way({{-5000, -170}, {0, -170}, {5000, -170}}),
                      map.way({{5000, -170}, {0, -6000}, {-5000, -170}})},
                     {{"natural", "water"}});
    map.way({{-650, 170}, {9000, 170}}, {{"highway", "primary"}});
    const std::string cropped = saved("region.osm", map.xml(), {.crop = map.crop(400)});
    for (int index = 0; index < 9000; ++index) {
        map.node({30'000 + 300 * (index % 100), 300 * (index / 100)}, {{"note", std::string(1000, 'x')}});
    }
    const Path file = folder.write("region.osm.pbf", map.pbf());
    ASSERT_TRUE(osm::is_regional(file));
    std::vector<double> progress;
    const osm::Progress note = [&progress](double done) { progress.push_back(done); };
    EXPECT_EQ(encode_plan(load_plan(file, {1.0F, map.crop(400), note}).plan), cropped);
    EXPECT_TRUE(std::ranges::is_sorted(progress));
    EXPECT_NEAR(progress.back(), 1.0, 0.01);

    const LoadedPlan unasked = load_plan(file, {.progress = note});
    EXPECT_NEAR(unasked.plan.size().x, 291.0F, 2.0F);
    EXPECT_THAT(unasked.warnings.at(0).cause, testing::HasSubstr("--centre LAT,LON --side M"));
    EXPECT_THAT([&] { load_level(folder.write("cut.osm.pbf", map.pbf().substr(0, 8'900'000))); },
                is_refused_with("cut off"));
}

TEST(TownLines, JoinTheSameHoweverTheyWereSplitAndTurned) {
    const std::vector<osm::Place> ring{{0, 0}, {4, -1}, {9, 2}, {7, 7}, {3, 9}, {-2, 5}, {0, 0}};
    Random random(3);
    for (int trial = 0; trial < 50; ++trial) {
        std::vector<std::vector<osm::Place>> pieces;
        for (std::size_t first = 0, last = 0; last + 1 < ring.size(); first = last) {
            last = first + 1 + random.below(ring.size() - first - 1);
            std::vector<osm::Place> piece(&ring[first], &ring[last] + 1);
            if (random.below(2) == 0) {
                std::ranges::reverse(piece);
            }
            pieces.insert(pieces.begin() + random.below(pieces.size() + 1), piece);
        }
        EXPECT_EQ(osm::joined(pieces), osm::joined({ring}));
    }
    EXPECT_EQ(osm::joined({ring}).at(0).size(), ring.size());
}

TEST(TownSamples, HaveTheSizesThatTheirCreditsGive) {
    SKIP_WITHOUT_SAMPLES();
    std::vector<std::string> warnings;
    const Level helsinki = load_level(sample_file("towns/helsinki.osm.pbf"), {}, warnings);
    EXPECT_LT(glm::distance(helsinki.size(), {1000, 1700}), 60.0F);
    EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("left out")));
    EXPECT_NE(street_name_at(helsinki.ground_shapes, helsinki.player_start), "");
    EXPECT_LT(glm::distance(load_level(sample_file("towns/neukolln.osm")).size(), {300, 400}), 30.0F);
    const Level island = load_level(sample_file("towns/frederiksted.osm.pbf"));
    EXPECT_LT(glm::length(island.size()), 2000.0F);
    EXPECT_TRUE(island.is_water({0, island.cells.y / 2})) << "the sea is in the west";
    EXPECT_FALSE(island.is_water({island.cells.x - 1, island.cells.y / 2}));
}

}  // namespace
}  // namespace shamble::test
