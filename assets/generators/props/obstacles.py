"""What stands, or has fallen, in the way."""

import numpy as np
from numpy.random import RandomState

from modelling import palette
from modelling.maths import rotation
from modelling.palette import (BRICK, CONCRETE, OLD_WOOD, RED, RUBBER, RUST, STEEL, STONE, WHITE, WOOD,
                               YELLOW, Paint)
from modelling.shape import Shape, join
from modelling.solids import box, disc, hull, lathe, lump, skin, slab, tube


def barrel() -> Shape:
    sides, wall, hoop = 12, 0.3, 0.322
    drum = lathe([(hoop, 0), (hoop, 0.035), (wall, 0.045), (wall, 0.3), (hoop, 0.33), (wall, 0.36),
                  (wall, 0.59), (hoop, 0.62), (wall, 0.65), (wall, 0.905), (hoop, 0.915), (hoop, 0.95),
                  (0.285, 0.95), (0.28, 0.91)], sides, RED)
    x, y, z = drum.centres.T
    band, odd = np.abs(y - 0.475) < 0.05, np.arctan2(x, z) * sides / (2 * np.pi) % 2
    drum = drum.painted(YELLOW.glowing(0.08), band).painted(RUBBER, band & (np.abs(odd - 1) < 0.5))
    # Turning the top half by one side slants the band's stripes.
    drum = drum.warped(lambda points: np.where(points[..., 1:2] > 0.5,
                                               points @ rotation(yaw=360 / sides), points))
    return drum + disc(0.05, 0.03, 6, STEEL).at(0.15, 0.91)


def striped_board(width: float, height: float, paint: Paint = YELLOW, stripe: Paint = RUBBER) -> Shape:
    corners = np.array([(0, -1, -0.02), (0, 1, -0.02), (0, 1, 0.02), (0, -1, 0.02)]) * (1, height / 2, 1)
    stripes = 8
    rings = np.array([corners + (x, 0, 0) for x in np.linspace(-width / 2, width / 2, stripes + 1)])
    rings[1:-1, :, 0] += 0.7 * rings[1:-1, :, 1]
    board = skin(rings, paint)
    x, y, _ = board.centres.T
    return board.painted(stripe, np.floor((x - 0.7 * y) / width * stripes + 0.01) % 2 == 0)


def barricade() -> Shape:
    """A concrete road block with a warning board."""
    profile = [(0.3, 0.0), (0.3, 0.13), (0.14, 0.33), (0.1, 0.62), (0.07, 0.66)]
    block = hull([(z, [(x * size, y * size) for x, y in profile])
                  for z, size in ((-1.0, 0.92), (-0.95, 1.0), (0.95, 1.0), (1.0, 0.92))], CONCRETE)
    post = box(0.07, 0.42, 0.09, palette.IRON).at(0.72, 0.8)
    lamp = disc(0.065, 0.07, 8, palette.AMBER_LIGHT).turned(pitch=90).at(0.72, 1.04, -0.035)
    drain = box(0.26, 0.08, 0.61, RUBBER).at(0.5, 0.04)
    board = striped_board(1.96, 0.24, WHITE, palette.ORANGE).at(y=0.84)
    return join(block.turned(yaw=90), board, (post + lamp + drain).paired())


def crate() -> Shape:
    """A metre cube of planks in a braced frame."""
    planks = (box(0.92, 0.215, 0.92, OLD_WOOD if row % 2 else WOOD).at(y=0.16 + 0.228 * row)
              for row in range(4))
    lid = (box(0.26, 0.03, 0.84, OLD_WOOD if x else WOOD).at(x, 0.965) for x in (-0.275, 0.0, 0.275))
    rail = box(0.8, 0.11, 0.1, WOOD).at(z=0.445)
    side = join(rail.at(y=0.055), rail.at(y=0.94), box(0.13, 1.0, 0.13, WOOD, 0.018).at(0.435, 0.5, 0.435),
                box(1.08, 0.11, 0.04, WOOD).turned(roll=45).at(0, 0.5, 0.468))
    return join(box(0.88, 0.9, 0.88, RUBBER).at(y=0.5), *planks, *lid, side.ringed(4))


def rubble() -> Shape:
    random = RandomState(8)
    pieces = [lump((1.0, 0.42, 0.85), palette.ASH, random, 9, 5)]
    for index in range(36):
        reach = (0.35, 1.0, 0.7)[index % 3] + random.uniform(-0.12, 0.12)
        piece = (box(0.26, 0.09, 0.13, BRICK) if index % 5 < 2 else
                 lump(random.uniform(0.1, 0.24, 3), CONCRETE if index % 4 else STONE, random, 5, 2))
        tumbled = piece.turned(*random.uniform(-30, 30, 3)).at(reach, 0.07 + 0.4 * max(1 - reach ** 2, 0))
        pieces.append(tumbled.turned(yaw=10 * index))
    floor = slab([(-0.45, 0), (0.45, 0), (0.5, 0.55), (0.05, 0.9), (-0.4, 0.7)], 0.15, CONCRETE, 0.03)
    bars = (tube([(0, 0.5, z), (0, 0.98, z), (0.08 + z / 2, 1.2, 1.5 * z)], 0.016, RUST, 3)
            for z in (-0.25, 0.0, 0.25))
    courses = (box(0.8 - 0.22 * row, 0.125, 0.22, BRICK, 0.015).at(0.07 * row, 0.13 * row)
               for row in range(4))
    heap = join(*pieces, join(floor, *bars).turned(yaw=20, roll=48).at(0.75, 0.12, -0.1),
                join(*courses).turned(pitch=-22, yaw=-35).at(-0.45, 0.32, 0.3))
    return heap.sunk()
