#pragma once

#include "impostor_bake/figure/figure.hpp"

namespace shamble::bake {

/// A death for a figure that has none: it tips over backwards, or onto its side if it stands on all fours.
FigureClip topple(const FigureClip& standing);

}  // namespace shamble::bake
