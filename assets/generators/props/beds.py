"""What the sick and the dead lie on. The head is toward -Z."""

from typing import Sequence

import numpy as np
from numpy.random import RandomState

from modelling import palette
from modelling.palette import (BEECH, BLANKET, BLOOD, CHROME, DRIED_BLOOD, ENAMEL, IRON, LINEN, PALLOR,
                               RUBBER,
                               STEEL, Paint)
from modelling.shape import Shape, from_quads, join
from modelling.solids import ball, box, disc, hull, plate, tube

_MATTRESS_TOP = 0.7
_RECLINE = 24.0  # degrees that the head of a bed is raised


def _castors(x: float, z: float, top: float) -> Shape:
    """Four legs on wheels."""
    leg = disc(0.06, 0.04, 6, RUBBER).turned(roll=90).at(0.02, 0.06) + tube([(0, 0.08, 0), (0, top, 0)],
                                                                            0.022,
                                                                            STEEL, 4)
    return (leg.at(x, 0, z) + leg.at(x, 0, -z)).paired()


def _rail(x: float, low: float, high: float, back: float, front: float) -> Shape:
    hoop = tube([(x, low, back), (x, high - 0.05, back), (x, high, back + 0.05), (x, high, front - 0.05),
                 (x, high - 0.05, front), (x, low, front)], 0.016, CHROME, 4)
    middle = (low + high) / 2 + 0.04
    return (hoop + tube([(x, middle, back), (x, middle, front)], 0.012, CHROME, 4)).paired()


def _pool(radius: float, paint: Paint, random: RandomState, sides: int = 14) -> Shape:
    """A ragged fan, lying on y = 0."""
    bearings = np.linspace(0.0, 2 * np.pi, sides, endpoint=False)
    lobes = sum(np.sin(count * bearings + random.uniform(0, 7)) / count for count in (2, 3, 5, 7, 11))
    rim = np.stack([np.sin(bearings), 0 * bearings, np.cos(bearings)], axis=1)
    rim *= radius * (1.0 + 0.3 * np.asarray(lobes)[:, None])
    return from_quads(np.stack([0 * rim, rim, np.roll(rim, -1, axis=0), 0 * rim], axis=1), paint)


def _drape(stations: Sequence[tuple[float, float]], half_width: float, lying_at: float, hanging_to: float,
           paint: Paint) -> Shape:
    """A cover over a mattress. A station is a z, and how high something beneath lifts the cover there."""
    return hull([(z, [(half_width + 0.012 * np.sin(9 * z), hanging_to + 0.025 * np.sin(7 * z)),
                      (half_width - 0.01, lying_at), (0.27, lying_at + 0.02),
                      (0.19, lying_at + 0.02 + 0.8 * lift),
                      (0.07, lying_at + 0.02 + lift)]) for z, lift in stations], paint, smooth=True)


def _reclined(shape: Shape) -> Shape:
    """From the hinge of the bed's head, with y = 0 on the mattress."""
    return shape.turned(pitch=_RECLINE).at(0, _MATTRESS_TOP, -0.25)


def _bed() -> Shape:
    def board(height: float, z: float) -> Shape:
        panel = box(0.94, height, 0.05, ENAMEL, 0.02)
        return (panel + box(0.7, height - 0.2, 0.056, BEECH)).at(0, 0.45 + height / 2, z)

    head = box(0.86, 0.15, 0.8, LINEN, 0.04).at(0, -0.075, -0.38) + ball((0.33, 0.08, 0.2), LINEN).at(0, 0.04,
                                                                                                      -0.56)
    chart = box(0.22, 0.3, 0.012, IRON) + plate(0.19, 0.24, palette.WHITE).at(0, -0.015, 0.008)
    return join(_castors(0.38, 0.85, 0.5), box(0.9, 0.08, 2.0, STEEL).at(y=0.51),
                box(0.8, 0.05, 1.7, IRON).at(y=0.2), box(0.3, 0.3, 0.7, STEEL).at(y=0.35),
                box(0.86, 0.15, 1.28, LINEN).at(0, _MATTRESS_TOP - 0.075, 0.36), _reclined(head),
                board(0.7, -1.025), board(0.46, 1.025), chart.at(0.15, 0.72, 1.06),
                _rail(0.485, 0.5, 0.92, -0.6, 0.2))


def hospital_bed() -> Shape:
    """Left in a hurry, with the blanket thrown back."""
    blanket = _drape([(0.2, 0.0), (0.3, 0.07), (0.45, 0.02), (0.7, 0.04), (0.98, 0.0)], 0.455, _MATTRESS_TOP,
                     0.5,
                     BLANKET)
    return _bed() + blanket.painted(LINEN, blanket.centres[:, 2] < 0.3)


def patient_bed() -> Shape:
    gown = Paint(0xB9CFCB)
    skull = ball((0.088, 0.1, 0.115), PALLOR, 10)
    _, y, z = skull.centres.T
    skull = skull.painted(Paint(0x4A3B2E), y + 0.9 * z < -0.045)
    head = join(skull, box(0.026, 0.04, 0.04, PALLOR, taper=0.4).at(0, 0.11, 0.01),
                box(0.036, 0.01, 0.009, palette.SOOT).at(0.036, 0.088, -0.022).paired(),
                box(0.045, 0.012, 0.012, DRIED_BLOOD).at(0, 0.08, 0.06),
                disc(0.094, 0.045, 10, LINEN).scaled((0.95, 1, 1.04)).turned(pitch=90).at(z=-0.085))
    chest = hull([(z, [(width, 0.0), (width, 0.6 * height), (0.5 * width, height)])
                  for z, width, height in ((-0.45, 0.07, 0.13), (-0.38, 0.22, 0.16), (-0.2, 0.2, 0.19),
                                           (0.05, 0.18, 0.15))], gown, smooth=True)
    arm = tube([(0.21, 0.93, -0.56), (0.29, 0.82, -0.33), (0.29, 0.79, -0.24), (0.24, 0.82, -0.02),
                (0.2, 0.85, 0.1)], (0.058, 0.05, 0.042, 0.03, 0.035), PALLOR, 5).rounded()
    blanket = _drape([(-0.3, 0.19), (-0.15, 0.17), (0.1, 0.15), (0.38, 0.15), (0.68, 0.09), (0.85, 0.2),
                      (0.98, 0.02)], 0.455, _MATTRESS_TOP, 0.5, BLANKET)
    return join(_bed(), _reclined(head.turned(roll=18).at(0, 0.17, -0.55) + chest),
                arm.painted(gown, arm.centres[:, 2] < -0.36).paired(),
                blanket.painted(LINEN, blanket.centres[:, 2] < -0.16))


def gurney() -> Shape:
    stain = _pool(0.17, DRIED_BLOOD, RandomState(2)).scaled((1, 1, 1.7)).at(0.03, 0.803, -0.1)
    strut = tube([(0.24, 0.2, -0.65), (0.24, 0.68, 0.55)], 0.02, palette.YELLOW, 4)
    handle = tube([(-0.28, 0.68, 0), (-0.28, 0.92, 0.04), (0.28, 0.92, 0.04), (0.28, 0.68, 0)], 0.018, CHROME,
                  4)
    return join(_castors(0.27, 0.75, 0.2), box(0.58, 0.04, 1.55, IRON).at(y=0.2), strut.paired().ringed(2),
                box(0.66, 0.05, 1.92, STEEL).at(y=0.68), box(0.6, 0.1, 1.86, palette.VINYL, 0.03).at(y=0.74),
                box(0.62, 0.07, 1.3, LINEN, 0.02).at(0, 0.765, 0.1), stain,
                ball((0.24, 0.06, 0.16), LINEN).at(0, 0.82, -0.72), handle.at(z=0.95).ringed(2),
                _rail(0.335, 0.68, 0.88, -0.4, 0.4))


def operating_table() -> Shape:
    """The operation was not finished."""
    body = _drape([(-0.72, 0.02), (-0.6, 0.18), (-0.35, 0.21), (-0.12, 0.19), (0.1, 0.17), (0.45, 0.14),
                   (0.72, 0.09), (0.87, 0.2), (0.99, 0.0)], 0.34, 0.9, 0.55, palette.SURGICAL_GREEN)
    wound = _pool(0.12, BLOOD, RandomState(8)).scaled((1, 1, 1.6)).turned(pitch=4.5).at(0, 1.118, -0.15)
    arm = tube([(0.26, 0.96, -0.55), (0.42, 0.86, -0.42), (0.44, 0.6, -0.36), (0.44, 0.47, -0.35)],
               (0.05, 0.044, 0.028, 0.034), PALLOR, 6).rounded()
    head = ball((0.088, 0.1, 0.115), PALLOR)
    return join(box(0.55, 0.12, 1.0, STEEL, 0.04, 0.85).at(y=0.06),
                box(0.26, 0.7, 0.36, CHROME, 0.03).at(y=0.45),
                box(0.62, 0.05, 2.0, CHROME).at(y=0.8), box(0.56, 0.08, 1.96, RUBBER, 0.025).at(y=0.86),
                body, wound, arm.painted(BLOOD, arm.centres[:, 1] < 0.6),
                head.painted(BLANKET, head.centres[:, 2] < -0.03).at(0, 0.99, -0.8),
                ball((0.05, 0.05, 0.06), palette.ICE, 6).at(0, 1.08, -0.76))


def body_bag() -> Shape:
    stations = ((-0.95, 0.1, 0.05), (-0.84, 0.19, 0.23), (-0.68, 0.22, 0.19), (-0.52, 0.3, 0.25),
                (-0.15, 0.29, 0.24), (0.15, 0.27, 0.2), (0.45, 0.23, 0.18), (0.7, 0.19, 0.13),
                (0.86, 0.2, 0.25),
                (0.95, 0.14, 0.06))
    bag = hull([(z, [(width, 0.0), (0.95 * width, 0.35 * height), (0.6 * width, 0.88 * height),
                     (0.2 * width, height)]) for z, width, height in stations], Paint(0x39424E, 0.35),
               smooth=True)
    return join(bag, tube([(0, height, z) for z, _, height in stations], 0.009, CHROME, 3),
                box(0.07, 0.006, 0.12, palette.YELLOW).turned(yaw=25).at(0.05, 0.256, 0.84))


def blood() -> Shape:
    random = RandomState(6)
    drops = (_pool(random.uniform(0.02, 0.07), BLOOD, random, 8).at(z=random.uniform(0.5, 0.78))
             .turned(yaw=random.uniform(0, 360)) for _ in range(14))
    smears = (_pool(0.05, BLOOD, random, 12).scaled((1, 1, 8)).at(x, 0, z)
              for x, z in ((-0.1, 0.6), (0.06, 0.75)))
    return join(_pool(0.42, BLOOD, RandomState(1), 48), *drops, *smears).at(y=0.004)
