"""A patch of texels that knows where it lies on the body, so that it can be painted in three dimensions."""

import numpy as np
from numpy.typing import ArrayLike

from .maths import Array, ramp

_LATTICE = 16


class Canvas:
    """Strokes placed by position and noise sampled by position cross texture seams unbroken."""

    def __init__(self, local: Array, points: Array, seed: int) -> None:
        self.local = local  # in the part's own modelling space
        self.points = points  # in the bind pose
        self.x, self.y, self.z = np.moveaxis(local, -1, 0)
        self.colour = np.zeros_like(local)  # sRGB
        self.glow = np.zeros_like(local)
        self.roughness = np.full(local.shape[:2], 0.9)
        self._lattice = np.random.RandomState(seed).uniform(-1.0, 1.0, (_LATTICE,) * 3)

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
        cells = self.points / (size, size * stretch, size) + 1.0 / size
        return np.asarray(self._octave(cells) + 0.45 * self._octave(cells * 2.3 + 5.0))

    def _octave(self, cells: Array) -> Array:
        corner = np.floor(cells).astype(int)
        toward = ramp(cells - corner, 0.0, 1.0)
        total = np.zeros(cells.shape[:2])
        for offset in np.ndindex(2, 2, 2):
            i, j, k = np.moveaxis((corner + offset) % _LATTICE, -1, 0)
            total += self._lattice[i, j, k] * np.where(offset, toward, 1.0 - toward).prod(axis=-1)
        return total


def line(offset: Array, half_width: float) -> Array:
    """A soft-edged stroke along the zero of `offset`."""
    return ramp(np.abs(offset), 1.5 * half_width, 0.5 * half_width)
