"""Signs and other lit panels, modelled at their height. A wall's face is z = 0."""

import numpy as np

from modelling import palette
from modelling.palette import CHROME, ENAMEL, IRON, SOOT, STEEL, WHITE, Paint
from modelling.shape import Shape, join
from modelling.solids import Outline, box, cross, plate, strokes, tube

from .fittings import CEILING

# The strokes of each letter, on a grid 2 wide and 4 tall.
_LETTERS: dict[str, list[Outline]] = {
    "A": [[(0, 0), (0, 4), (2, 4), (2, 0)], [(0, 2), (2, 2)]],
    "E": [[(2, 0), (0, 0), (0, 4), (2, 4)], [(0, 2), (1.6, 2)]],
    "H": [[(0, 0), (0, 4)], [(2, 0), (2, 4)], [(0, 2), (2, 2)]],
    "I": [[(1, 0), (1, 4)]],
    "L": [[(0, 4), (0, 0), (2, 0)]],
    "O": [[(0, 0), (0, 4), (2, 4), (2, 0), (0, 0)]],
    "P": [[(0, 0), (0, 4), (2, 4), (2, 2), (0, 2)]],
    "S": [[(0, 0), (2, 0), (2, 2), (0, 2), (0, 4), (2, 4)]],
    "T": [[(1, 0), (1, 4)], [(0, 4), (2, 4)]],
    "X": [[(0, 0), (2, 4)], [(0, 4), (2, 0)]],
}


def _word(text: str, height: float, paint: Paint) -> Shape:
    """Centred on the origin."""
    pitch = 3.2
    letters = (strokes(path, 0.65, paint).at(x=pitch * place)
               for place, letter in enumerate(text) for path in _LETTERS[letter])
    return join(*letters).at(-pitch * (len(text) - 1) / 2 - 1, -2).scaled(height / 4)


def exit_sign() -> Shape:
    return join(box(0.56, 0.24, 0.08, ENAMEL, 0.015), box(0.5, 0.19, 0.09, Paint(0x10A048, glow=0.35), 0.004),
                _word("EXIT", 0.12, Paint(0xF0FFF0, glow=0.6)).at(z=0.048),
                box(0.4, 0.03, 0.05, STEEL, 0.008).at(y=0.13)).at(0, 2.56, 0.05)


def hospital_sign() -> Shape:
    """On a canopy over an entrance."""
    lettering = Paint(0xE8F4FF, glow=0.5)
    emblem = box(0.8, 0.8, 0.04, palette.FIRST_AID.glowing(0.4)) + cross(0.6, 0.08, lettering)
    tie = tube([(2.6, 3.3, 1.5), (2.6, 4.7, 0.0)], 0.025, STEEL, 4)
    face = join(box(6.0, 1.0, 0.16, palette.NAVY, 0.03), emblem.at(-2.35, 0, 0.08),
                _word("HOSPITAL", 0.62, lettering).at(0.5, 0, 0.09))
    return join(box(6.0, 0.2, 1.8, palette.CONCRETE, 0.03).at(0, 3.2, 0.9), face.at(0, 3.8, 1.7),
                tie.paired(),
                box(1.2, 0.04, 0.2, palette.TUBE_LIGHT).at(1.4, 3.09, 1.0).paired())


def direction_sign() -> Shape:
    """It hangs across a corridor, with a row for each of the floor's guide lines."""
    def row(paint: Paint, turn: float, words: tuple[float, ...]) -> Shape:
        arrow = (strokes([(-0.035, 0), (0.035, 0)], 0.012, WHITE)
                 + strokes([(0.005, 0.03), (0.035, 0), (0.005, -0.03)], 0.012, WHITE))
        ends = np.cumsum(np.add(words, 0.04))
        return join(plate(0.1, 0.1, paint).at(x=-0.6), arrow.turned(roll=turn).at(x=0.59),
                    *(plate(word, 0.035, WHITE).at(x=end - word / 2 - 0.52)
                      for word, end in zip(words, ends)))

    face = join(row(palette.YELLOW, 90, (0.3, 0.22)).at(y=0.13), row(palette.BLANKET, 0, (0.18, 0.34, 0.1)),
                row(palette.FIRST_AID, 180, (0.42,)).at(y=-0.13)).lit(0.06)
    rod = tube([(0.5, 2.85, 0), (0.5, CEILING, 0)], 0.008, CHROME, 4)
    rod += box(0.07, 0.02, 0.07, CHROME).at(0.5, CEILING - 0.01)
    return (box(1.4, 0.44, 0.04, palette.NAVY, 0.01) + face.at(z=0.023).ringed(2)).at(y=2.64) + rod.paired()


def light_box() -> Shape:
    """With two X-ray films."""
    bone = Paint(0xC4E0F0, glow=0.3)
    film = plate(0.42, 0.52, Paint(0x16283C, glow=0.3)) + box(0.12, 0.04, 0.02, STEEL).at(y=0.27)
    ribs = join(*(strokes([(0.02, y), (0.6 * reach, y + 0.012), (reach, y - 0.035)], 0.014, bone)
                  for y, reach in zip(np.linspace(0.17, -0.1, 6), (0.09, 0.125, 0.15, 0.16, 0.16, 0.15))))
    chest = ribs.paired() + plate(0.03, 0.46, bone)
    leg = join(strokes([(-0.03, 0.22), (-0.01, 0.02)], 0.045, bone),
               strokes([(0.04, -0.05), (0.0, -0.22)], 0.04, bone),
               strokes([(0.05, 0.22), (0.1, -0.22)], 0.018, bone))
    flex = tube([(0.45, -0.32, -0.025), (0.47, -0.6, -0.03), (0.4, -0.75, -0.03)], 0.008, SOOT, 4)
    return join(box(1.06, 0.66, 0.08, ENAMEL, 0.015), flex,
                plate(0.98, 0.58, Paint(0xD8ECFF, glow=0.35)).at(z=0.042),
                (film + chest.at(z=0.002)).at(-0.24, 0, 0.044),
                (film + leg.at(z=0.002)).at(0.24, 0, 0.044)).at(0, 1.7, 0.04)


def window() -> Shape:
    """The night behind a half-lowered blind. It is only a picture: the wall stays whole."""
    random = np.random.RandomState(2)
    view = [plate(1.5, 1.1, Paint(0x30508C, 0.15, 0.22))]
    for left in np.arange(-0.75, 0.7, 0.25):
        height = random.uniform(0.2, 0.6)
        view.append(plate(0.25, height, Paint(0x182440, 0.15, 0.2)).at(left + 0.125, height / 2 - 0.55,
                                                                       0.002))
        view += [plate(0.022, 0.028, palette.AMBER_LIGHT.glowing(0.3)).at(left + x, y - 0.55, 0.004)
                 for x in (0.06, 0.125, 0.19) for y in np.arange(0.05, height - 0.03, 0.07)
                 if random.uniform() < 0.2]
    slats = (box(1.5, 0.04, 0.008, WHITE).turned(pitch=-30, roll=0.05 * slat ** 2).at(0, 0.52 - 0.055 * slat,
                                                                                      0.06)
             for slat in range(9))
    return join(*view, *slats, box(0.06, 1.2, 0.06, ENAMEL).at(0.78, 0, 0.02).paired(),
                box(0.04, 1.1, 0.03, IRON).at(z=0.012), box(1.66, 0.08, 0.11, ENAMEL).at(0, 0.6, 0.04),
                box(1.72, 0.05, 0.16, ENAMEL, 0.012).at(0, -0.575, 0.065),
                box(1.6, 1.2, 0.01, SOOT).at(z=-0.008)).at(0, 1.9, 0.016)
