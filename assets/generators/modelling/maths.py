"""Vectors, rotations and easing shared by modelling, painting and animation."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]
Triple = tuple[float, float, float]

_MIRRORS = {side: np.diag([side, 1.0, 1.0]) for side in (1, -1)}


def vec(*values: float) -> Array:
    return np.array(values, dtype=float)


def length(vectors: Array) -> Array:
    return np.asarray(np.sqrt((vectors * vectors).sum(axis=-1)))


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.maximum(length(vectors), 1e-12)[..., None])


def cross(first: Array, second: Array) -> Array:
    """Of two single vectors, for which numpy's own is twenty times slower."""
    (a, b, c), (x, y, z) = first.tolist(), second.tolist()
    return vec(b * z - c * y, c * x - a * z, a * y - b * x)


def ramp(value: ArrayLike, zero_at: float, one_at: float) -> Array:
    """A smoothstep that may run in either direction."""
    t = np.clip((np.asarray(value) - zero_at) / (one_at - zero_at), 0.0, 1.0)
    return np.asarray(t * t * (3.0 - 2.0 * t))


def distance(points: Array, centre: ArrayLike, radii: ArrayLike) -> Array:
    """Distance from an ellipsoid's centre, 1 on its surface."""
    return length((points - np.asarray(centre)) / np.asarray(radii))


def bump(points: Array, centre: ArrayLike, radii: ArrayLike) -> Array:
    """A Gaussian brush, 1 at its centre."""
    return np.asarray(np.exp(-distance(points, centre, radii) ** 2))


def folded(points: Array) -> Array:
    """The points mirrored onto the left, so that one brush stroke marks both sides."""
    return np.concatenate([np.abs(points[..., :1]), points[..., 1:]], axis=-1)


def mirror(side: int) -> Array:
    """Maps the left side (+1) to itself or to the right (-1)."""
    return _MIRRORS[side]


@lru_cache(maxsize=4096)
def rotation(pitch: float = 0.0, yaw: float = 0.0, roll: float = 0.0) -> Array:
    """Rolls to the figure's right, pitches forward, then yaws to its left."""
    cx, cy, cz = np.cos(np.radians([pitch, yaw, roll]))
    sx, sy, sz = np.sin(np.radians([pitch, yaw, roll]))
    about_x = np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
    about_y = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    about_z = np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]])
    matrix = np.asarray(about_y @ about_x @ about_z)
    matrix.flags.writeable = False  # it is shared through the cache
    return matrix


def quaternions(matrices: Array) -> Array:
    """A rotation track as (x, y, z, w), with signs chosen so that neighbouring keys blend the short way."""
    m = matrices
    trace = np.trace(m, axis1=1, axis2=2)
    # This is 4 q qT; its row with the largest diagonal is the best conditioned multiple of q.
    outer = np.empty((len(m), 4, 4))
    outer[:, :3, :3] = m + m.swapaxes(1, 2) + np.multiply.outer(1.0 - trace, np.eye(3))
    outer[:, 3, :3] = outer[:, :3, 3] = (m - m.swapaxes(1, 2))[:, (2, 0, 1), (1, 2, 0)]
    outer[:, 3, 3] = 1.0 + trace
    keys = unit(outer[np.arange(len(m)), np.argmax(np.diagonal(outer, axis1=1, axis2=2), axis=1)])
    before = np.concatenate([[vec(0, 0, 0, 1)], keys[:-1]])
    return np.asarray(keys * np.cumprod(np.where(np.sum(keys * before, axis=1) < 0.0, -1, 1))[:, None])
