#pragma once

#include <vector>

#include "level/city/blocks.hpp"

namespace shamble {

/// Fills the blocks before a besieged quarter, which must hide little of the horde.
class TownBlocks {
public:
    TownBlocks(Level& level, Random& random) : level_(level), random_(random), blocks_(level, random) {}

    /// Houses of one storey and walled yards, which make streets to defend.
    void low_block(const Lot& block);
    /// An open square before the bastion, on which to fire.
    void forecourt(const Lot& block);
    /// A field, a park, a car park or a square. It is bare until `finish`.
    void open_block(const Lot& block);
    /// One that is out of the view.
    void tall_block(const Lot& block);

    /// After the level is dressed, since that would make woods of the lawns.
    void finish();

private:
    void low_houses(const Lot& lot);

    Level& level_;
    Random& random_;
    BlockBuilder blocks_;
    std::vector<Lot> forecourts_;
    std::vector<Lot> open_blocks_;
};

}  // namespace shamble
