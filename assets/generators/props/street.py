"""Street furniture."""

import numpy as np
from numpy.random import RandomState

from modelling import palette
from modelling.palette import GREEN, IRON, RED, RUBBER, SOOT, STEEL, WHITE, WOOD
from modelling.shape import Shape, join
from modelling.solids import box, disc, lathe, lump, slab, tube


def street_lamp() -> Shape:
    """The glass is centred at 5.2 m, where a level puts the light."""
    post = lathe([(0.24, 0), (0.24, 0.12), (0.17, 0.22), (0.15, 0.85), (0.18, 0.92), (0.09, 1.1),
                  (0.06, 4.4), (0.11, 4.47), (0.055, 4.56), (0.055, 4.86), (0.19, 5.02)], 8, IRON)
    glass = lathe([(0.18, 5.02), (0.3, 5.38)], 6, palette.LAMPLIGHT)
    hood = lathe([(0.38, 5.38), (0.36, 5.405), (0.1, 5.46), (0, 5.5)], 6, IRON)
    rib = tube([(0.18, 5.02, 0), (0.3, 5.38, 0)], 0.014, IRON, 3)
    rest = tube([(0, 4.66, 0), (0.3, 4.66, 0), (0.34, 4.66, 0), (0.41, 4.66, 0)], (0.022, 0.022, 0.05, 0),
                IRON, 4)
    return join(post, glass, hood, rib.ringed(6), rest.paired())


def dead_lamp() -> Shape:
    """A street lamp with no power."""
    lamp = street_lamp()
    return lamp.painted(palette.DEAD_GLASS, lamp.paints[:, 2] > 0)


def bench() -> Shape:
    seat = (box(1.8, 0.045, 0.135, WOOD, 0.012).at(0, 0.45, z) for z in (-0.1, 0.055, 0.21))
    back = (box(1.8, 0.13, 0.04, WOOD, 0.012).turned(pitch=-13).at(0, y, -0.06 - 0.23 * y)
            for y in (0.63, 0.8))
    frame = join(tube([(0, 0, -0.3), (0, 0.42, -0.19), (0, 0.88, -0.3)], 0.036, IRON, 4),
                 tube([(0, 0, 0.28), (0, 0.4, 0.23), (0, 0.6, 0.28), (0, 0.67, 0.19), (0, 0.65, -0.24)],
                      0.034, IRON, 4),
                 box(0.05, 0.05, 0.46, IRON).at(y=0.4), box(0.08, 0.04, 0.68, IRON).at(y=0.01))
    return join(*seat, *back, frame.at(x=0.78).paired())


def fence() -> Shape:
    """A length of railings."""
    post = box(0.09, 1.5, 0.09, IRON, 0.015).at(1.205, 0.75)
    rails = (box(2.4, 0.05, 0.04, IRON).at(y=y) for y in (0.2, 1.25))
    bars = (tube([(x, 0.1, 0), (x, 1.42, 0)], 0.02, IRON, 4) for x in np.linspace(-1.0, 1.0, 11))
    return join(post.paired(), *rails, *bars)


def bin() -> Shape:
    drum = lathe([(0.27, 0), (0.27, 0.06), (0.23, 0.08), (0.28, 0.7), (0.315, 0.71), (0.315, 0.77),
                  (0.25, 0.77), (0.24, 0.68)], 10, IRON)
    slat = box(0.11, 0.6, 0.025, GREEN).turned(pitch=4.5).at(0, 0.39, 0.26)
    lid = lathe([(0.32, 0.9), (0.31, 0.94), (0.18, 1.01), (0, 1.03)], 10, GREEN)
    litter = lump((0.2, 0.1, 0.2), WHITE, RandomState(3), 5, 2).at(y=0.75)
    return join(drum, slat.ringed(10), lid, litter, box(0.04, 0.16, 0.03, IRON).at(0, 0.84, 0.27).ringed(3))


def hydrant() -> Shape:
    body = lathe([(0.18, 0), (0.18, 0.05), (0.115, 0.07), (0.115, 0.56), (0.165, 0.57), (0.165, 0.62),
                  (0.13, 0.63), (0.11, 0.71), (0.04, 0.76), (0.035, 0.82)], 10, RED)
    outlet = lathe([(0.055, 0.1), (0.055, 0.17)], 8, RED) + lathe(
        [(0.075, 0.16), (0.075, 0.2), (0.028, 0.21), (0.028, 0.245)], 6, STEEL)
    return join(body.painted(WHITE, body.centres[:, 1] > 0.6), outlet.turned(roll=-90).at(y=0.45).paired(),
                outlet.scaled((1.3, 0.9, 1.3)).turned(pitch=90).at(y=0.37))


def dumpster() -> Shape:
    tub = slab([(-0.5, 0.16), (0.42, 0.16), (0.55, 1.05), (-0.55, 1.25)], 1.8, GREEN, 0.04)
    rim = box(1.9, 0.09, 1.2, GREEN, 0.025)
    rim = rim.painted(SOOT, rim.normals[:, 1] > 0.9).turned(pitch=10).at(y=1.15)
    lid = join(box(0.9, 0.05, 1.16, IRON, 0.02), box(0.12, 0.04, 0.95, IRON).at(0.22, 0.035).paired())
    lids = (lid.at(z=0.58).turned(pitch=pitch).at(x, 1.32, -0.57) for x, pitch in ((0.46, 10), (-0.46, -9)))
    castor = disc(0.09, 0.07, 8, RUBBER).turned(roll=90).at(0.75, 0.085)
    rib = box(0.08, 0.86, 0.07, GREEN).turned(pitch=8).at(0.62, 0.6, 0.49)
    pocket = box(0.12, 0.16, 0.8, palette.RUST, 0.025).at(0.93, 0.72)
    label = box(0.5, 0.28, 0.02, palette.YELLOW).turned(pitch=8).at(0, 0.7, 0.5)
    random = RandomState(5)
    bags = (lump(np.array([0.27, 0.19, 0.27]), paint, random).at(x, 1.2, z)
            for x, z, paint in ((-0.62, 0.3, palette.CREAM), (-0.25, 0.22, STEEL)))
    return join(tub, rim, *lids, label, *bags,
                join(castor.at(z=0.3), castor.at(z=-0.38), rib, pocket).paired())
