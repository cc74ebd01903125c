"""What breaks the skyline."""

import numpy as np

from modelling.palette import CONCRETE, IRON, OLD_WOOD, RUST, SOOT, STEEL, WOOD, YELLOW
from modelling.shape import Shape, join
from modelling.solids import box, disc, lathe, tube


def roof_unit() -> Shape:
    """An air conditioner, 1.2 m each way but for its depth."""
    case = box(1.2, 0.92, 0.95, CONCRETE, 0.04).at(y=0.58)
    case = case.panelled(SOOT, np.abs(case.normals[:, 2]) > 0.9, 0.08, 0.04)
    case = case.panelled(STEEL, np.abs(case.normals[:, 0]) > 0.99, 0.08, 0.015)
    louvres = join(*(box(0.98, 0.02, 0.09, STEEL).turned(pitch=40).at(0, y, 0.455)
                     for y in np.linspace(0.31, 0.85, 5)))
    cowl = lathe([(0.42, 1.04), (0.39, 1.2), (0.35, 1.2), (0.35, 1.06)], 12, STEEL)
    cowl = cowl.painted(SOOT, np.abs(cowl.centres[:, 1] - 1.06) < 0.01)
    blade = box(0.17, 0.012, 0.27, CONCRETE).turned(roll=22).at(0, 1.13, 0.18)
    return join(case, louvres.ringed(2), cowl, blade.ringed(5), disc(0.08, 0.12, 6, IRON).at(y=1.06),
                box(0.12, 0.12, 1.0, IRON).at(0.42, 0.06).paired(),
                box(0.02, 0.14, 0.2, YELLOW).at(0.59, 0.78, 0.16))


def water_tank() -> Shape:
    """Wooden staves and iron hoops on a braced stand."""
    sides = 14
    staves = lathe([(1.05, 1.2), (0.98, 2.9)], sides, WOOD)
    x, _, z = staves.centres.T
    staves = staves.painted(OLD_WOOD, np.round(np.arctan2(x, z) * sides / (2 * np.pi)) % 2 == 0)
    hoops = (disc(1.12 - 0.041 * y, 0.07, sides, IRON).at(y=y) for y in (1.35, 1.85, 2.5))
    roof = lathe([(1.14, 2.86), (1.14, 2.92), (0.1, 3.36), (0, 3.5)], sides, RUST)
    brace = tube([(-0.8, 0.12, 0.8), (0.72, 1.05, 0.72)], 0.025, IRON, 3)
    stand = tube([(0.82, 0, 0.82), (0.72, 1.12, 0.72)], 0.075, IRON, 4) + brace.paired()
    ladder = join(box(0.04, 2.85, 0.04, STEEL).at(0.19, 1.425).paired(),
                  *(tube([(-0.19, y, 0), (0.19, y, 0)], 0.02, STEEL, 3) for y in np.linspace(0.3, 2.7, 8)))
    return join(staves, *hoops, roof, stand.ringed(4), box(1.95, 0.1, 1.95, IRON, 0.03).at(y=1.15),
                disc(0.1, 1.1, 6, RUST), ladder.at(z=1.08)).sunk()
