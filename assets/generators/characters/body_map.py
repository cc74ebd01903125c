"""What lets the renderer dress and wound each member of a crowd, all from one character's atlases.

Cloth and hair are painted blue, in a hue and a lightness that say which piece they are. The roughness says
how far round the body a point is, and the recolouring mask how high. crowd/body_map.glsl reads them.
"""

import numpy as np
from numpy.typing import ArrayLike

from modelling.maths import Array, ramp

from .canvas import Canvas

# Hues, as (green - red) / (blue - red). The renderer may show bare skin in place of what is OPTIONAL.
FRONT, BACK, SLEEVE, OPTIONAL = 0.08, 0.33, 0.57, 0.92
LIGHT, DARK = 0.54, 0.25  # luminances: of a top or a hat; of trousers or hair
DEAD_SKIN, LIVING_SKIN = (0.66, 0.74, 0.60), (0.82, 0.71, 0.66)
HEAD_HEIGHT = 1.705  # m that the head's own origin counts as
LOWEST_HAIR, HAT = 1.68, 1.9  # m that these count as, wherever they are
_WIDTH = 0.8  # m across both arms
_LUMINANCE = (0.2126, 0.7152, 0.0722)
_SHADES = {LIGHT: (0.41, 0.6), DARK: (0.16, 0.29)}  # the renderer parts them between 0.30 and 0.40


def cloth(hue: ArrayLike, luminance: float) -> Array:
    colour = (0.4, 0.4, 0.8) + np.multiply.outer(hue, (0.0, 0.4, 0.0))
    return np.asarray(colour * luminance / (colour @ _LUMINANCE)[..., None])


def keep_in_its_shades(canvas: Canvas, lightness: float) -> None:
    """Squeezes the cloth's shades into a range, rather than clipping them, so that its folds still show."""
    darkest, lightest = _SHADES[lightness]
    luminance = np.maximum(canvas.colour @ _LUMINANCE, 1e-3)
    is_cloth = ramp(canvas.colour[..., 2] - canvas.colour[..., 0], 0.0, 0.06)
    squeezed = np.interp(luminance, (0.6 * darkest, 1.05 * lightest), (darkest, lightest))
    canvas.shade(is_cloth * (1.0 - squeezed / luminance))


def unrolled(grid: Array, radius: float, middle: float = 0.0, side: int = 1, lift: float = 0.0) -> Array:
    """Metres across and up, of a form round the Y axis. Its back is laid on its front, so it has no seam."""
    round_it = np.arctan2(grid[..., 0], np.abs(grid[..., 2]) + 0.02)
    return np.stack([side * (middle + radius * round_it), grid[..., 1] + lift], axis=-1)


def channels(places: Array) -> tuple[Array, Array]:
    """The roughness and the mask that stand for these places."""
    return 0.75 + 0.5 * places[..., 0] / _WIDTH, places[..., 1] / HAT
