#pragma once

#include "level/city/level_probe.hpp"
#include "level/dressing.hpp"

namespace shamble {

/// Adds props to a level where they crowd no other, keep off the start and the rescue, and seal no route.
class Placer {
public:
    /// The probe is of the same level.
    Placer(Level& level, const LevelProbe& probe, Dressing dressing);

    /// False if it doesn't fit there.
    bool try_to_add(const Prop& prop);
    /// With its back against the wall.
    void try_dumpster(const Frontage& frontage);
    /// Whether or not it fits.
    void add(Prop prop);

    bool is_full() const { return added_ >= most_dressing_props; }

private:
    bool is_unoccupied(const Prop& prop) const;

    Level& level_;
    const LevelProbe& probe_;
    bool solid_;
    std::size_t added_ = 0;
    DiscSet occupied_;
};

}  // namespace shamble
