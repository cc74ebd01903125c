#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "level/level.hpp"
#include "sim/messages.hpp"

namespace shamble::scenes {

/// The ground on which a horde can stand round a place: that of the spawn areas, from which the player's
/// start can be reached, and no nearer to the place than some metres. It is given out by tiles, each once.
class GatheringGround {
public:
    GatheringGround(const Level& level, const Rectangle& place, float gap, float tile_side = 6.0F);

    /// How many it holds at the densest.
    std::uint32_t room() const;
    /// The density, or more if so many would not fit otherwise.
    float density_for(std::uint32_t zombies, float density) const;

    /// A ragged mass on the free ground nearest to a point. It has fewer if the ground runs out.
    std::vector<sim::Spawn> take(glm::vec2 point, std::uint32_t zombies, float density, std::uint64_t seed);

    /// The same, for a horde that closes on the point: it is thin at the front, and `lead` metres nearer in
    /// some directions than in others. It has fewer if the ground runs out.
    std::vector<sim::Spawn> take_as_streams(glm::vec2 point, float lead, std::uint32_t zombies, float density,
                                            std::uint64_t seed);

    /// People on the ground nearest to a point, each tile as dense as its `weight` from 0 to 1 says. It has
    /// fewer if the ground runs out.
    std::vector<sim::Spawn> spread(glm::vec2 point, std::uint32_t count, float density,
                                   const std::function<float(glm::vec2)>& weight);

private:
    struct Tile {
        Rectangle bounds;  ///< of its open ground
        float area = 0.0F;
    };

    std::vector<Tile> tiles_;
    double area_ = 0.0;
    float gap_;
    float tile_side_;
};

}  // namespace shamble::scenes
