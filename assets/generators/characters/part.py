"""A lofted piece of a character: what it is made of, and which bones move it."""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from modelling.maths import Array, ramp

from .skeleton import BONES, Frame


class Surface(Enum):
    """What a part is made of, which decides how it is painted."""

    SKIN = auto()
    ARM = auto()
    LEG = auto()
    NECK = auto()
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
    HAT = auto()


@dataclass(frozen=True)
class Part:
    surface: Surface
    local: Array  # (rows, columns, 3) as modelled; details are painted in this space
    points: Array  # the same points in the bind pose
    weights: Array  # (rows, columns, bones)
    detail: float = 1.0  # texel density, relative to other parts
    places: Array | None = None  # (rows, columns, 2) on the body map; by default, those of a head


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
