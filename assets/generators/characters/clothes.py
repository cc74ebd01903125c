"""Tops and trousers: the body's own forms, let out, creased and torn off."""

import numpy as np
from numpy.random import RandomState

from modelling.loft import Ring, around, loft, pole
from modelling.maths import Array, bump, folded, ramp

from .body import ARM, LEG, TORSO, cut, on_arm, on_leg, on_torso
from .design import Design
from .part import Part, Surface
from .skeleton import SIDES, Skeleton

BELT_Y = 1.0  # m


def _let_out(rings: list[Ring], first: float, last: float) -> list[Ring]:
    """Adds slack, in metres, that grows from the first ring to the last."""
    return [Ring(ring.y, ring.half_width + slack, ring.front + slack, ring.back - slack, ring.x)
            for ring, slack in zip(rings, np.linspace(first, last, len(rings)))]


def _finish(grid: Array, tatter: float, random: RandomState) -> Array:
    """Creases a garment, tears its last ring into rags and closes it from within."""
    sides = grid.shape[1] - 1
    grid = grid.copy()
    centres = grid[:, :-1].mean(axis=1, keepdims=True)
    grid[3:] += (grid - centres)[3:] * random.uniform(-0.035, 0.05, (len(grid) - 3, sides + 1, 1))
    points_down = np.arange(sides + 1) % 2
    drop = points_down * random.uniform(0.35, 1.0, sides + 1) + random.uniform(-0.2, 0.15, sides + 1)
    grid[-1, :, 1] -= tatter * drop
    grid[:, -1] = grid[:, 0]
    # The material is single-sided, so rags need a lining. Repeating the hem keeps its edge sharp.
    lining = np.broadcast_to(centres[-1] + (0.0, 0.1, 0.0), grid[:1].shape)
    return np.concatenate([grid, grid[-1:], lining])


def _top(design: Design, skeleton: Skeleton, random: RandomState) -> list[Part]:
    outfit = design.outfit
    rings = _let_out(cut(TORSO, TORSO[-1].y, outfit.hem), 0.004, 0.022)
    grid = loft([pole(1.55, -0.02), *rings], around(20), 2.3)
    grid[..., ::2] *= 1.0 + outfit.flare / 0.14 * ramp(grid[..., 1:2], 1.02, 0.7)
    grid[..., 2] += design.build.bust * bump(folded(grid), (0.08, 1.35, 0.12), (0.06, 0.06, 0.06))
    grid[..., 2] -= 0.014 * bump(folded(grid), (0.09, 1.39, -0.12), (0.05, 0.07, 0.06))  # shoulder blades
    parts = [on_torso(Surface.TOP, _finish(grid, outfit.tatter, random), skeleton, 1.25)]
    if outfit.collar:
        section = [Ring(1.52, 0.066, 0.06, -0.07), Ring(1.592, 0.072, 0.064, -0.08),
                   Ring(1.535, 0.108, 0.086, -0.108), Ring(1.52, 0.066, 0.06, -0.07)]
        collar = loft(section, np.linspace(24.0, 336.0, 9))
        collar[..., 1] -= 0.3 * np.maximum(collar[..., 2] + 0.03, 0.0)
        collar[:, [0, -1]] = collar[2, [0, -1]] - (0.0, 0.025, -0.006)  # it tapers to two points
        parts.append(on_torso(Surface.SLEEVE, collar.transpose(1, 0, 2), skeleton))
    for side, sleeve in zip(SIDES, outfit.sleeves):
        if not sleeve:
            continue
        grid = loft([pole(0.06), *_let_out(cut(ARM, ARM[0].y, -sleeve), 0.004, 0.012)], around(12))
        parts.append(on_arm(Surface.SLEEVE, _finish(grid, 0.8 * outfit.tatter, random), skeleton, side))
    return parts


def _trousers(design: Design, skeleton: Skeleton, random: RandomState) -> list[Part]:
    outfit = design.outfit
    seat = [pole(BELT_Y + 0.02), Ring(BELT_Y + 0.02, 0.156, 0.101, -0.105), Ring(0.96, 0.162, 0.097, -0.11),
            Ring(0.88, 0.12, 0.07, -0.084), pole(0.83, -0.01)]
    parts = [on_torso(Surface.TROUSERS, loft(seat, around(14), 2.5), skeleton)]
    for side, cuff in zip(SIDES, outfit.cuffs):
        rings = _let_out(cut(LEG, LEG[0].y, cuff), 0.0, 0.026)
        grid = _finish(loft([pole(1.0), *rings], around(12)), min(outfit.tatter, cuff / 4), random)
        parts.append(on_leg(Surface.TROUSERS, grid, skeleton, side))
    return parts


def build_clothes(design: Design, skeleton: Skeleton, random: RandomState) -> list[Part]:
    return _top(design, skeleton, random) + _trousers(design, skeleton, random)
