"""Surfaces as grids of points: a row is a ring, and its last column repeats its first."""

from typing import NamedTuple, Sequence

import numpy as np

from .maths import Array, Triple, unit


class Ring(NamedTuple):
    """A level cross-section, in metres."""

    y: float
    half_width: float
    front: float  # greatest z
    back: float  # least z
    x: float = 0.0


def pole(y: float, z: float = 0.0) -> Ring:
    """A ring of no size, which closes an end."""
    return Ring(y, 0.0, z, z)


def around(sides: int) -> Array:
    """Evenly spaced bearings from the front, with the seam at the back."""
    return np.linspace(-180.0, 180.0, sides + 1)


def loft(rings: Sequence[Ring], bearings: Array, squareness: float = 2.0) -> Array:
    """Skins a stack of superellipses; a squareness of 2 gives plain ellipses."""
    y, half_width, front, back, x = np.array(rings).T[..., None]
    sine, cosine = np.sin(np.radians(bearings)), np.cos(np.radians(bearings))
    radius = (np.abs(sine) ** squareness + np.abs(cosine) ** squareness) ** (-1.0 / squareness)
    z = (front + back) / 2 + (front - back) / 2 * radius * cosine
    return np.stack([x + half_width * radius * sine, y + np.zeros_like(z), z], axis=-1)


def sweep(path: Array, radii: Sequence[float], sides: int, facing: Triple | Array,
          flatness: float = 1.0) -> Array:
    """A tube along a path, its thickness toward `facing` multiplied by `flatness`."""
    tangent = unit(np.gradient(path, axis=0))
    across = unit(np.cross(tangent, np.asarray(facing)))
    outward = np.cross(across, tangent) * flatness
    angle = np.radians(around(sides))[:, None]
    offsets = across[:, None] * np.sin(angle) + outward[:, None] * np.cos(angle)
    return np.asarray(path[:, None] + offsets * np.array(radii)[:, None, None])
