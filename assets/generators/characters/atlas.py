"""Gives each part a rectangle of the texture, and finds the surface point under each of its texels."""

import math
from dataclasses import dataclass
from typing import Sequence

import numpy as np

from modelling.maths import Array, length

from .part import Part

SIZE = 512  # texels a side
_GUTTER = 3  # texels of repeated edge round each chart, for filtering and the first mip levels


@dataclass(frozen=True)
class Chart:
    """A part's rectangle, gutter included, in texels."""

    left: int
    top: int
    width: int
    height: int
    rows: Array  # how far down the chart each ring lies, 0 to 1
    columns: Array

    @property
    def window(self) -> tuple[slice, slice]:
        return slice(self.top, self.top + self.height), slice(self.left, self.left + self.width)

    def uvs(self) -> Array:
        u = self.left + _GUTTER + self.columns * (self.width - 2 * _GUTTER)
        v = self.top + _GUTTER + self.rows * (self.height - 2 * _GUTTER)
        return np.asarray(np.stack(np.meshgrid(u, v), axis=-1) / SIZE)

    def resample(self, grid: Array) -> Array:
        """Interpolates values given at the part's grid points to the chart's texels."""
        down, across = _tent_filter(self.rows, self.height), _tent_filter(self.columns, self.width)
        return np.asarray(across @ np.tensordot(down, grid, axes=1))


def _tent_filter(knots: Array, texels: int) -> Array:
    centres = (np.arange(texels) + 0.5 - _GUTTER) / (texels - 2 * _GUTTER)
    return np.stack([np.interp(centres, knots, one_hot) for one_hot in np.eye(len(knots))], axis=1)


def _ring_distances(part: Part) -> Array:
    steps = length(np.diff(part.points, axis=0)).mean(axis=1)
    # An end that closes the form is hidden or small, and gets few texels.
    closed = np.ptp(part.points, axis=1).max(axis=-1) < 1e-9
    steps = np.where(closed[:-1] | closed[1:], np.minimum(steps, 0.03), steps)
    return np.concatenate([[0.0], np.cumsum(steps + 1e-6)])


def _shelve(sizes: list[tuple[int, int]]) -> dict[int, tuple[int, int]] | None:
    """Drops each rectangle, tallest first, where the skyline is lowest; None if they don't all fit."""
    skyline = np.zeros(SIZE, dtype=int)
    corners = {}
    for index in sorted(range(len(sizes)), key=lambda i: -sizes[i][1]):
        width, height = sizes[index]
        if width > SIZE:
            return None
        tops = np.lib.stride_tricks.sliding_window_view(skyline, width).max(axis=1)
        left = int(np.argmin(tops))
        corners[index] = left, int(tops[left])
        skyline[left:left + width] = tops[left] + height
    return corners if skyline.max() <= SIZE else None


def pack(parts: Sequence[Part], step: int = 1) -> list[Chart]:
    """Every chart's edges lie on multiples of `step` texels."""
    distances = [_ring_distances(part) for part in parts]
    extents = [part.detail * np.array([length(np.diff(part.points, axis=1)).sum(axis=1).max(), along[-1]])
               for part, along in zip(parts, distances)]

    def side(texels: float) -> int:
        return math.ceil((int(texels) + 2 + 2 * _GUTTER) / step) * step

    for texels_per_metre in range(260, 40, -4):
        sizes = [(side(width * texels_per_metre), side(height * texels_per_metre))
                 for width, height in extents]
        corners = _shelve(sizes)
        if corners:
            return [Chart(*corners[index], *sizes[index], rows=along / along[-1],
                          columns=np.linspace(0.0, 1.0, parts[index].points.shape[1]))
                    for index, along in enumerate(distances)]
    raise ValueError(f"{len(parts)} parts do not fit a {SIZE} texel atlas: raise atlas.SIZE")
