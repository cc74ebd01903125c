"""The bare body below the head. Only what the clothes leave showing is built."""

from dataclasses import replace

import numpy as np

from modelling.loft import Ring, around, loft, pole, sweep
from modelling.maths import Array, bump, folded, ramp, rotation, vec

from .body_map import unrolled
from .design import Design
from .part import Part, Surface, chain, rigid, share
from .skeleton import (CHEST_Y, FOREARM, HEAD_Y, HEEL_Z, KNEE_Y, NECK_Y, PALM, SIDES, SPINE_Y, TOE_Z,
                       UPPER_ARM, Skeleton, sided)

TORSO = (
    Ring(0.86, 0.176, 0.108, -0.124),
    Ring(0.96, 0.164, 0.100, -0.116),
    Ring(1.04, 0.146, 0.094, -0.094),
    Ring(1.13, 0.136, 0.086, -0.086),
    Ring(1.22, 0.152, 0.110, -0.100),
    Ring(1.31, 0.168, 0.122, -0.116),
    Ring(1.39, 0.178, 0.112, -0.124),
    Ring(1.46, 0.184, 0.080, -0.116),
    Ring(1.51, 0.150, 0.052, -0.096),
    Ring(1.555, 0.060, 0.030, -0.068),
)
ARM = (
    Ring(0.046, 0.054, 0.064, -0.072),
    Ring(0.005, 0.056, 0.060, -0.060),
    Ring(-0.07, 0.058, 0.060, -0.060, 0.004),
    Ring(-0.17, 0.046, 0.056, -0.052),
    Ring(-0.26, 0.040, 0.040, -0.042),
    Ring(-0.30, 0.042, 0.036, -0.050),
    Ring(-0.36, 0.048, 0.052, -0.048),
    Ring(-0.47, 0.038, 0.042, -0.040),
    Ring(-0.585, 0.025, 0.034, -0.034),
)
LEG = (
    Ring(0.99, 0.074, 0.084, -0.092, -0.022),
    Ring(0.92, 0.094, 0.098, -0.120, -0.014),
    Ring(0.83, 0.090, 0.094, -0.104, -0.002),
    Ring(0.72, 0.078, 0.086, -0.080, 0.002),
    Ring(0.59, 0.060, 0.068, -0.058),
    Ring(0.52, 0.056, 0.070, -0.048),
    Ring(0.45, 0.054, 0.054, -0.060),
    Ring(0.35, 0.056, 0.048, -0.074),
    Ring(0.20, 0.040, 0.038, -0.048),
    Ring(0.09, 0.034, 0.036, -0.040),
)
_BOOT = (Ring(0.045, 0.054, 0.19, -0.073), Ring(0.082, 0.048, 0.1, -0.066), Ring(0.14, 0.046, 0.05, -0.056))


def cut(rings: tuple[Ring, ...], start: float, end: float) -> list[Ring]:
    """The stretch of a form between two heights, in that order."""
    table = np.array(sorted(rings))
    low, high = sorted((start, end))
    heights = [low, *(y for y in table[:, 0] if low + 0.025 < y < high - 0.025), high]
    stretch = [Ring(y, *(float(np.interp(y, table[:, 0], column)) for column in table.T[1:]))
               for y in heights]
    return stretch if start < end else stretch[::-1]


def _arm_places(grid: Array, side: int, below_shoulder: float = 0.0) -> Array:
    return unrolled(grid, 0.05, 0.31, side, 1.45 - below_shoulder)


def _leg_places(grid: Array, side: int) -> Array:
    return unrolled(grid, 0.07, 0.11, side)


def on_torso(surface: Surface, grid: Array, skeleton: Skeleton, detail: float = 1.0) -> Part:
    """Fits a grid, modelled on the standard torso, to this build."""
    build = skeleton.build
    y = grid[..., 1]
    girth = build.waist + (build.chest - build.waist) * ramp(y, 1.02, 1.42)
    points = grid * np.stack([girth, np.ones_like(y), girth ** 0.85], axis=-1)
    points += bump(grid, (0, 1.49, -0.1), (0.17, 0.15, 0.12))[..., None] * vec(0, 1, -0.7) * build.hump
    points[..., 2] += build.belly * bump(grid, (0, 1.12, 0.1), (0.14, 0.15, 0.1))
    weights = chain(grid, "hips", ("spine", SPINE_Y - 0.1, SPINE_Y + 0.08),
                    ("chest", CHEST_Y - 0.1, CHEST_Y + 0.08))
    for side in SIDES:
        # What hangs below the hips has to follow the thighs, or they would cut through it.
        follow = 0.6 * ramp(y, 0.99, 0.82) + 0.25 * ramp(y, 0.76, 0.7)
        follow *= ramp(grid[..., 0] * side, -0.05, 0.07)
        weights = share(weights, sided("thigh", side), follow)
    return Part(surface, grid, points, weights, detail, unrolled(grid, 0.15))


def on_arm(surface: Surface, grid: Array, skeleton: Skeleton, side: int) -> Part:
    build = skeleton.build
    y = grid[..., 1]
    wrist = -UPPER_ARM - FOREARM
    girth = build.arm_girth + (build.hand - build.arm_girth) * ramp(y, wrist + 0.12, wrist)
    points = grid * np.stack([girth, np.full_like(y, build.arm_length), girth], axis=-1)
    # The top of the arm bends inward and runs into the slope of the shoulder, or it would look stuck on.
    frame = skeleton.arm(side)
    inward = points @ rotation(roll=80).T * (side, 0.88, 1) + vec(-0.045 * side * build.chest, 0.004, -0.012)
    inward[..., 2] *= min(1.0, 1.1 * build.chest ** 0.85 / build.arm_girth) ** 3  # or it pierces the chest
    hanging = frame.place(points)
    points = hanging + (frame.origin + inward - hanging) * ramp(y, -0.05, ARM[0].y)[..., None]
    weights = chain(grid, "chest", (sided("upper_arm", side), 0.05, -0.05),
                    (sided("forearm", side), -UPPER_ARM + 0.06, -UPPER_ARM - 0.06),
                    (sided("hand", side), wrist + 0.1, wrist - 0.01))
    return Part(surface, grid, points, weights, places=_arm_places(grid, side))


def on_leg(surface: Surface, grid: Array, skeleton: Skeleton, side: int) -> Part:
    girth = 1.0 + (skeleton.build.leg_girth - 1.0) * ramp(grid[..., 1], -0.1, 0.4)
    points = grid * np.stack([girth, np.ones_like(girth), girth], axis=-1)
    weights = chain(grid, "hips", (sided("thigh", side), 1.02, 0.84),
                    (sided("shin", side), KNEE_Y + 0.08, KNEE_Y - 0.08), (sided("foot", side), 0.16, 0.07))
    return Part(surface, grid, skeleton.leg(side).place(points), weights, places=_leg_places(grid, side))


def _neck(skeleton: Skeleton) -> Part:
    build = skeleton.build
    grid = loft([Ring(1.44, 0.08, 0.07, -0.08), Ring(1.54, 0.06, 0.046, -0.064),
                 Ring(1.60, 0.048, 0.046, -0.054), Ring(1.69, 0.052, 0.05, -0.06)], around(10))
    rise = ramp(grid[..., 1:2], 1.47, 1.66)
    girth = build.neck + (build.head - build.neck) * ramp(grid[..., 1:2], 1.6, 1.69)
    points = grid * (vec(0, 1, 0) + vec(1, 0, 1) * girth)
    points += rise * vec(0, -build.head_sink, build.head_forward)
    # The further the head juts, the lower on the chest the throat begins.
    points[0] += ramp(grid[0, :, 2:], 0.0, 0.07) * vec(0, -0.5, 0.55) * build.head_forward
    weights = chain(grid, "chest", ("neck", NECK_Y - 0.04, NECK_Y + 0.06),
                    ("head", HEAD_Y - 0.06, HEAD_Y + 0.04))
    return Part(Surface.NECK, grid, points, weights, 1.2, unrolled(grid, 0.06))


def _belly(skeleton: Skeleton, hem: float) -> Part:
    grid = loft(cut(TORSO, 0.98, hem + 0.08), around(14), 2.3)
    grid[0] *= (0.85, 1.0, 0.85)  # tucked inside the belt
    grid[..., 2] -= 0.012 * bump(folded(grid), (0, 1.14, 0.1), (0.07, 0.06, 0.06))
    return on_torso(Surface.SKIN, grid, skeleton)


def _hand(skeleton: Skeleton, side: int, splay: float) -> list[Part]:
    frame, hand = skeleton.hand(side), sided("hand", side)
    palm = loft([Ring(0.03, 0.016, 0.02, -0.02), Ring(-0.035, 0.025, 0.046, -0.042),
                 Ring(-PALM, 0.018, 0.052, -0.05), pole(-PALM - 0.012)], around(8), 3.0)
    thumb = sweep(np.array([(-0.004, -0.02, 0.022), (-0.018, -0.06, 0.06), (-0.036, -0.098, 0.07),
                            (-0.046, -0.116, 0.066)]), (0.02, 0.015, 0.012, 0.0), 5, (1, 0, 0))
    parts = [Part(Surface.HAND, grid, frame.place(grid), rigid(grid, hand)) for grid in (palm, thumb)]
    for z, size in ((0.036, 0.95), (0.012, 1.05), (-0.012, 1.0), (-0.035, 0.8)):
        curl = np.array([(0, 0.016, 0), (-0.004, -0.048, splay * z), (-0.028, -0.084, 1.5 * splay * z),
                         (-0.046, -0.098, 1.6 * splay * z)])
        grid = sweep(vec(0, -PALM, z) + curl * size, (0.015, 0.0135, 0.012, 0.0), 5, (0, 0, 1))
        weights = chain(grid, hand, (sided("fingers", side), -PALM + 0.02, -PALM - 0.02))
        parts.append(Part(Surface.HAND, grid, frame.place(grid), weights))
    return [replace(part, places=_arm_places(part.local, side, UPPER_ARM + FOREARM)) for part in parts]


def _foot(skeleton: Skeleton, side: int) -> Part:
    # The sole's ends are the foot's extremes, because the gaits roll it about them.
    sole = Ring(0.0, 0.054, TOE_Z, HEEL_Z)
    grid = loft([pole(0.0, 0.06), sole, sole, *_BOOT, pole(0.13)], around(10), 2.7)
    grid[..., 0] *= (0.85 + 0.25 * ramp(grid[..., 2], -0.02, 0.12)) * skeleton.build.leg_girth ** 0.7
    weights = chain(grid, sided("foot", side), (sided("shin", side), 0.085, 0.17))
    return Part(Surface.SHOE, grid, skeleton.leg(side).place(grid), weights, 0.8, _leg_places(grid, side))


def build_body(design: Design, skeleton: Skeleton) -> list[Part]:
    outfit = design.outfit
    parts = [_neck(skeleton)]
    if outfit.hem > 0.98:
        parts.append(_belly(skeleton, outfit.hem))
    for side, sleeve, cuff in zip(SIDES, outfit.sleeves, outfit.cuffs):
        arm = cut(ARM, min(0.06 - sleeve, -0.05), ARM[-1].y) if sleeve else [pole(0.06), *ARM]
        parts.append(on_arm(Surface.ARM, loft([*arm, pole(-0.62)], around(10)), skeleton, side))
        parts += _hand(skeleton, side, splay=0.05 if design.alive else 0.45)
        parts.append(on_leg(Surface.LEG, loft(cut(LEG, cuff + 0.06, 0.08), around(10)), skeleton, side))
        parts.append(_foot(skeleton, side))
    return parts
