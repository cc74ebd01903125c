"""The furniture of a waiting room."""

import numpy as np
from numpy.random import RandomState

from modelling import palette
from modelling.loft import sweep
from modelling.palette import BEECH, CHROME, ENAMEL, IRON, RUBBER, SOOT, STEEL, WHITE, Paint
from modelling.shape import Shape, join
from modelling.solids import box, cross, disc, lathe, plate, skin, tube

_PRINTS = (palette.RED, palette.YELLOW, palette.TEAL, WHITE, palette.ORANGE, palette.GREEN)


def _seat(paint: Paint) -> Shape:
    return join(box(0.46, 0.05, 0.44, paint, 0.02).turned(pitch=-3).at(0, 0.45, 0.03),
                box(0.45, 0.32, 0.04, paint, 0.018, 0.92).turned(pitch=-11).at(0, 0.7, -0.22))


def _cup(paint: Paint) -> Shape:
    return lathe([(0.028, 0), (0.04, 0.1)], 8, paint)


def _paper(paint: Paint, yaw: float) -> Shape:
    return plate(0.21, 0.29, paint).turned(pitch=-90, yaw=yaw)


def chair() -> Shape:
    side = join(tube([(0, 0, -0.24), (0, 0.42, -0.18), (0, 0.8, -0.265)], 0.014, CHROME, 4),
                tube([(0, 0, 0.24), (0, 0.42, 0.19), (0, 0.42, -0.18)], 0.014, CHROME, 4))
    return _seat(palette.ORANGE) + side.at(x=0.2).paired()


def waiting_seats() -> Shape:
    seat = _seat(palette.VINYL) + tube([(0, 0.4, 0), (0, 0.42, -0.21), (0, 0.7, -0.255)], 0.025, IRON, 4)
    leg = tube([(0, 0, -0.28), (0, 0.37, 0), (0, 0, 0.28)], 0.025, STEEL, 4)
    arm = tube([(0, 0.38, 0), (0, 0.5, 0.2), (0, 0.64, 0.17), (0, 0.64, -0.16)], 0.016, CHROME, 4)
    return join(*(seat.at(x=0.54 * place - 0.81) for place in range(4)),
                box(2.16, 0.06, 0.06, IRON).at(y=0.385),
                join(leg.at(x=0.85), arm.at(x=1.08), arm.at(x=0.54)).paired(), arm)


def low_table() -> Shape:
    leg = box(0.035, 0.38, 0.035, IRON, taper=1.4).at(0.48, 0.19)
    places = ((-0.3, 0.03, 20), (-0.16, -0.05, -25), (0.2, 0.06, 75))
    title = plate(0.15, 0.06, WHITE).turned(pitch=-90).at(0, 0.001, -0.08)
    magazines = ((_paper(paint, 0) + title).turned(yaw=yaw).at(x, 0.423 + 0.003 * layer, z)
                 for layer, (paint, (x, z, yaw)) in enumerate(zip(_PRINTS, places)))
    return join(box(1.1, 0.04, 0.6, BEECH, 0.012).at(y=0.4), box(0.96, 0.02, 0.46, BEECH).at(y=0.14),
                (leg.at(z=0.23) + leg.at(z=-0.23)).paired(), *magazines, _cup(WHITE).at(0.42, 0.42, -0.15),
                _cup(palette.CREAM).turned(roll=83, yaw=40).at(0.05, 0.45, 0.2))


def cabinet() -> Shape:
    fronts = (box(0.43, height, 0.02, BEECH).at(0, y, 0.235)
              + box(0.14, 0.018, 0.03, CHROME).at(0, grip, 0.255)
              for y, height, grip in ((0.72, 0.14, 0.72), (0.56, 0.14, 0.56), (0.29, 0.36, 0.42)))
    return join(box(0.48, 0.75, 0.46, ENAMEL, 0.012).at(y=0.445),
                box(0.5, 0.03, 0.5, BEECH, 0.01).at(y=0.835),
                box(0.42, 0.07, 0.4, RUBBER).at(y=0.035), *fronts)


def plant() -> Shape:
    """A dracaena, with three heads of arching leaves."""
    random = RandomState(7)
    pot = lathe([(0.15, 0), (0.21, 0.36), (0.23, 0.36), (0.23, 0.42), (0.19, 0.42), (0.19, 0.38)], 10,
                palette.TERRACOTTA)
    parts = [pot.painted(SOOT, (np.abs(pot.centres[:, 1] - 0.38) < 0.005) & (pot.normals[:, 1] > 0.9))]
    for crown in ((0.03, 1.15, -0.02), (-0.09, 0.88, 0.06), (0.1, 0.66, 0.07)):
        parts.append(tube([(0.4 * crown[0], 0.38, 0.4 * crown[2]), crown], 0.02, palette.BARK))
        for index in range(12):
            rise = random.uniform(0.05, 0.4)
            out = 0.52 - 0.75 * rise
            path = np.array([(0, 0, 0), (0, 0.75 * rise, 0.35 * out), (0, rise, 0.72 * out),
                             (0, 1.15 * rise - 0.12, out)])
            rings = sweep(path, (0.008, 0.042, 0.036, 0.0), 3, (0, 1, -0.4), 0.2)[:, :-1]
            leaf = skin(rings, palette.LEAVES[index % 3]._replace(roughness=0.5)).rounded()
            parts.append(leaf.turned(yaw=137.5 * index + 100 * crown[1]).at(*crown))
    return join(*parts)


def reception_desk() -> Shape:
    """Visitors stand in front, at the high counter."""
    screen = join(box(0.5, 0.32, 0.04, RUBBER).at(y=0.28), box(0.08, 0.14, 0.05, RUBBER).at(y=0.07),
                  plate(0.45, 0.27, Paint(0x3F7FD8, 0.2, 0.3)).at(0, 0.28, 0.022),
                  box(0.42, 0.02, 0.14, ENAMEL).at(0, 0.01, 0.2))
    places = ((-0.9, 1.103, 0.28, 70), (-0.75, 1.106, 0.3, 110), (-0.3, 0.763, -0.2, 15),
              (1.1, 0.763, -0.2, -30))
    papers = (_paper(WHITE, yaw).at(x, y, z) for x, y, z, yaw in places)
    emblem = disc(0.24, 0.02, 12, palette.FIRST_AID).turned(pitch=90) + cross(0.3, 0.06, WHITE)
    return join(box(2.94, 0.96, 0.1, BEECH).at(0, 0.58, 0.33), box(2.9, 0.1, 0.06, RUBBER).at(0, 0.05, 0.32),
                box(3.0, 0.05, 0.36, ENAMEL, 0.015).at(0, 1.075, 0.27),
                box(2.95, 0.14, 0.11, palette.TEAL).at(0, 0.62, 0.335),
                box(0.06, 1.05, 0.8, BEECH).at(1.45, 0.525, -0.04).paired(), emblem.at(0, 0.62, 0.39),
                box(2.86, 0.04, 0.72, ENAMEL).at(0, 0.74, -0.08),
                box(0.45, 0.7, 0.6, STEEL).at(-1.1, 0.36, -0.1),
                screen.turned(yaw=170).at(0.55, 0.76, -0.05), *papers,
                _cup(palette.RED).at(-0.6, 0.76, -0.25),
                lathe([(0.05, 0), (0.04, 0.035), (0.008, 0.05), (0.008, 0.065)], 8,
                      palette.BRASS).at(0.3, 1.1, 0.3))


def vending_machine() -> Shape:
    random = RandomState(3)
    goods = [box(0.085, 0.15, 0.03, _PRINTS[random.randint(len(_PRINTS))].glowing(0.18))
             .at(0.115 * column - 0.35, 0.23 * row + 0.72, 0.39)
             for row in range(4) for column in range(5) if random.uniform() < 0.8]
    racks = (box(0.62, 0.02, 0.04, CHROME).at(-0.12, 0.23 * row + 0.635, 0.39) for row in range(4))
    buttons = (plate(0.03, 0.03, CHROME).at(0.29 + 0.045 * (index % 3), 1.2 - 0.045 * (index // 3), 0.385)
               for index in range(9))
    return join(box(1.0, 1.84, 0.76, palette.RED, 0.03).at(y=0.98), box(0.9, 0.06, 0.66, RUBBER).at(y=0.03),
                plate(0.64, 0.98, Paint(0x7C9CB8, 0.2, 0.2)).at(-0.12, 1.08, 0.383), *goods, *racks, *buttons,
                plate(0.86, 0.17, Paint(0xFFE9C4, glow=0.35)).at(0, 1.73, 0.383),
                plate(0.18, 0.6, SOOT).at(0.335, 1.15, 0.382),
                plate(0.12, 0.05, palette.GREEN_LIGHT).at(0.335, 1.34, 0.385),
                box(0.6, 0.2, 0.03, SOOT).at(-0.12, 0.35, 0.38))
