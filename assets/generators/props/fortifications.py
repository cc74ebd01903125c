"""The walls and the camp of a besieged quarter."""

import numpy as np
from numpy.random import RandomState

from modelling import palette
from modelling.palette import ARMOUR, CANVAS, IRON, OLD_WOOD, RUBBER, SACKING, SOOT, STEEL, WHITE, YELLOW
from modelling.shape import Shape, join
from modelling.solids import box, cross, disc, hull, lathe, plate, skin, tube

from .obstacles import striped_board


def sandbag(width: float, height: float, depth: float, random: RandomState) -> Shape:
    """Lying on y = 0. It has no underside, since there are many."""
    corners = np.array([(1, 0, 1), (1, 0, -1), (-1, 0, -1), (-1, 0, 1)]) * (width / 2, 0, depth / 2)
    rings = [corners * (long, 0, deep) + (0, y * height, 0)
             for y, long, deep in ((0.0, 0.9, 0.78), (0.5, 1.0, 1.0), (1.0, 0.84, 0.68))]
    bag = skin(np.array(rings), SACKING[random.randint(len(SACKING))]).rounded()
    return bag.only(bag.centres[:, 1] > 0.01).turned(yaw=random.uniform(-5, 5))


def sandbags() -> Shape:
    """Its courses and its coil of wire run on into the next stretch."""
    random = RandomState(4)
    bags = []
    for course, rows in enumerate(((-0.32, 0.32), (-0.25, 0.25), (-0.19, 0.19), (-0.16, 0.16))):
        joints = np.array([-1, -0.75, -0.25, 0.25, 0.75, 1] if course % 2 else [-1, -0.5, 0, 0.5, 1])
        bags += [sandbag(1.05 * (end - start), 0.23, 0.36, random).at((start + end) / 2, 0.2 * course, z)
                 for z in rows for start, end in zip(joints, joints[1:])]
    turns, steps = 6, 7
    along = np.linspace(0, 1, turns * steps + 1)
    angle = 2 * np.pi * turns * along
    coil = tube(np.column_stack([2 * along - 1, 1.0 - 0.2 * np.cos(angle), 0.2 * np.sin(angle)]), 0.012,
                palette.CHROME, 3).rounded()
    stake = box(0.06, 1.2, 0.06, OLD_WOOD).at(y=0.6) + box(0.08, 0.1, 0.08, palette.AMBER_LIGHT).at(y=1.16)
    return join(*bags, box(1.98, 0.78, 0.4, OLD_WOOD, taper=0.98).at(y=0.39), coil, stake.at(0.5).paired())


def gate() -> Shape:
    """The same from both sides, and striped on top, which is all that shows from above."""
    ribs = (box(1.72, 0.14, 0.16, IRON).at(0, y, 0.2) for y in (0.07, 1.75, 3.45))
    brace = box(2.2, 0.12, 0.08, STEEL).at(z=0.17)
    rivets = (plate(0.06, 0.06, STEEL).at(0.93, y, 0.303) for y in np.linspace(0.3, 3.6, 8))
    face = join(*ribs, brace.turned(roll=43).at(y=2.6), brace.turned(roll=-43).at(0, 2.6, 0.01),
                striped_board(1.72, 0.5).at(0, 1.2, 0.14), join(*rivets).paired(),
                box(0.36, 0.12, 0.14, palette.AMBER_LIGHT).at(0, 3.68, 0.2),
                plate(1.72, 0.3, palette.RUST).at(0, 0.29, 0.133))
    return join(box(1.8, 3.9, 0.26, ARMOUR).at(y=1.95), face.ringed(2),
                box(0.14, 3.84, 0.6, IRON).at(0.93, 1.92).paired(), box(2.0, 0.12, 0.6, IRON).at(y=3.9),
                striped_board(2.0, 0.6, YELLOW.glowing(0.1)).turned(pitch=90).at(y=3.98))


def floodlight() -> Shape:
    """The lamps shine ahead and down."""
    lamp = lathe([(0.13, -0.2), (0.27, 0.0), (0.29, 0.12)], 8, YELLOW) + lathe(
        [(0.26, 0.12), (0.2, 0.22), (0, 0.27)], 8, palette.TUBE_LIGHT.glowing(1.0))
    lamps = (lamp.turned(pitch=112, yaw=22 * x).at(x, y, 0.2)
             for x in (-0.62, 0.0, 0.62) for y in (4.15, 4.75))
    bars = (box(1.5, 0.08, 0.08, IRON).at(0, y, 0.02) for y in (4.2, 4.8))
    mast = lathe([(0.1, 0.5), (0.1, 2.0), (0.075, 2.02), (0.075, 3.3), (0.05, 3.32), (0.05, 4.9)], 6, STEEL)
    leg = tube([(0.55, 0.03, 0), (0, 1.5, 0)], 0.03, IRON, 4) + box(0.2, 0.05, 0.2, IRON).at(0.55, 0.025)
    generator = box(0.6, 0.6, 0.7, YELLOW, 0.05).at(y=0.3) + box(0.62, 0.3, 0.4, RUBBER).at(y=0.32)
    return join(*lamps, *bars, mast, leg.turned(yaw=45).ringed(4), generator)


def tent() -> Shape:
    """Lit from inside, with its door in the front gable."""
    half_length, side, eaves, ridge = 2.45, 1.7, 1.6, 2.75
    sections = [(z, [(side + 0.08, 0.0), (side - sag, eaves - sag),
                     (side / 2, (eaves + ridge) / 2 - 1.5 * sag), (0.04, ridge - sag)])
                for z, sag in zip(np.linspace(-half_length, half_length, 7), (0, 0.06) * 4)]
    canvas = hull(sections, CANVAS)
    canvas = canvas.painted(palette.OLIVE, canvas.centres[:, 1] < eaves - 0.1)
    slope = float(np.degrees(np.arctan2(ridge - eaves, side)))
    emblem = box(1.5, 1.5, 0.02, WHITE.glowing(0.08)) + cross(1.15, 0.04, palette.FIRST_AID.glowing(0.08))
    emblem = emblem.turned(pitch=slope - 90, yaw=90).at(side / 2, (eaves + ridge) / 2 + 0.01)
    inside = palette.LAMPLIGHT.glowing(0.45)
    window = join(box(0.72, 0.52, 0.1, SOOT), plate(0.29, 0.42, inside).at(0.165, 0, 0.055).paired())
    windows = (window.turned(yaw=90).at(side - 0.03, 1.1, z) for z in (-1.63, 0.0, 1.63))
    guy = tube([(side, eaves, 0), (1.98, 0.1, 0)], 0.014, palette.CREAM, 3)
    peg = disc(0.03, 0.2, 4, OLD_WOOD).at(1.98)
    guys = ((guy + peg).at(z=z) for z in np.linspace(-half_length, half_length, 4))
    door = hull([(half_length + z, [(0.6, 0.0), (0.4, 1.1), (0.05, 2.0)]) for z in (0.0, 0.01)], inside)
    flap = tube([(0.03, 2.1, 0), (0.48, 1.1, 0), (0.66, 0.7, 0), (0.7, 0.03, 0)], (0.04, 0.11, 0.05, 0.1),
                SACKING[0]).at(z=half_length)
    return join(canvas, door, tube([(0, ridge, -2.5), (0, ridge, 2.5)], 0.05, OLD_WOOD, 4),
                join(emblem, *windows, *guys, flap).paired())
