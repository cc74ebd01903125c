#include <fmt/format.h>

#include <algorithm>

#include "core/random.hpp"
#include "level/city.hpp"
#include "level/level_file.hpp"
#include "level/plan/plan_fields.hpp"
#include "level/plan/plan_file.hpp"
#include "tests/level/level_picture.hpp"
#include "tests/support/files.hpp"

namespace shamble {
namespace {

using testing::HasSubstr;

Plan plan_with(std::string_view members, int version = 2) {
    return decode_plan(fmt::format(R"({{"format": "shamble-level", "version": {}, {}}})", version, members),
                       "x.json");
}

/// Gives every field that a plan has, now or later, a random value.
class RandomForm : public Form {
public:
    explicit RandomForm(Random& random) : random_(random) {}

    void text(const Field& /*field*/, std::string& value) override {
        constexpr std::array texts{"", "ward", "\"é\" {} %s\n\t// 漢字,]", " 12 "};
        value = texts.at(random_.below(texts.size()));
    }
    void reference(const Field& field, std::string& value, Referent to) override {
        text(field, value);
        if (to == Referent::model) {
            value = random_.below(5) == 0 ? "props/é 1.glb"
                                          : shipped_props()[random_.below(shipped_props().size())].model;
        }
    }
    void flag(const Field& field, bool& value) override { value = field.editable && random_.below(2) == 0; }
    void whole_number(const Field& /*field*/, std::int64_t& value, std::int64_t least,
                      std::int64_t most) override {
        value = least + random_.below(std::min<std::int64_t>(most - least + 1, 20));
    }
    void number(const Field& /*field*/, float& value, float least, float most) override {
        // Large props on small cells would pass the limit of blocked cells.
        most = least == 0.01F ? 3.0F : most;
        value = std::array{value, least, most, random_.between(least, most)}.at(random_.below(4));
    }
    void precise_number(const Field& /*field*/, double& value, double least, double /*most*/) override {
        value = random_.below(3) == 0 ? value : least + random_.between(0, 9);
    }
    void one_of(const Field& /*field*/, int& index, std::span<const std::string_view> names) override {
        index = static_cast<int>(random_.below(names.size()));
    }
    void variant(const Field& field, int& index, std::span<const std::string_view> names,
                 std::span<const std::string_view> /*keys*/) override {
        one_of(field, index, names);
    }
    void vector(const Field& /*field*/, std::span<float> value, VectorKind kind, float least,
                float /*most*/) override {
        std::ranges::generate(value, [&] {
            return std::max(least, kind != VectorKind::direction && random_.below(4) == 0
                                       ? 0.0F
                                       : random_.between(-5, 20));
        });
    }
    void box(const Field& /*field*/, Rectangle& value) override {
        value.low = {random_.between(-5, 30), random_.between(-5, 30)};
        value.high = value.low + random_.between(0, 9);
    }
    void points(const Field& /*field*/, std::vector<glm::dvec2>& value, std::size_t least,
                std::size_t most) override {
        value.resize(std::min(least + random_.below(3), most));
        std::ranges::generate(value, [this] {
            return glm::dvec2{random_.between(-5, 50), random_.between(-5, 50)};
        });
    }
    void presence(const Field& field, bool& present) override { flag(field, present); }
    void object(const Field& /*field*/, const ObjectView& object) override { object.describe(*this); }
    void list(const Field& field, const ListView& list) override {
        list.resize(random_.below(field.key == "props" ? 12 : 4));
        for (std::size_t index = 0; index < list.size(); ++index) {
            list.at(index).describe(*this);
        }
    }

private:
    Random& random_;
};

Plan random_plan(std::uint64_t seed) {
    Random random(seed);
    RandomForm form(random);
    Plan plan{.cells = {1 + random.below(90), 1 + random.below(90)},
              .cell_size = random.between(0.05F, 3.0F)};
    describe(form, plan);
    plan.grid.resize(seed % 2 * plan.cells.x * plan.cells.y);
    std::ranges::generate(plan.grid, [&] { return 2 * random.below(96); });
    plan.props.push_back(shipped_props()[seed % shipped_props().size()]);
    return plan;
}

TEST(Plan, ASaveAndALoadChangeNothing) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const Plan plan = random_plan(seed);
        const std::string text = encode_plan(plan);
        const Plan loaded = decode_plan(text, "x.json");
        ASSERT_TRUE(loaded == plan) << "seed " << seed << "\n" << text;
        ASSERT_EQ(encode_plan(loaded), text) << "seed " << seed;
        ASSERT_EQ(build_level(loaded).cells, plan.cells) << "seed " << seed;
    }
}

TEST(Plan, IsWrittenAPartToALineWithoutDefaults) {
    const std::string text = encode_plan(plan_with(R"("size": [4.2, 3], "cell_size": 0.3,
        "props": [{"model": "car", "position": [0.1, 2, 0], "heading": 0}, {"model": "bin", "position": [1, 1]}],
        "triggers": [{"box": [[2, 2], [0, 1]], "deeds": [{"do": "OPEN", "door": "a"}]}])"));
    EXPECT_THAT(text, HasSubstr("\n  \"size\": [4.2, 3],\n  \"cell_size\": 0.3,\n"));
    EXPECT_THAT(text, HasSubstr(R"(
    {"model": "car", "position": [0.1, 2]},
    {"model": "bin", "position": [1, 1]}
)"));
    EXPECT_THAT(text, HasSubstr(R"(
    {"box": [[0, 1], [2, 2]], "deeds": [
      {"do": "open", "door": "a"}
    ]}
)"));
}

TEST(Plan, APropIsWrittenAsItDiffersFromItsModel) {
    for (const std::string_view prop :
         {R"({"model": "street_lamp", "position": [1, 2], "light": {"position": [0, 1, 0], "flicker": 0.5}})",
          R"({"model": "street_lamp", "position": [1, 2], "shape": false, "light": false})",
          R"({"model": "car", "position": [1, 2], "shape": {"radius": 2, "height": 1}, "light": {}})",
          R"({"model": "car", "position": [1, 2, 12]})",
          R"({"model": "car", "position": [1, 2, 12], "blocks_crowd": true})"}) {
        EXPECT_THAT(encode_plan(plan_with(fmt::format(R"("size": [9, 9], "props": [{}])", prop))),
                    HasSubstr(std::string(prop)));
    }
}

TEST(Plan, KeepsWhatOtherToolsStoredInAVersion1File) {
    const Plan plan = plan_with(R"("size": [9, 9], "doors": "mine", "room": {"b": [1, 2.5], "a": "é"})", 1);
    const std::string text = encode_plan(plan);
    EXPECT_THAT(text, HasSubstr(R"("version_1_doors": "mine")"));
    EXPECT_THAT(text, HasSubstr(R"("room": {"a": "é", "b": [1, 2.5]})"));
    EXPECT_TRUE(decode_plan(text, "x.json") == plan);
}

TEST(Plan, AFaultInTheStoryIsRefusedWithItsPlace) {
    const auto reading = [](std::string_view members) {
        return [members] { plan_with(fmt::format(R"("size": [9, 9], {})", members)); };
    };
    EXPECT_THAT(reading(R"("objectives": [{"text": "Go", "task": "fly"}])"),
                test::is_refused_with("x.json: objectives[0].task", "\"fly\" is not one of reach"));
    EXPECT_THAT(reading(R"("doors": [{"positon": [1, 1]}])"),
                test::is_refused_with("doors[0]", "did you mean \"position\""));
    EXPECT_THAT(reading(R"("waves": [{"area": "a", "count": 2.5}])"),
                test::is_refused_with("waves[0].count", "whole number"));
    EXPECT_THAT(reading(R"("trigers": [])"), test::is_refused_with("did you mean \"triggers\""));
}

TEST(Plan, RoomsShareAWallAndADoorCutsThroughAThickOne) {
    const Level level = build_level(plan_with(R"("size": [10, 6],
        "rooms": [{"box": [[1, 1], [5, 6]]}, {"box": [[5, 1], [9, 6]], "floor": "carpet"}],
        "walls": [{"box": [[5, 0], [6, 6]]}], "doors": [{"position": [5, 3], "heading": 180}])"));
    EXPECT_EQ(test::picture_of(level), "#########. #...##..#. #.......#. #.......#. #...##..#. #########. ");
    EXPECT_EQ(level.ground.back().kind, GroundPatch::Kind::carpet);
}

TEST(Plan, OfACityBuildsThatCityAgainAfterASave) {
    const Level city = generate_city(3, 256);
    Level again = build_level(decode_plan(encode_plan(plan_of(city)), "x.json"));
    EXPECT_TRUE(plan_of(city).grid.empty());
    EXPECT_EQ(again.walls, city.walls);
    EXPECT_EQ(again.props, city.props);
    EXPECT_EQ(again.ground, city.ground);
    EXPECT_EQ(again.player_start, city.player_start);
    EXPECT_EQ(again.rescue, city.rescue);
    EXPECT_EQ(again.spawn_areas, city.spawn_areas);
}

TEST(Plan, OfAMapTooRaggedForBoxesKeepsItsGrid) {
    Level level{.cells = {400, 400}, .cell_size = 0.3F, .walls = std::vector<std::uint8_t>(160'000)};
    Random random(1);
    std::ranges::generate(level.walls, [&] { return 12 * random.below(3); });
    const Plan plan = plan_of(level);
    EXPECT_TRUE(plan.walls.empty());
    EXPECT_EQ(build_level(decode_plan(encode_plan(plan), "x.json")).walls, level.walls);
}

TEST(Plan, LoadsWithAStartInAWallAndKnowsWhereItCameFrom) {
    const test::ScratchFolder folder;
    const std::string own = folder.write(
        "a.json", R"({"format": "shamble-level", "version": 1, "rows": ["#."], "player_start": [0.5, 0.5]})");
    EXPECT_THAT([&] { load_level(own); }, test::is_refused_with("player_start", "in a wall"));
    EXPECT_EQ(load_plan(own).origin, LoadedPlan::Origin::own_format);
    EXPECT_EQ(build_level(load_plan(own).plan).player_start, glm::vec2(1.5F, 0.5F));
    EXPECT_EQ(load_plan("yard").origin, LoadedPlan::Origin::shipped);
    EXPECT_EQ(load_plan(folder.write("b.map", "type octile\nheight 1\nwidth 2\nmap\n@.\n")).origin,
              LoadedPlan::Origin::imported);
}

}  // namespace
}  // namespace shamble
