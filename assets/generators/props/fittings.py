"""What hangs from a ceiling or on a wall, modelled at its height. A wall's face is z = 0."""

import numpy as np
from numpy.random import RandomState

from modelling import palette
from modelling.palette import CHROME, ENAMEL, IRON, RED, RUBBER, SOOT, STEEL, TUBE_LIGHT, WHITE, Paint
from modelling.shape import Shape, join
from modelling.solids import box, disc, lathe, plate, skin, strokes, tube

CEILING = 3.0  # m


def _fitting(glass: Paint) -> Shape:
    """Two fluorescent tubes behind a louvre, hanging from y = 0."""
    lamp = tube([(0.07, -0.085, -0.56), (0.07, -0.085, 0.56)], 0.028, glass, 6)
    slats = (box(0.28, 0.02, 0.008, STEEL).at(0, -0.11, 0.19 * place) for place in range(-2, 3))
    return join(box(0.32, 0.06, 1.2, ENAMEL, 0.015).at(y=-0.03), lamp.paired(), *slats,
                box(0.3, 0.07, 0.04, ENAMEL).at(0, -0.09, 0.58).ringed(2))


def ceiling_lamp() -> Shape:
    return _fitting(TUBE_LIGHT).at(y=CEILING)


def broken_lamp() -> Shape:
    """Torn from the ceiling at one end, where it hangs by its cable."""
    fallen = _fitting(Paint(0x9AA39E, 0.3)).at(z=0.6).turned(pitch=32, roll=12).at(0, CEILING - 0.04, -0.55)
    cable = tube([(0, CEILING, 0.5), (0.03, 2.7, 0.48), (0, 2.38, 0.38)], 0.008, RUBBER, 3)
    return join(fallen, cable, box(0.3, 0.01, 0.5, SOOT).at(0, CEILING - 0.005, 0.35))


def surgical_lamp() -> Shape:
    def head(radius: float) -> Shape:
        dome = lathe([(0.92, 0), (1.0, 0.08), (0.8, 0.28), (0.3, 0.42), (0.12, 0.6)], 12, ENAMEL)
        lens = disc(0.24, 0.04, 6, Paint(0xFFF8E8, glow=1.0)).at(0, -0.04, 0.58)
        return join(dome, lens.ringed(6), disc(0.08, 0.3, 6, palette.VINYL).at(y=-0.3)).scaled(radius)

    arms = (tube(path, 0.032, ENAMEL, 6) for path in (
        [(0, 2.8, 0), (0.7, 2.78, -0.3), (0.7, 2.62, -0.34), (0.42, 2.47, -0.33)],
        [(0, 2.72, 0), (-0.75, 2.7, 0.25), (-0.75, 2.55, 0.3), (-0.55, 2.36, 0.3)]))
    return join(lathe([(0.06, 2.66), (0.06, 2.9), (0.22, 2.94), (0.22, CEILING)], 8, STEEL), *arms,
                head(0.4).turned(pitch=-18, roll=-22).at(0.33, 2.26, -0.26),
                head(0.3).turned(pitch=14, roll=28).at(-0.47, 2.22, 0.26))


def curtain() -> Shape:
    """Along Z, on a rail that hangs from the ceiling."""
    def ring(y: float, fullness: float) -> list[tuple[float, float, float]]:
        along = np.linspace(-1.08, 1.08, 37)
        folds = fullness * np.sin(26 * along + 1.5 * np.sin(4 * along))
        face = [(x + 0.004, y, z) for x, z in zip(folds, along)]
        return face + [(x - 0.008, y, z) for x, y, z in reversed(face)]

    cloth = skin(np.array([ring(0.35, 0.07), ring(1.95, 0.045), ring(2.3, 0.025)]), Paint(0x86B5AC),
                 smooth=True)
    hanger = tube([(0, 2.33, 1.0), (0, CEILING, 1.0)], 0.01, CHROME, 4)
    return join(cloth.painted(palette.LINEN, cloth.centres[:, 1] > 2.0), hanger.ringed(2),
                box(0.03, 0.035, 2.2, CHROME).at(y=2.32))


def wall_board() -> Shape:
    random = RandomState(4)
    frame = box(1.4, 0.9, 0.03, STEEL)
    parts = [frame.panelled(palette.CORK, frame.normals[:, 2] > 0.9, 0.03, 0.008)]
    paints = (WHITE, palette.YELLOW, WHITE, palette.BLANKET, WHITE, palette.CREAM, Paint(0xE0A0A8), WHITE)
    for index, paint in enumerate(paints):
        lines = (plate(random.uniform(0.1, 0.16), 0.008, IRON).at(0, -0.03 * row) for row in range(4))
        heading = plate(0.15, 0.03, RED) if index % 3 else plate(0.11, 0.1, palette.CHAR)
        print_ = join(*lines, heading.at(y=0.07), box(0.016, 0.016, 0.016, palette.NAVY).at(y=0.135))
        sheet = (plate(0.22, 0.3, paint) + print_.at(z=0.002)).turned(roll=random.uniform(-9, 9))
        parts.append(sheet.at(0.31 * (index % 4) - 0.465,
                              0.38 * (index // 4) - 0.19 + random.uniform(-0.04, 0.04),
                              0.011))
    return join(*parts).at(0, 1.65, 0.015)


def wall_clock() -> Shape:
    case = lathe([(0.19, 0), (0.19, 0.05), (0.165, 0.05), (0.165, 0.035)], 16, RUBBER).turned(pitch=90)
    dial = (case.normals[:, 2] > 0.9) & (case.centres[:, 2] < 0.04)
    marks = (plate(0.01, 0.03, SOOT).at(y=0.138).turned(roll=30 * hour) for hour in range(12))
    hands = strokes([(0.085, 0.005), (0, 0), (-0.1, 0.09)], 0.012, SOOT)
    return (case.painted(WHITE, dial) + join(*marks, hands).at(z=0.038)).at(y=2.35)


def extinguisher() -> Shape:
    bottle = lathe([(0.07, 0), (0.08, 0.02), (0.08, 0.16), (0.08, 0.3), (0.08, 0.4), (0.05, 0.46),
                    (0.022, 0.48),
                    (0.022, 0.53)], 8, RED)
    bottle = bottle.painted(WHITE,
                            (np.abs(bottle.centres[:, 1] - 0.23) < 0.02) & (bottle.normals[:, 2] > 0.3))
    hose = tube([(0, 0.5, 0), (0.09, 0.48, 0), (0.11, 0.35, 0), (0.1, 0.12, 0)], 0.012, RUBBER, 4)
    lever = box(0.12, 0.015, 0.025, RUBBER).turned(roll=-18).at(-0.04, 0.55)
    notice = box(0.2, 0.2, 0.01, RED) + plate(0.05, 0.13, WHITE).at(z=0.007)
    return join(bottle, hose, lever).at(0, 1.0, 0.11) + notice.at(0, 1.8, 0.005)
