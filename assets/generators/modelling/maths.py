"""Vectors, rotations and easing shared by modelling, painting and animation."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]
Triple = tuple[float, float, float]


def vec(*values: float) -> Array:
    return np.array(values, dtype=float)


def length(vectors: Array) -> Array:
    return np.asarray(np.linalg.norm(vectors, axis=-1))


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.maximum(length(vectors), 1e-12)[..., None])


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
    return np.diag(vec(side, 1, 1))


def rotation(pitch: float = 0.0, yaw: float = 0.0, roll: float = 0.0) -> Array:
    """Rolls to the figure's right, pitches forward, then yaws to its left."""
    cx, cy, cz = np.cos(np.radians([pitch, yaw, roll]))
    sx, sy, sz = np.sin(np.radians([pitch, yaw, roll]))
    about_x = np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
    about_y = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    about_z = np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]])
    return np.asarray(about_y @ about_x @ about_z)


def quaternions(matrices: Array) -> Array:
    """A rotation track as (x, y, z, w), with signs chosen so that neighbouring keys blend the short way."""
    keys = [vec(0, 0, 0, 1)]
    for m in matrices:
        # This is 4 q qT; its row with the largest diagonal is the best conditioned multiple of q.
        outer = np.empty((4, 4))
        outer[:3, :3] = m + m.T + (1.0 - np.trace(m)) * np.eye(3)
        outer[3, :3] = outer[:3, 3] = m[2, 1] - m[1, 2], m[0, 2] - m[2, 0], m[1, 0] - m[0, 1]
        outer[3, 3] = 1.0 + np.trace(m)
        key = unit(outer[np.argmax(np.diag(outer))])
        keys.append(key if key @ keys[-1] >= 0.0 else -key)
    return np.array(keys[1:])
