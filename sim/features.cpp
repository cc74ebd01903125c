#include "sim/features.hpp"

#include <algorithm>

namespace shamble::sim {

Features::Features(const Terrain& terrain, const CrowdDefinition& definition)
    : heights(definition.heights || definition.tuning.behaviour.corpse_volume > 0.0F ||
              !std::ranges::all_of(terrain.values, &Cell::is_flat)),
      rich(heights || !definition.groups.empty() || !definition.tuning.more_kinds.empty()),
      exits(definition.exit_radius > 0.0F),
      workgroup_size(definition.workgroup_size) {
    const Tuning& tuning = definition.tuning;
    bool one_side = true;
    for (std::size_t number = 0; number < tuning.kind_count(); ++number) {
        const KindTuning& kind = tuning.kind(number);
        sides = std::max<std::uint32_t>(sides, kind.side + 1);
        one_side = one_side && kind.side == tuning.kind(0).side;
        rich = rich || !one_side || kind.radius || kind.time_gap || kind.side == definition.player_side ||
               kind.behaviour != Behaviour::hunt;
    }
    sides = one_side ? 0 : sides;
    rich = rich || std::ranges::any_of(definition.horde, [](const Spawn& spawn) { return spawn.group != 0; });
}

gpu::Defines Features::defines() const {
    return {{"GROUP_SIZE", workgroup_size},
            {"RICH_CROWD", rich ? 1 : 0},
            {"HEIGHTS", heights ? 1 : 0},
            {"SIDES", sides > 0 ? 1 : 0},
            {"EXITS", exits ? 1 : 0}};
}

}  // namespace shamble::sim
