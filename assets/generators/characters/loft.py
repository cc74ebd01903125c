"""Surfaces as grids of points: a row is a ring, and its last column repeats its first."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Sequence

import numpy as np

from .maths import Array, Triple, ramp, unit
from .skeleton import BONES, Frame


class Surface(Enum):
    """What a part is made of, which decides how it is painted."""

    SKIN = auto()
    HAND = auto()
    FACE = auto()
    EYE = auto()
    BONE = auto()
    HAIR = auto()
    TOP = auto()
    SLEEVE = auto()
    TROUSERS = auto()
    SHOE = auto()
    CANVAS = auto()
    STEEL = auto()


@dataclass(frozen=True)
class Part:
    surface: Surface
    local: Array  # (rows, columns, 3) as modelled; details are painted in this space
    points: Array  # the same points in the bind pose
    weights: Array  # (rows, columns, bones)
    detail: float = 1.0  # texel density, relative to other parts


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


def rigid(grid: Array, bone: str) -> Array:
    weights = np.zeros(grid.shape[:2] + (len(BONES),))
    weights[..., BONES.index(bone)] = 1.0
    return weights


def share(weights: Array, bone: str, amount: Array) -> Array:
    """Hands `amount` of each point's weight to a bone."""
    return np.asarray(weights + (rigid(weights, bone) - weights) * amount[..., None])


def chain(grid: Array, first: str, *links: tuple[str, float, float]) -> Array:
    """Weights along a limb. A link is a bone and the two heights between which it takes over."""
    weights = rigid(grid, first)
    for bone, start, end in links:
        weights = share(weights, bone, ramp(grid[..., 1], start, end))
    return weights


def attach(surface: Surface, grid: Array, frame: Frame, bone: str, detail: float = 1.0) -> Part:
    """A part that moves with one bone."""
    return Part(surface, grid, frame.place(grid), rigid(grid, bone), detail)
