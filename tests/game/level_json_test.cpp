#include "game/store/level_json.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "core/random.hpp"
#include "level/city.hpp"
#include "level/level_file.hpp"
#include "level/quarter.hpp"
#include "tests/support/files.hpp"

namespace shamble::test {
namespace {

Level level_from(const nlohmann::ordered_json& json) {
    return store::read_level(JsonValue::parse(json.dump(), "run.json"));
}

Level small_fort() {
    Level level =
        decode_level(R"({"format": "shamble-level", "version": 3, "name": "F\u00f6rt", "size": [30, 12],
        "cell_size": 0.3, "player_start": [2, 2], "rescue": [3, 3], "doors": [{"position": [20, 6], "strength": 7}],
        "walls": [{"box": [[4, 0], [12, 12]], "height": 4, "ramp": {}, "climbable": true},
                  {"line": [[19, 0], [21, 12]], "height": 1, "climbable": false, "strength": 900}],
        "lights": [{"position": [1, 1, 3], "direction": [1, 2, -3], "cone": 30}],
        "props": [{"model": "barricade", "position": [25, 3], "heading": 0.1, "strength": false},
                  {"model": "barricade", "position": [25, 9], "scale": 1.1},
                  {"model": "own.glb", "position": [6, 6], "light": {"range": 3}}]})",
                     "fort.json");
    level.folder = "/levels";
    level.outlines.push_back({{0.1F, 0.2F}, {3.0F, 4.0F}});
    return level;
}

TEST(StoredLevel, EveryKindOfLevelComesBackEqual) {
    for (const Level& level :
         {small_fort(), generate_siege_town(1, 3000),
          load_level(source_file("assets/levels/hospital.json").string()),
          decode_level("type octile\nheight 2\nwidth 3\nmap\n..@\n...\n", "a.map", 0.7F)}) {
        EXPECT_TRUE(level_from(store::json_of(level)) == level) << level.name;
    }
}

TEST(StoredLevel, TheCityTakesUnderHalfAMegabyte) {
    const Level city = generate_city(3);
    const nlohmann::ordered_json json = store::json_of(city);
    EXPECT_LT(json.dump().size(), 500'000);
    EXPECT_TRUE(level_from(json) == city);
}

TEST(StoredLevel, AChangedOrMissingDigitIsRefusedByNameOrChangesNothing) {
    const Level level = small_fort();
    const nlohmann::ordered_json whole = store::json_of(level);
    Random random(1);
    for (const std::string key : {"parts", "walls", "traits", "props", "outlines"}) {
        for (int trial = 0; trial < 40; ++trial) {
            nlohmann::ordered_json damaged = whole;
            auto& digits = damaged[key].get_ref<std::string&>();
            const std::size_t place = random.below(digits.size());
            if (trial % 4 == 0) {
                digits.resize(place);
            } else {
                digits[place] = "0123456789abcdefg"[random.below(17)];
            }
            try {
                EXPECT_TRUE(level_from(damaged) == level) << key << place;
            } catch (const InputError& error) {
                EXPECT_THAT(error.what(), testing::HasSubstr("run.json: " + key));
            }
        }
    }
}

TEST(StoredLevel, MembersOfAnotherLevelAreRefused) {
    const nlohmann::ordered_json fort = store::json_of(small_fort());
    const nlohmann::ordered_json tiny = store::json_of({.cells = {2, 1}, .walls = {0, 9}});
    const auto mixed = [](nlohmann::ordered_json json, const nlohmann::ordered_json& other, const char* key) {
        json[key] = other[key];
        return [json] { level_from(json); };
    };
    EXPECT_THAT(mixed(fort, tiny, "walls"), is_refused_with("4000 cells"));
    EXPECT_THAT(mixed(tiny, fort, "walls"), is_refused_with("more than 2 bytes"));
    EXPECT_THAT(mixed(tiny, fort, "props"), is_refused_with("props", "out of range"));
}

}  // namespace
}  // namespace shamble::test
