"""What people left behind. Nothing collides with it, so it is low."""

from dataclasses import replace

import numpy as np
from numpy.random import RandomState

from modelling import palette
from modelling.palette import CARDBOARD, IRON, OLD_WOOD, PAPER, RUBBER, Paint
from modelling.shape import Shape, join
from modelling.solids import ball, box, lathe, lump, plate


def _sack(radius: float, paint: Paint, random: RandomState) -> Shape:
    body = ball((radius, 0.8 * radius, 0.9 * radius), paint, 6)
    body = replace(body, quads=body.quads + 0.09 * radius * np.sin(body.quads[..., [1, 2, 0]] * 4 / radius))
    knot = lathe([(0.03, 0.7 * radius), (0.07, 1.2 * radius)], 4, paint)
    return (body + knot).turned(random.uniform(-35, 35), random.uniform(0, 360)).at(y=0.66 * radius)


def _papers(count: int, reach: tuple[float, float], random: RandomState) -> Shape:
    return join(*(plate(0.21, 0.3, PAPER).turned(pitch=random.uniform(-90, -80), yaw=random.uniform(0, 360))
                  .at(random.uniform(-1, 1) * reach[0], 0.03, random.uniform(0, 1) * reach[1])
                  for _ in range(count)))


def rubbish() -> Shape:
    """Sacks and boxes along a wall, which is 0.4 m behind the origin."""
    random = RandomState(3)
    black, green, grey = palette.BIN_LINERS
    sacks = (_sack(radius, paint, random).at(x, y, z) for x, y, z, radius, paint in (
        (-0.7, 0, -0.1, 0.3, black), (-0.2, 0, -0.12, 0.32, green), (0.3, 0, -0.1, 0.3, black),
        (-0.42, 0, 0.24, 0.24, grey), (0.08, 0, 0.27, 0.22, black), (0.02, 0.26, -0.15, 0.24, grey)))
    carton = box(0.46, 0.34, 0.4, CARDBOARD)
    carton = carton.panelled(RUBBER, carton.normals[:, 1] > 0.9, 0.02, 0.1)
    flap = box(0.44, 0.012, 0.2, CARDBOARD).turned(pitch=30).at(0, 0.12, 0.28)
    return join(*sacks, (carton + flap).turned(yaw=18).at(0.82, 0.17, -0.08), _papers(4, (0.9, 0.5), random),
                box(0.6, 0.7, 0.03, CARDBOARD).turned(pitch=-20, roll=8).at(-0.85, 0.28, -0.28)).sunk()


def belongings() -> Shape:
    """A suitcase that burst as its owner ran."""
    random = RandomState(7)
    half = box(0.72, 0.1, 0.48, palette.LEATHER, 0.025)
    half = half.panelled(palette.ASH, half.normals[:, 1] > 0.99, 0.02, 0.05).at(0, 0.05, 0.245)
    case = join(half.ringed(2), box(0.18, 0.03, 0.05, IRON).at(0, 0.05, 0.51)).turned(yaw=25).at(x=-0.4)
    clothes = (lump((0.3, 0.05, 0.19), paint, random, 7, 2).at(x, y, z) for x, y, z, paint in (
        (-0.3, 0.08, 0.2, palette.ARMOUR), (0.25, 0.02, 0.42, PAPER),
        (0.65, 0.02, 0.0, palette.VINYL), (0.3, 0.02, -0.45, palette.MAROON)))
    shoe = box(0.1, 0.08, 0.27, OLD_WOOD, 0.025, taper=0.8).turned(yaw=50).at(0.8, 0.04, 0.55)
    return join(case, *clothes, shoe, _papers(3, (0.8, -0.8), random)).sunk()
