// The sandbox: the whole horde is there at once, and the player has every weapon without limit and can't die.
#include <algorithm>

#include "game/modes/modes.hpp"
#include "game/rules/systems.hpp"
#include "scenes/scene.hpp"

namespace shamble::modes {
namespace {

using namespace rules;

class SandboxScript : public Script {
public:
    explicit SandboxScript(const RunSetup& /*setup*/) {}

    void begin(World& world) override {
        besiege(world);
        world.own<Health>().immortal = true;
        world.own<Inventory>().endless = true;
        std::fill_n(world.own<Inventory>().ammunition.begin(), world.available_weapons.size(), 1);
    }
    void update(World& /*world*/) override {}
};

CrowdSetup sandbox_crowd(const Level& level, const RunSetup& setup) {
    scenes::Scene scene = scenes::sandbox(level, setup.zombies, setup.seed, barriers_in(setup));
    scene.definition.tuning = horde_tuning(setup);
    return {std::move(scene.definition), scene.horde};
}

}  // namespace

constexpr Mode sandbox{.name = "sandbox",
                       .texts = {.menu = "Sandbox", .editor = "As a sandbox"},
                       .default_level = "town",
                       .script = make_script<SandboxScript>,
                       .crowd = sandbox_crowd,
                       // It is for measuring, so its map keeps the very walls that it came with.
                       .dress = dress_street_keeping_walls,
                       .horde_in_software = 5000,
                       .is_contest = false,
                       .hud = HudLayout::tools};

}  // namespace shamble::modes
