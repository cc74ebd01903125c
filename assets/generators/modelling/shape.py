"""A heap of painted faces, and the ways to place and alter it. Each returns a new shape."""

from dataclasses import dataclass, replace
from typing import Callable

import numpy as np
from numpy.typing import ArrayLike

from .maths import Array, length, mirror, rotation, unit
from .palette import Paint

_CURVE_CREASE = 50.0  # degrees


@dataclass(frozen=True)
class Shape:
    quads: Array  # (faces, 4, 3), anticlockwise from outside; a triangle repeats a corner
    paints: Array  # (faces, 3): the fields of a Paint
    creases: Array  # (faces,): degrees up to which it is shaded smoothly into a neighbour

    @property
    def centres(self) -> Array:
        return np.asarray(self.quads.mean(axis=1))

    @property
    def face_vectors(self) -> Array:
        """Each face's normal times its area."""
        a, b, c, d = self.quads.swapaxes(0, 1)
        return np.asarray(np.cross(c - a, d - b) / 2)

    @property
    def normals(self) -> Array:
        return unit(self.face_vectors)

    @property
    def middle(self) -> Array:
        """The centre of its surface, which the baker stands over the origin."""
        return np.asarray(np.average(self.centres, axis=0, weights=length(self.face_vectors)))

    def __add__(self, other: "Shape") -> "Shape":
        return join(self, other)

    def only(self, where: Array) -> "Shape":
        return Shape(self.quads[where], self.paints[where], self.creases[where])

    def warped(self, move: Callable[[Array], Array]) -> "Shape":
        return replace(self, quads=move(self.quads))

    def at(self, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> "Shape":
        return replace(self, quads=self.quads + (x, y, z))

    def turned(self, pitch: float = 0.0, yaw: float = 0.0, roll: float = 0.0) -> "Shape":
        return replace(self, quads=self.quads @ rotation(pitch, yaw, roll).T)

    def scaled(self, factors: ArrayLike) -> "Shape":
        return replace(self, quads=self.quads * np.asarray(factors))

    def sunk(self) -> "Shape":
        """Without what lies under the ground."""
        above = self.only(self.quads[..., 1].max(axis=1) > 1e-6)
        return replace(above, quads=np.maximum(above.quads, (-np.inf, 0.0, -np.inf)))

    def paired(self) -> "Shape":
        """With its mirror image across x = 0."""
        return self + replace(self, quads=self.quads[:, ::-1] @ mirror(-1))

    def ringed(self, count: int) -> "Shape":
        """Copies evenly spaced about the Y axis."""
        return join(*(self.turned(yaw=360 * index / count) for index in range(count)))

    def painted(self, paint: Paint, where: Array) -> "Shape":
        return replace(self, paints=np.where(where[:, None], paint, self.paints))

    def rounded(self) -> "Shape":
        """Shaded with no hard edge, which also lets its faces share their vertices."""
        return replace(self, creases=np.full_like(self.creases, 150.0))

    def lit(self, glow: float) -> "Shape":
        """Glowing all over by at least this much."""
        return replace(self, paints=np.maximum(self.paints, (0, 0, glow)))

    def panelled(self, paint: Paint, where: Array, border: float, depth: float = 0.0) -> "Shape":
        """Sinks a panel into each chosen face, which keeps a frame `border` wide."""
        faces = self.only(where)
        outer = faces.quads
        ahead, behind = (unit(np.roll(outer, step, axis=1) - outer) for step in (-1, 1))
        inner = outer + border * (ahead + behind) / length(np.cross(ahead, behind))[..., None]
        inner -= depth * faces.normals[:, None]
        frames = (np.stack([outer[:, edge - 1], outer[:, edge], inner[:, edge], inner[:, edge - 1]], axis=1)
                  for edge in range(4))
        return join(self.only(~where), *(replace(faces, quads=frame) for frame in frames),
                    from_quads(inner, paint))


def from_quads(quads: Array, paint: Paint, smooth: bool = False) -> Shape:
    return Shape(quads, np.tile(paint, (len(quads), 1)), np.full(len(quads), _CURVE_CREASE * smooth))


def join(*shapes: Shape) -> Shape:
    return Shape(np.concatenate([shape.quads for shape in shapes]),
                 np.concatenate([shape.paints for shape in shapes]),
                 np.concatenate([shape.creases for shape in shapes]))
