"""The camp fire. Its flames and smoke are particles."""

import numpy as np
from numpy.random import RandomState

from modelling.palette import ASH, BARK, CHAR, CONCRETE, EMBER, HOT_EMBER, SOOT, STONE
from modelling.shape import Shape, join
from modelling.solids import lathe, lump, tube


def camp_fire() -> Shape:
    random = RandomState(6)
    bed = lathe([(0.48, 0), (0.3, 0.05), (0, 0.08)], 9, ASH)
    parts = [bed.painted(EMBER, bed.centres[:, 1] > 0.05)]
    for index in range(11):
        stone = lump(random.uniform((0.12, 0.09, 0.11), (0.145, 0.13, 0.13)),
                     STONE if index % 3 else CONCRETE, random, 5, 3)
        parts.append(stone.at(0.485, 0.05).turned(yaw=360 * index / 11))
    for index in range(5):
        foot, tip = np.array([0.36, 0.05, 0.0]), np.array([0.0, random.uniform(0.36, 0.46), 0.06])
        log = tube([foot + share * (tip - foot) for share in (0, 0.35, 0.8, 1)], (0.06, 0.06, 0.052, 0.035),
                   BARK, 6)
        height = log.centres[:, 1]
        log = log.painted(CHAR, height > 0.17).painted(SOOT, height > 0.34)
        log = log.painted(EMBER, (height > 0.17) & (log.normals[:, 1] < -0.2))
        parts.append(log.turned(yaw=72 * index + random.uniform(-10, 10)))
    for index in range(9):
        coal = lump((0.055, 0.04, 0.055), HOT_EMBER if index % 3 else SOOT, random, 4, 2)
        parts.append(coal.at(0.05 + 0.028 * index, 0.085).turned(yaw=137.5 * index))
    return join(*parts).sunk()
