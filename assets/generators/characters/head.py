"""The head, modelled about the middle of the skull at eye level."""

from dataclasses import replace

import numpy as np
from numpy.random import RandomState

from modelling.loft import Ring, around, loft, pole, sweep
from modelling.maths import Array, bump, folded, mirror, ramp, rotation, unit, vec

from .design import Design, Face
from .part import Part, Surface, attach, rigid, share
from .skeleton import BONES, SIDES, Skeleton

EYE = (0.038, 0.002, 0.07)  # the left eye's centre, m
LIP_Y = -0.068
MOUTH_HALF_WIDTH = 0.042
GAPE = 0.042  # m that a dead jaw hangs in the bind pose

_JAW = (
    pole(-0.120, 0.03),
    Ring(-0.122, 0.036, 0.088, -0.012),
    Ring(-0.102, 0.056, 0.097, -0.034),
    Ring(-0.074, 0.064, 0.097, -0.052),  # lower lip
    Ring(-0.072, 0.064, 0.094, -0.054),  # floor of the mouth
)
_SKULL = (
    Ring(-0.069, 0.065, 0.096, -0.058),  # roof of the mouth
    Ring(-0.066, 0.066, 0.101, -0.062),  # upper lip
    Ring(-0.046, 0.074, 0.096, -0.078),
    Ring(-0.024, 0.085, 0.093, -0.092),  # cheekbones
    Ring(-0.010, 0.084, 0.090, -0.099),
    Ring(0.013, 0.083, 0.090, -0.106),
    Ring(0.027, 0.086, 0.102, -0.110),  # brow
    Ring(0.048, 0.085, 0.095, -0.111),
    Ring(0.080, 0.078, 0.083, -0.102),
    Ring(0.108, 0.053, 0.050, -0.075),
    pole(0.122, -0.012),
)
# Columns crowd at the front, which also gives the face most of the head's texels.
_HALF = vec(0, 10, 20, 30, 41, 54, 70, 92, 120, 150, 180)
_BEARINGS = np.concatenate([-_HALF[:0:-1], _HALF])


def _skull(face: Face, skeleton: Skeleton, alive: bool) -> Part:
    # A closed mouth has no inside.
    lower, upper = (_JAW[:-2], _SKULL[1:]) if alive else (_JAW, _SKULL)
    grid = loft(lower + upper, _BEARINGS, 2.35)
    left = folded(grid)
    wasting = 0.0 if face.gentle else 0.35 if alive else 1.0
    grid[..., 2] -= 0.026 * (0.55 if alive else 1.0) * bump(left, (0.037, 0.002, 0.09), (0.024, 0.019, 0.05))
    grid[..., 1] -= 0.011 * wasting * bump(left, (0.012, 0.026, 0.1), (0.026, 0.014, 0.05))  # scowl
    grid[..., 0] *= 1.0 - 0.16 * wasting * bump(left, (0.065, -0.06, 0.045), (0.03, 0.022, 0.035))  # cheeks
    grid[..., 0] *= 1.0 - 0.06 * wasting * bump(left, (0.085, 0.035, 0.035), (0.03, 0.025, 0.03))  # temples
    jaw = np.zeros(grid.shape[:2])
    jaw[:len(lower)] = ramp(grid[:len(lower), :, 2], -0.05, 0.05)
    grid[:3, :, 1] += 0.024 * (1.0 - jaw[:3])  # the lowest rings climb toward the ear
    if not alive:
        grid += jaw[..., None] * vec(0, -GAPE, -0.008)
        inside = grid[len(lower) - 1:len(lower) + 1]
        opening = ramp(np.abs(inside[..., 0]), MOUTH_HALF_WIDTH + 0.012, MOUTH_HALF_WIDTH - 0.01)
        inside[..., 2] -= 0.055 * opening * (inside[..., 2] > 0.03)
    return Part(Surface.FACE, grid, skeleton.head.place(grid), share(rigid(grid, "head"), "jaw", jaw), 2.3)


def _features(face: Face, skeleton: Skeleton, alive: bool) -> list[Part]:
    tip = 0.122 if alive else 0.116
    nose = loft([pole(-0.044, 0.094), Ring(-0.040, 0.02, tip - 0.008, 0.08), Ring(-0.028, 0.016, tip, 0.08),
                 Ring(0.0, 0.009, 0.1, 0.074), pole(0.02, 0.09)], around(6))
    parts = [attach(Surface.FACE, nose * (face.nose, 1, 1), skeleton.head, "head", 2.2)] if face.nose else []
    width, height = (0.016, 0.008) if alive else (0.021, 0.0145)
    eye = sweep(np.array([(0, 0, -0.008), (0, 0, 0.004), (0, 0, 0.011), (0, 0, 0.013)]),
                (width, width, 0.55 * width, 0.0), 8, (0, 1, 0), height / width)
    ear = loft([pole(-0.031, 0.004), Ring(-0.022, 0.007, 0.012, -0.008), Ring(0.008, 0.008, 0.016, -0.02),
                Ring(0.021, 0.006, 0.008, -0.016), pole(0.025, -0.004)], around(6))
    for side, opening in zip(SIDES, face.eyes):
        placed = (eye * (1, opening, 1) @ rotation(yaw=14, roll=0 if alive else 12).T + EYE) @ mirror(side)
        parts.append(Part(Surface.EYE, eye, skeleton.head.place(placed), rigid(eye, "head"), 3.0))
        placed = (ear @ rotation(yaw=-30, roll=-12).T + (0.09, -0.008, -0.008)) @ mirror(side)
        parts.append(attach(Surface.FACE, placed, skeleton.head, "head", 1.5))
    return parts


def _teeth(face: Face, skeleton: Skeleton, random: RandomState) -> list[Part]:
    parts = []
    for bone, gum, front, grows, places in (("head", LIP_Y + 0.004, 0.094, -1, (-2.2, -1.4, -0.5, 0.5, 2.1)),
                                            ("jaw", LIP_Y - GAPE - 0.008, 0.083, 1, (-1.9, -0.9, 0.9, 1.9))):
        for place in places:
            root = vec(0.0135 * place, gum, front - 0.0026 * place ** 2)
            growth = vec(random.uniform(-0.002, 0.002), grows * random.uniform(0.016, 0.023), 0.002)
            size = face.tusks if bone == "jaw" and abs(place) > 1.5 else 1.0
            growth *= face.fangs if bone == "head" else size
            growth += vec(0.002 * place, 0, 0.006) * (size - 1)  # a tusk leans out, clear of the lip
            radii = (0.0075 * size ** 0.6, 0.006 / max(face.fangs, 1.0) ** 2, 0.0)
            grid = sweep(root + np.outer((0.0, 0.8, 1.0), growth), radii, 3, (0, 0, -1), 0.6)
            parts.append(attach(Surface.BONE, grid, skeleton.head, bone, 1.5))
    return parts


def _on_scalp(bearing: float, from_crown: float) -> Array:
    direction = rotation(pitch=from_crown, yaw=bearing)[:, 1]
    return np.asarray(direction * (0.091, 0.099, 0.112) + (0, 0.028, -0.008))


def _locks(design: Design, skeleton: Skeleton, random: RandomState) -> list[Part]:
    parts = []
    for bearing in (-30, -72, -108, -140, -172, 155, 118, 80):
        end = 68 if abs(bearing) < 60 else 95
        path = [_on_scalp(bearing + random.uniform(-7, 7), end * t) for t in (0.1, 0.4, 0.7, 1.0)]
        outward = unit(path[-1] * (1, 0, 1))
        hang = design.outfit.hair_length * random.uniform(0.7, 1.4) * (0.4 if abs(bearing) < 60 else 1.0)
        path.append(path[-1] + vec(0, -hang, 0) + 0.014 * outward)
        grid = sweep(np.array(path), (0.0, 0.026, 0.032, 0.024, 0.0), 3, outward + vec(0, 1, 0), 0.4)
        parts.append(attach(Surface.HAIR, grid, skeleton.head, "head"))
    return parts


def _moulded(part: Part, face: Face, skeleton: Skeleton) -> Part:
    """Pushes the standard head into this face's shape. Its paint, which goes by `local`, moves with it."""
    head = skeleton.head
    points = (part.points - head.origin) @ np.linalg.inv(head.axes).T
    y = points[..., 1:2]
    jaw = part.weights[..., [BONES.index("jaw")]]
    moved = points * (1.0 + vec(face.jaw_width - 1.0, 0, 0) * ramp(y, 0.01, -0.11))
    moved += vec(0, face.cranium - 1.0, 0) * np.maximum(y - 0.03, 0.0)
    moved += vec(0, face.jaw_length - 1.0, 0) * np.minimum(y + 0.02, 0.0)
    moved += vec(face.jaw_shift[0], 0, face.jaw_shift[1]) * jaw
    moved += vec(0, -0.5, 1) * face.brow * bump(points, (0, 0.029, 0.1), (0.09, 0.016, 0.06))[..., None]
    return replace(part, points=head.place(moved))


def build_head(design: Design, skeleton: Skeleton, random: RandomState) -> list[Part]:
    parts = [_skull(design.face, skeleton, design.alive),
             *_features(design.face, skeleton, design.alive)]
    if not design.alive:
        parts += _teeth(design.face, skeleton, random)
    if design.outfit.hair_length:
        parts += _locks(design, skeleton, random)
    return [_moulded(part, design.face, skeleton) for part in parts]
