// The scene behind the menu: some zombies stand about, and don't know that the player is there.
#include <algorithm>

#include "game/modes/modes.hpp"

namespace shamble::modes {
namespace {

using namespace rules;

constexpr std::uint32_t title_zombies = 160;

class TitleScript : public Script {
public:
    explicit TitleScript(const RunSetup& /*setup*/) {}

    void begin(World& world) override {
        world.own<Gear>().torch = false;
        row(world.own<Inventory>().ammunition, Weapon::gun) = 0;
    }
    void update(World& world) override { world.commands.player.reset(); }
};

/// On the four sides of a clearing round the player.
CrowdSetup bystanders(const Level& level, const RunSetup& setup) {
    constexpr float clearing = 8.0F;
    constexpr float reach = 30.0F;
    CrowdSetup crowd = empty_crowd(level, setup);
    crowd.definition.chasing = false;
    for (glm::vec2 out(1.0F, 0.0F); crowd.definition.horde.size() < 4; out = left_of(out)) {
        Rectangle side;
        side.include(level.player_start + clearing * (out - left_of(out)));
        side.include(level.player_start + reach * (out + left_of(out)));
        crowd.definition.horde.push_back({.area = side, .count = setup.zombies / 4});
    }
    return crowd;
}

HordeSizes title_sizes(const Level& level, std::uint32_t /*asked*/) {
    const std::uint32_t zombies = std::min(title_zombies, sizes_for_open_ground(level, 0).suitable);
    return {zombies, zombies};
}

}  // namespace

constexpr Mode title{.name = "",
                     .texts = {.menu = "", .editor = ""},
                     .default_level = generated_city,
                     .script = make_script<TitleScript>,
                     .crowd = bystanders,
                     .horde_sizes = title_sizes,
                     .horde_in_software = title_zombies,
                     .is_contest = false,
                     .is_backdrop = true,
                     .hud = HudLayout::waves};

}  // namespace shamble::modes
