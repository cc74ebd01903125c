"""The closed forms that props are made of."""

from dataclasses import replace
from typing import Sequence

import numpy as np
from numpy.random import RandomState
from numpy.typing import ArrayLike

from .loft import Ring, around, loft, sweep
from .maths import Array, length, unit
from .palette import Paint
from .shape import Shape, from_quads, join

Outline = Sequence[tuple[float, float]]


def _cap(ring: Array) -> Array:
    """A ladder of quads across a ring, which joins each point to its opposite number from the far end."""
    rungs = np.arange((len(ring) - 1) // 2)
    return np.asarray(ring[np.stack([rungs, rungs + 1, -rungs - 2, -rungs - 1], axis=1)])


def skin(rings: Array, paint: Paint, smooth: bool = False) -> Shape:
    """Joins a stack of rings, (rows, corners, 3), and closes both ends."""
    beside = np.roll(rings, -1, axis=1)
    walls = np.stack([rings[:-1], beside[:-1], beside[1:], rings[1:]], axis=2).reshape(-1, 4, 3)
    caps = np.concatenate([_cap(rings[0])[:, ::-1], _cap(rings[-1])])
    shape = from_quads(walls, paint, smooth) + from_quads(caps, paint)
    shape = shape.only(length(shape.face_vectors) > 1e-9)
    inside_out = np.sum(shape.face_vectors * shape.centres) < 0.0  # the sign of its volume
    return replace(shape, quads=shape.quads[:, ::-1]) if inside_out else shape


def box(width: float, height: float, depth: float, paint: Paint, bevel: float = 0.0,
        taper: float = 1.0) -> Shape:
    """Centred on the origin, with its top `taper` times the size of its base."""
    def ring(y: float, inset: float) -> Array:
        x, z = width / 2 - bevel, depth / 2 - bevel
        out = bevel - inset
        half = [(x, y, z + out), (x + out, y, z), (x + out, y, -z), (x, y, -z - out)]
        girth = 1.0 + (taper - 1.0) * (y / height + 0.5)
        corners = np.concatenate([half, np.multiply(half[::-1], (-1, 1, 1))])
        return np.asarray(corners * (girth, 1, girth))

    top = height / 2
    return skin(np.array([ring(-top, bevel), ring(bevel - top, 0), ring(top - bevel, 0), ring(top, bevel)]),
                paint)


def plate(width: float, height: float, paint: Paint) -> Shape:
    """One face, toward +Z: a label, a sheet of paper or a screen, to lie just proud of something solid."""
    corners = np.array([[(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)]])
    return from_quads(corners * (width / 2, height / 2, 0.0), paint)


def strokes(path: Outline, width: float, paint: Paint) -> Shape:
    """A line drawn through (x, y) points, facing +Z."""
    points = np.array(path)
    return join(*(plate(float(length(end - start)) + width, width, paint)
                  .turned(roll=float(np.degrees(np.arctan2(*(end - start)[::-1])))).at(*(start + end) / 2)
                  for start, end in zip(points, points[1:])))


def ball(radii: ArrayLike, paint: Paint, sides: int = 8) -> Shape:
    """A smooth ellipsoid."""
    angles = np.linspace(0.0, np.pi, sides // 2 + 2)
    return lathe(list(zip(np.sin(angles), -np.cos(angles))), sides, paint).scaled(radii).rounded()


def lathe(profile: Outline, sides: int, paint: Paint) -> Shape:
    """Spins (radius, y) points about Y, with a flat to the front. From eight sides up it looks round."""
    rings = [Ring(y, radius, radius, -radius) for radius, y in profile]
    return skin(loft(rings, around(sides)[:-1] + 180 / sides), paint, smooth=sides >= 8)


def disc(radius: float, thickness: float, sides: int, paint: Paint) -> Shape:
    """Lying on y = 0."""
    return lathe([(radius, 0.0), (radius, thickness)], sides, paint)


def tube(path: ArrayLike, radii: float | Sequence[float], paint: Paint, sides: int = 5) -> Shape:
    points = np.asarray(path, dtype=float)
    # The axis that the path follows least keeps the rings from twisting.
    facing = np.eye(3)[np.argmin(np.abs(unit(np.diff(points, axis=0))).max(axis=0).round(6))]
    rings = sweep(points, np.broadcast_to(radii, len(points)).tolist(), sides, facing)
    return skin(rings[:, :-1], paint, smooth=sides >= 8)


def hull(sections: Sequence[tuple[float, Outline]], paint: Paint, smooth: bool = False) -> Shape:
    """A symmetric body along Z. A section is its z and the (x, y) points of its left half, bottom first."""
    halves = np.array([[(x, y, z) for x, y in outline] for z, outline in sections])
    return skin(np.concatenate([halves, halves[:, ::-1] * (-1, 1, 1)], axis=1), paint, smooth)


def slab(outline: Outline, thickness: float, paint: Paint, bevel: float = 0.0) -> Shape:
    """A convex outline of (z, y) points, given thickness across X."""
    rim = np.array([(0.0, y, z) for z, y in outline])
    face, across = rim - bevel * unit(rim - rim.mean(axis=0)), np.array([1.0, 0.0, 0.0])
    half = thickness / 2
    return skin(np.array([face - half * across, rim - (half - bevel) * across,
                          rim + (half - bevel) * across, face + half * across]), paint)


def lump(radii: ArrayLike, paint: Paint, random: RandomState, sides: int = 6, rows: int = 3) -> Shape:
    """A rough, faceted ellipsoid: a stone, or a bough in leaf."""
    latitudes = np.radians(np.linspace(-90, 90, rows + 2)[1:-1, None] * 1.12)
    bearings = np.radians(around(sides)[:-1] + np.arange(rows)[:, None] * 180 / sides)
    rings = np.stack([np.cos(latitudes) * np.sin(bearings), np.sin(latitudes) + 0 * bearings,
                      np.cos(latitudes) * np.cos(bearings)], axis=-1)
    rings *= random.uniform(0.86, 1.14, (rows, sides, 1))
    poles = np.tile([(0.0, 1.0, 0.0)], (1, sides, 1))
    rock = skin(np.concatenate([-poles, rings, poles]) * np.asarray(radii), paint)
    return rock.turned(yaw=random.uniform(0, 360))


def cross(size: float, thickness: float, paint: Paint) -> Shape:
    """A first-aid cross that faces +Z."""
    arm = box(size / 3, size / 3, thickness, paint).at(x=size / 3)
    return join(box(size / 3, size, thickness, paint), arm.paired())
