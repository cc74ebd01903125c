"""A patch of texels that knows where it lies on the body, so that it can be painted in three dimensions."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from modelling.maths import Array, ramp

_LATTICE = 16  # cells before the noise repeats


@cache
def _cell_corners(seed: int) -> Array:
    """A random lattice, indexed first by a cell's corner (2, 2, 2) and then by the cell."""
    lattice = np.random.RandomState(seed).uniform(-1.0, 1.0, (_LATTICE,) * 3)
    shifted = [np.roll(lattice, (-x, -y, -z), axis=(0, 1, 2)) for x, y, z in np.ndindex(2, 2, 2)]
    return np.reshape(shifted, (2, 2, 2) + lattice.shape)


class Canvas:
    """Strokes placed by position and noise sampled by position cross texture seams unbroken."""

    def __init__(self, local: Array, points: Array, seed: int) -> None:
        self.local = local  # in the part's own modelling space
        self.points = points  # in the bind pose
        self.x, self.y, self.z = np.moveaxis(local, -1, 0)
        self.colour = np.zeros_like(local)  # sRGB
        self.glow = np.zeros_like(local)
        self.roughness = np.full(local.shape[:2], 0.9)
        self._corners = _cell_corners(seed)
        self._noises: dict[tuple[float, float], Array] = {}

    def paint(self, colour: ArrayLike, mask: ArrayLike = 1.0, roughness: float | None = None) -> None:
        cover = np.clip(mask, 0.0, 1.0)
        self.colour += (np.asarray(colour) - self.colour) * cover[..., None]
        if roughness is not None:
            self.roughness += (roughness - self.roughness) * cover

    def shade(self, amount: Array) -> None:
        """Darkens, or lightens where negative, and keeps the hue that the renderer goes by."""
        self.colour *= 1.0 - amount[..., None]

    def noise(self, size: float, stretch: float = 1.0) -> Array:
        """Value noise within about ±1, with blots `size` m wide and `stretch` times as tall."""
        if (size, stretch) not in self._noises:
            cells = self.points / (size, size * stretch, size) + 1.0 / size
            self._noises[size, stretch] = self._octave(cells) + 0.45 * self._octave(cells * 2.3 + 5.0)
        return self._noises[size, stretch]

    def _octave(self, cells: Array) -> Array:
        corner = np.floor(cells)
        i, j, k = np.moveaxis(corner.astype(int) % _LATTICE, -1, 0)
        values = self._corners[..., i, j, k]
        for toward in np.moveaxis(ramp(cells - corner, 0.0, 1.0), -1, 0):
            values = values[0] + (values[1] - values[0]) * toward
        return np.asarray(values)


def line(offset: Array, half_width: float) -> Array:
    """A soft-edged stroke along the zero of `offset`."""
    return ramp(np.abs(offset), 1.5 * half_width, 0.5 * half_width)
