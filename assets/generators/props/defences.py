"""The weapons and traps that defenders set down. Each has a colour of its own from above."""

import numpy as np
from numpy.random import RandomState

from modelling import palette
from modelling.palette import BRASS, IRON, OLIVE, ORANGE, RED, RUBBER, SOOT, STEEL, WHITE, YELLOW
from modelling.shape import Shape, join
from modelling.solids import box, disc, lathe, plate, slab, strokes, tube

from .fortifications import sandbag

_MUZZLE_HEIGHT = 1.3


def turret_base() -> Shape:
    random = RandomState(2)
    courses = (sandbag(0.6 - 0.04 * course, 0.27, 0.3, random).at(0, 0.235 * course, 0.53 - 0.035 * course)
               .turned(yaw=360 * (index + course / 2) / 7) for course in range(3) for index in range(7))
    return join(*courses, lathe([(0.5, 0), (0.42, 0.62), (0.17, 0.66), (0.15, 0.9), (0.27, 1.0)], 6, IRON))


def turret() -> Shape:
    """Modelled at its height, to turn about the origin of its base."""
    housing = slab([(-0.45, 1.1), (0.25, 1.1), (0.38, 1.25), (0.34, 1.4), (0.12, 1.53), (-0.45, 1.5)], 0.56,
                   palette.TEAL.glowing(0.08), 0.04)
    barrel = lathe([(0.07, 0.3), (0.07, 0.62), (0.035, 0.64), (0.035, 1.0), (0.06, 1.01), (0.06, 1.15)],
                   5, STEEL)
    barrel = barrel.painted(RUBBER, np.abs(barrel.centres[:, 1] - 0.82) > 0.185)
    drum = disc(0.19, 0.16, 6, YELLOW).turned(roll=-90).at(0.27, 1.29, -0.14)
    return join(housing, disc(0.22, 0.11, 6, RUBBER).at(y=1.0),
                (barrel.turned(pitch=90).at(0.14, _MUZZLE_HEIGHT) + drum).paired(),
                box(0.34, 0.09, 0.46, palette.ICE_LIGHT, taper=0.8).at(0, 1.55, -0.14))


def mounted_gun() -> Shape:
    """The gunner stands 0.9 m behind the origin."""
    leg = tube([(0, 0.85, 0.05), (0, 0.4, 0.42), (0, 0.03, 0.62)], 0.04, OLIVE, 4)
    tripod = (leg + box(0.16, 0.04, 0.18, IRON).at(0, 0.02, 0.62)).ringed(3)
    pivot = lathe([(0.11, 0.74), (0.11, 0.9), (0.06, 0.94), (0.06, 1.1), (0.12, 1.19)], 8, IRON)
    jacket = ((0.08, z) for z in (0.2, 0.45, 0.5, 0.65, 0.7, 0.85))
    barrel = lathe([*jacket, (0.04, 0.88), (0.04, 1.36), (0.075, 1.38), (0.075, 1.55)], 8, STEEL)
    along = barrel.centres[:, 1]
    barrel = barrel.painted(RUBBER, (np.abs(np.abs(along - 0.575) - 0.1) < 0.02) | (along > 1.35))
    grip = tube([(0.05, 1.37, -0.48), (0.12, 1.37, -0.62), (0.12, 1.21, -0.62), (0.05, 1.21, -0.48)], 0.022,
                palette.WOOD, 4)
    chevron = strokes([(-0.14, 0.08), (0, -0.06), (0.14, 0.08)], 0.06, WHITE)
    shield = join(slab([(0, 0.8), (0.56, 0.9), (0.56, 1.42), (0.42, 1.55), (0, 1.55)], 0.04, OLIVE),
                  box(0.1, 0.05, 0.44, YELLOW.glowing(0.4)).at(0, 1.55, 0.21),
                  chevron.turned(yaw=-90).at(-0.023, 1.2, 0.28))
    rounds = (box(0.03, 0.03, 0.16, BRASS).at(0.12 + 0.04 * index, 1.34 - 0.004 * index**2, -0.1)
              for index in range(6))
    receiver = box(0.2, 0.22, 0.75, IRON, 0.025).at(0, 1.29, -0.12)
    sight = box(0.03, 0.08, 0.03, STEEL).at(0, 1.43, -0.4)
    return join(tripod, pivot, barrel.turned(pitch=90).at(y=_MUZZLE_HEIGHT), receiver, sight, *rounds,
                box(0.22, 0.26, 0.3, ORANGE, 0.02).at(0.32, 1.1, -0.1),
                box(0.24, 0.38, 0.04, OLIVE).at(0, 0.99, 0.36),
                (grip + shield.turned(yaw=112).at(0.1, 0, 0.36)).paired())


def fire_trap() -> Shape:
    sides, radius = 24, 1.5
    pan = lathe([(radius, 0), (radius - 0.05, 0.1), (1.26, 0.1), (1.26, 0.03)], sides, SOOT)
    x, _, z = pan.centres.T
    rim = (np.hypot(x, z) > 1.3) & (pan.centres[:, 1] > 0.04)
    pan = pan.painted(ORANGE.glowing(0.15), rim & ((np.arctan2(x, z) * sides / (2 * np.pi) + 0.5) % 3 < 2))
    bars = (box(0.06, 0.04, 2 * np.sqrt(1.3**2 - x**2), STEEL).at(x, 0.075)
            for x in np.linspace(-1.1, 1.1, 11))
    ties = (box(2.4, 0.03, 0.06, IRON).at(0, 0.05, z) for z in (-0.42, 0.42))
    nozzle = lathe([(0.11, 0.03), (0.075, 0.15)], 6, BRASS)
    nozzle += lathe([(0.06, 0.15), (0, 0.24)], 4, palette.HOT_EMBER)
    burner = plate(0.16, 0.8, palette.EMBER).turned(pitch=-90).at(0, 0.035, 0.45)
    bottle = lathe([(0.12, -0.45), (0.18, -0.38), (0.18, 0.28), (0.06, 0.42), (0.05, 0.52)], 8, RED)
    bottle = bottle.painted(BRASS, bottle.centres[:, 1] > 0.43).turned(roll=90).at(0, 0.25, -1.4)
    hose = tube([(-0.5, 0.25, -1.4), (-0.66, 0.2, -1.3), (-0.6, 0.12, -1.05), (-0.44, 0.06, -0.8)], 0.025,
                RUBBER, 4)
    burners = (nozzle.at(z=0.88) + burner).turned(yaw=30).ringed(6)
    return join(pan, *bars, *ties, nozzle, burners, bottle, hose)


def lure() -> Shape:
    horn = lathe([(0.09, 0.05), (0.09, 0.28), (0.14, 0.46), (0.29, 0.68), (0.26, 0.68), (0.07, 0.42)], 8,
                 WHITE)
    horn = horn.painted(RUBBER, (horn.normals[:, 1] > 0.3) & (horn.centres[:, 1] < 0.67))
    pole = lathe([(0.06, height) for height in np.linspace(0.3, 2.7, 7)], 6, WHITE)
    pole = pole.painted(RED, (pole.centres[:, 1] - 0.29) % 0.8 < 0.4)
    beacon = lathe([(0.19, 2.72), (0.19, 2.9), (0.12, 3.0), (0, 3.03)], 8, palette.RED_LIGHT)
    leg = tube([(0, 0.03, 0.6), (0, 0.95, 0)], 0.03, IRON, 4) + box(0.18, 0.05, 0.18, IRON).at(0, 0.025, 0.6)
    return join(pole, horn.turned(pitch=96).at(y=2.38).ringed(4), beacon, leg.ringed(3),
                disc(0.22, 0.06, 8, RUBBER).at(y=2.66), box(0.42, 0.4, 0.34, RED, 0.03).at(y=0.2))
