"""Joins parts into one indexed, skinned mesh."""

from dataclasses import dataclass
from typing import Sequence

import numpy as np

from modelling.maths import Array, length, unit

from .part import Part

_INFLUENCES = 4  # bones a vertex, as glTF's JOINTS_0 allows


@dataclass(frozen=True)
class Mesh:
    positions: Array
    normals: Array
    uvs: Array
    joints: Array
    weights: Array
    triangles: Array


def _doubled_areas(points: Array, triangles: Array) -> Array:
    a, b, c = points[triangles.T]
    return np.asarray(np.cross(b - a, c - a))


def _triangles(part: Part) -> Array:
    rows, columns = part.points.shape[:2]
    found = []
    for row in range(rows - 1):
        for column in range(columns - 1):
            a = row * columns + column
            b, c, d = a + 1, a + columns + 1, a + columns
            # The diagonals mirror about the front, so a symmetric form shades symmetrically.
            found += [(a, b, c), (a, c, d)] if column < columns // 2 else [(a, b, d), (b, c, d)]
    points = part.points.reshape(-1, 3)
    triangles = np.array(found)
    triangles = triangles[length(_doubled_areas(points, triangles)) > 1e-9]
    # The sign of the volume says which way is out, however the rings ran and whether or not it is mirrored.
    volume = np.sum(_doubled_areas(points, triangles) * (points[triangles[:, 0]] - points.mean(axis=0)))
    return np.asarray(triangles if volume > 0.0 else triangles[:, ::-1])


def smooth_normals(part: Part) -> Array:
    """A normal for each grid point, smooth across the seam and over the poles."""
    points, triangles = part.points.reshape(-1, 3), _triangles(part)
    sums = np.zeros_like(points)
    np.add.at(sums, triangles, unit(_doubled_areas(points, triangles))[:, None])
    sums = sums.reshape(part.points.shape)
    sums[:, 0] = sums[:, -1] = sums[:, 0] + sums[:, -1]
    poles = np.ptp(part.points, axis=1).max(axis=-1) < 1e-9
    sums[poles] = sums[poles].sum(axis=1, keepdims=True)
    return unit(sums)


def join(parts: Sequence[Part], uvs: Sequence[Array]) -> Mesh:
    def flatten(grids: Sequence[Array]) -> Array:
        return np.concatenate([grid.reshape(-1, grid.shape[-1]) for grid in grids])

    starts = np.cumsum([0] + [part.points[..., 0].size for part in parts])
    triangles = np.concatenate([_triangles(part) + start for part, start in zip(parts, starts)])
    used, triangles = np.unique(triangles, return_inverse=True)
    # Rounding settles ties between bones the same way on every machine.
    dense = flatten([part.weights for part in parts])[used].round(4)
    joints = np.argsort(-dense, axis=1, kind="stable")[:, :_INFLUENCES]
    weights = np.take_along_axis(dense, joints, axis=1)
    return Mesh(positions=flatten([part.points for part in parts])[used],
                normals=flatten([smooth_normals(part) for part in parts])[used],
                uvs=flatten(uvs)[used],
                joints=np.where(weights > 0.0, joints, 0),
                weights=weights / weights.sum(axis=1, keepdims=True),
                triangles=triangles.reshape(-1, 3))
