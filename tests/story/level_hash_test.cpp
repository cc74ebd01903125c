#include <fmt/format.h>
#include <gtest/gtest.h>

#include <set>

#include "game/store/recording.hpp"
#include "level/level_file.hpp"

namespace shamble::test {
namespace {

/// It has every field of rules 1, and none that came later.
constexpr std::string_view level_of_rules_1 = R"(
{"format": "shamble-level", "version": 2, "name": "All", "size": [30, 12], "cell_size": 0.5,
  "player_start": [3, 4], "rescue": [25, 10],
  "rooms": [{"box": [[1, 1], [11, 9]], "floor": "boards", "height": 4}],
  "walls": [{"line": [[14, 0], [16, 6]], "thickness": 1, "height": 7}],
  "lights": [{"position": [2, 2, 2], "range": 3}], "ground": [{"kind": "road", "box": [[0, 0], [9, 9]]}],
  "props": [{"model": "car", "position": [20, 3, 0.5], "heading": 30, "scale": 0.9, "explodes": true,
             "burns": true, "shape": {"radius": 1}, "blocks_crowd": false, "light": {"cone": 40}}],
  "doors": [{"id": "d", "position": [11, 5], "heading": 180, "key": "é", "barred": true, "open": true}],
  "pickups": [{"id": "p", "position": [4, 4, 1], "item": "gun", "count": 9}],
  "sounds": [{"sound": "fire", "position": [5, 5, 2]}],
  "spawn_areas": [{"id": "s", "box": [[22, 2], [28, 8]]}],
  "characters": [{"id": "c", "name": "Zoë", "model": "guard", "position": [7, 7], "heading": 5, "deeds": [
    {"do": "say", "dialogue": "l"}, {"do": "send", "wave": "w"}, {"do": "open", "door": "d"}]}],
  "triggers": [{"id": "t", "box": [[8, 2], [9, 3]], "deeds": [
    {"do": "give", "item": "bomb", "count": 2}, {"do": "play", "sound": "fire"}]}],
  "dialogue": [{"id": "l", "lines": [{"speaker": "Zoë", "text": "Run"}]}],
  "waves": [{"id": "w", "area": "s", "count": 7, "kind": "brute", "seconds": 2.5,
             "chasing": false, "horde": 0.5}],
  "objectives": [
    {"text": "a", "task": "reach", "trigger": "t", "hint": "h", "checkpoint": true,
     "on_start": [{"do": "walk", "character": "c", "trigger": "t"}, {"do": "gait", "gait": "limping"}],
     "on_done": [{"do": "wound", "health": 5}, {"do": "ride", "prop": "car"}]},
    {"text": "b", "task": "talk", "character": "c"}, {"text": "c", "task": "take", "pickup": "p"},
    {"text": "d", "task": "open", "door": "d"}, {"text": "e", "task": "kill", "kills": 4},
    {"text": "f", "task": "survive", "seconds": 8}, {"text": "g", "task": "use", "item": "gun"}]})";

TEST(LevelHash, IsAsRules1WorkedItOut) {
    Level level = decode_level(level_of_rules_1, "x.json");
    EXPECT_EQ(store::hash_of(level), 0x2D25940A51164191U);
    EXPECT_EQ(store::hash_of(load_level("yard")), 0xF0E2BACC374853B7U) << "it has no story";

    level.properties.name = "Another";
    level.lights.clear();
    level.props[0].light.reset();
    EXPECT_EQ(store::hash_of(level), 0x2D25940A51164191U) << "these are not played with";
}

TEST(LevelHash, FollowsHeightsAndStrengths) {
    std::set<std::uint64_t> hashes;
    const std::array<std::array<std::string, 3>, 8> keys{{{},
                                                          {R"(, "walkable": true)"},
                                                          {R"(, "ramp": {})"},
                                                          {R"(, "climbable": true)"},
                                                          {R"(, "climbable": false)"},
                                                          {R"(, "strength": 5)"},
                                                          {"", R"(, "strength": 5)"},
                                                          {"", "", R"(, "strength": 5)"}}};
    for (const auto& [wall, door, prop] : keys) {
        hashes.insert(store::hash_of(decode_level(
            fmt::format(R"({{"format": "shamble-level", "version": 3, "size": [20, 9], "player_start": [1, 1],
                "walls": [{{"box": [[4, 0], [8, 3]]{}}}], "doors": [{{"position": [12, 4]{}}}],
                "props": [{{"model": "car", "position": [16, 7]{}}}]}})",
                        wall, door, prop),
            "x.json")));
    }
    EXPECT_EQ(hashes.size(), keys.size());
}

}  // namespace
}  // namespace shamble::test
