#include <gmock/gmock.h>

#include <sstream>

#include "core/file.hpp"
#include "game/rules/story/systems.hpp"
#include "level/prop.hpp"
#include "tests/game/fake_crowd.hpp"
#include "tests/support/files.hpp"

namespace shamble::test {
namespace {

using namespace rules;

TEST(WeaponTable, EachWeaponIsGivenByItsNameFiresSaysSoAndSpendsOneRound) {
    for (const WeaponRow& weapon : weapons) {
        FakeRun game(open_yard(), armed([&weapon](World& world) {
                         world.own<Inventory>().ammunition = {};
                         give(world, std::string(weapon.item), 2);
                     }));
        game.run(1, holding({Button::use_weapon}));
        game.run(1, holding({}));
        EXPECT_THAT(game.events_of(EventKind::weapon_used),
                    testing::ElementsAre(testing::Field(&GameEvent::weapon, weapon_of(weapon))))
            << weapon.item;
        EXPECT_EQ(row(game.world().own<Inventory>().ammunition, weapon_of(weapon)), 1) << weapon.item;
        EXPECT_NE(find_shipped_prop(weapon.drop.model), nullptr) << weapon.item;
        EXPECT_NE(find_shipped_prop(weapon.model.name), nullptr) << weapon.item;
    }
}

TEST(WeaponTable, TheFirstRulesKeepTheirFiveWeaponsAndNineUpgrades) {
    const World world(open_yard(), 1, Difficulty::normal, 0, 1);
    std::vector<std::string_view> items;
    std::ranges::transform(world.available_weapons, std::back_inserter(items), &WeaponRow::item);
    EXPECT_THAT(items, testing::ElementsAre("gun", "bomb", "flamethrower", "freeze", "x_ray"));
    EXPECT_EQ(world.available_upgrades.size(), 9);
}

TEST(WeaponTable, OneThatAVersionLacksIsOnlyAKeyThereAndStaysOutOfTheDigest) {
    World world(open_yard(), 1, Difficulty::normal);
    world.available_weapons = world.available_weapons.first(4);
    const std::uint64_t digest = world.digest();
    give(world, "x_ray", 1);
    EXPECT_THAT(world.own<Inventory>().keys, testing::ElementsAre("x_ray"));
    row(world.own<Inventory>().ammunition, Weapon::x_ray) = 3;
    EXPECT_EQ(world.digest(), digest);
}

TEST(Layers, TheRulesIncludeOnlyThemselvesALevelAndTheCrowdsMessages) {
    int includes = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_file("game/rules"))) {
        std::istringstream text(entry.is_regular_file() ? read_file(entry.path(), mebibyte) : "");
        for (std::string line; std::getline(text, line);) {
            if (line.starts_with("#include \"")) {
                EXPECT_THAT(
                    line, testing::AnyOf(testing::HasSubstr("\"game/rules/"), testing::HasSubstr("\"level/"),
                                         testing::HasSubstr("\"content/"), testing::HasSubstr("\"core/"),
                                         testing::HasSubstr("\"sim/messages.hpp")))
                    << entry.path();
                ++includes;
            }
        }
    }
    EXPECT_GT(includes, 50);
}

}  // namespace
}  // namespace shamble::test
