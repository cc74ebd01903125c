"""What only some characters have: a hat, straps, long hair, a stethoscope, or spurs of bone."""

import numpy as np

from modelling.loft import Ring, around, loft, pole, sweep
from modelling.maths import rotation, unit, vec

from .body import on_torso
from .design import Design, Hairdo, Hat
from .part import Part, Surface, attach
from .skeleton import SIDES, Skeleton


def _cap(skeleton: Skeleton) -> list[Part]:
    crown = loft([pole(0.04), Ring(0.04, 0.093, 0.106, -0.119), Ring(0.04, 0.093, 0.106, -0.119),
                  Ring(0.085, 0.088, 0.1, -0.112), Ring(0.12, 0.06, 0.066, -0.084), pole(0.135, -0.01)],
                 around(12), 2.35)
    peak = loft([pole(0.042, 0.1), Ring(0.044, 0.082, 0.185, 0.02), Ring(0.052, 0.082, 0.185, 0.02),
                 pole(0.062, 0.1)], around(10), 2.6)
    peak[..., 1] -= 2.2 * peak[..., 0] ** 2
    tipped = rotation(pitch=-6).T
    return [attach(Surface.HAT, grid @ tipped, skeleton.head, "head") for grid in (crown, peak)]


def _helmet(skeleton: Skeleton) -> list[Part]:
    rim = Ring(0.026, 0.116, 0.13, -0.14)
    shell = loft([pole(0.04), rim, rim, Ring(0.05, 0.108, 0.118, -0.132), Ring(0.095, 0.098, 0.104, -0.12),
                  Ring(0.13, 0.062, 0.062, -0.08), pole(0.143, -0.01)], around(12), 2.2)
    return [attach(Surface.HAT, shell @ rotation(pitch=-10).T, skeleton.head, "head")]


def _straps(skeleton: Skeleton) -> list[Part]:
    grids = []
    for side in SIDES:
        path = np.array([(0.09, 1.44, -0.14), (0.11, 1.525, -0.07), (0.115, 1.535, 0.01),
                         (0.115, 1.47, 0.088), (0.115, 1.36, 0.138), (0.135, 1.25, 0.112),
                         (0.178, 1.18, 0.02), (0.14, 1.14, -0.12)])
        outward = unit(path - vec(0.04, 1.33, 0))
        grids.append(sweep(path * (side, 1, 1), (0.026,) * len(path), 4, outward * (side, 1, 1), 0.4))
    return [on_torso(Surface.CANVAS, grid, skeleton, 0.8) for grid in grids]


def _hairdo(hairdo: Hairdo, skeleton: Skeleton) -> list[Part]:
    """A shell over the scalp, whose front sinks into the head below the hairline."""
    crown = [Ring(0.035, 0.106, 0.07, -0.124), Ring(0.066, 0.097, 0.102, -0.122),
             Ring(0.1, 0.08, 0.086, -0.104),
             Ring(0.128, 0.044, 0.04, -0.064), pole(0.136, -0.012)]
    if hairdo is Hairdo.LONG:
        fall = [pole(-0.17, -0.1), Ring(-0.2, 0.085, -0.075, -0.165), Ring(-0.12, 0.108, -0.01, -0.145),
                Ring(-0.03, 0.118, 0.045, -0.13)]
        grids = [loft(fall + crown, around(14), 2.4)]
    else:
        bun = [pole(0.0, -0.14), Ring(0.02, 0.042, -0.1, -0.18), Ring(0.065, 0.042, -0.1, -0.18),
               pole(0.085, -0.135)]
        grids = [loft([pole(-0.06, -0.04), Ring(-0.04, 0.07, 0.0, -0.1), *crown], around(14), 2.4),
                 loft(bun, around(8))]
    return [attach(Surface.HAIR, grid, skeleton.head, "head") for grid in grids]


def _stethoscope(skeleton: Skeleton) -> list[Part]:
    half = np.array([(0.03, 1.56, -0.1), (0.105, 1.545, -0.03), (0.1, 1.49, 0.075), (0.085, 1.4, 0.132),
                     (0.075, 1.3, 0.146), (0.075, 1.27, 0.146), (0.075, 1.25, 0.14)])
    radii = (0.008, 0.008, 0.008, 0.008, 0.008, 0.02, 0.0)
    outward = unit(half - vec(0.04, 1.33, 0))
    grids = (sweep(half * (side, 1, 1), radii, 4, outward * (side, 1, 1)) for side in SIDES)
    return [on_torso(Surface.CANVAS, grid, skeleton) for grid in grids]


def _spurs(skeleton: Skeleton) -> list[Part]:
    parts = []
    for root, size in (((0, 1.5, -0.09), 1.0), ((0, 1.42, -0.11), 1.1), ((0, 1.33, -0.11), 0.85),
                       ((0, 1.24, -0.1), 0.6), ((0.11, 1.49, -0.06), 1.1), ((0.14, 1.46, -0.08), 0.8),
                       ((-0.12, 1.49, -0.06), 0.8)):
        outward = unit(vec(*root) - vec(0, 1.3, 0.04)) * size
        path = root + np.array([0 * outward, 0.06 * outward, 0.11 * outward + (0, 0.025, 0)])
        parts.append(on_torso(Surface.BONE, sweep(path, (0.028, 0.016, 0.0), 5, (1, 0, 0.3)), skeleton))
    return parts


def build_gear(design: Design, skeleton: Skeleton) -> list[Part]:
    outfit = design.outfit
    parts = [] if outfit.hairdo is Hairdo.CROPPED else _hairdo(outfit.hairdo, skeleton)
    for worn, build in ((outfit.hat is Hat.CAP, _cap), (outfit.hat is Hat.HELMET, _helmet),
                        (outfit.pack, _straps), (outfit.stethoscope, _stethoscope), (outfit.spurs, _spurs)):
        if worn:
            parts += build(skeleton)
    return parts
