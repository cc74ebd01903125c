"""Paints every part into the atlas and darkens its crevices."""

from dataclasses import dataclass
from typing import Callable, Sequence

import numpy as np

from modelling.maths import Array, length, ramp

from . import paint_cloth, paint_skin
from .atlas import SIZE, Chart
from .canvas import Canvas
from .design import Design
from .mesh import Mesh, smooth_normals
from .part import Part, Surface

_PAINTERS: dict[Surface, Callable[[Canvas, Design], None]] = {
    Surface.SKIN: paint_skin.skin,
    Surface.NECK: paint_skin.neck,
    Surface.HAND: paint_skin.hand,
    Surface.FACE: paint_skin.face,
    Surface.EYE: paint_skin.eye,
    Surface.HAIR: paint_skin.hair,
    Surface.BONE: paint_cloth.bone,
    Surface.TOP: paint_cloth.top,
    Surface.SLEEVE: paint_cloth.sleeve,
    Surface.TROUSERS: paint_cloth.trousers,
    Surface.SHOE: paint_cloth.shoe,
    Surface.CANVAS: paint_cloth.kit,
}
_CREVICE_SHADE = 0.35  # at most; the game lights the rest
# Eyes and teeth must stand out of their hollows. Trousers overlap themselves and the neck is half buried,
# so shade would show their joins.
_UNSHADED = (Surface.EYE, Surface.BONE, Surface.TROUSERS, Surface.NECK)
# The renderer dyes a zombie's cloth as a top above an sRGB luminance of 0.40, and as trousers below 0.30.
_DYE_RANGES = {Surface.TOP: (0.41, 0.6), Surface.SLEEVE: (0.41, 0.6), Surface.TROUSERS: (0.16, 0.29)}
_COLOUR_STEP = 4  # of 255: coarser levels compress far better, and the mottling hides them


@dataclass(frozen=True)
class Textures:
    """8-bit RGB images."""

    base_colour: Array
    metallic_roughness: Array
    emissive: Array


def _occlusion(part: Part, centres: Array, areas: Array) -> Array:
    """How much of each grid point's sky is hidden, with every triangle taken as a disc that faces it."""
    points, normals = part.points, smooth_normals(part)
    # Both products are expanded, which spares an array of every offset from a point to a disc.
    squared = length(centres) ** 2 - 2.0 * points @ centres.T + length(points)[..., None] ** 2
    above = normals @ centres.T - np.sum(normals * points, axis=-1, keepdims=True)
    rise = above / np.sqrt(np.maximum(squared, 1e-8))
    solid_angles = areas / (np.pi * squared + 4.0 * areas)
    hidden = np.sum(np.maximum(rise - 0.2, 0.0) * solid_angles, axis=-1, keepdims=True)
    return np.asarray(1.0 - np.exp(-0.8 * hidden))


def _keep_dyeable(canvas: Canvas, darkest: float, lightest: float) -> None:
    """Squeezes the cloth's shades into a range, rather than clipping them, so that its folds still show."""
    luminance = np.maximum(canvas.colour @ (0.2126, 0.7152, 0.0722), 1e-3)
    cloth = ramp(canvas.colour[..., 2] - canvas.colour[..., :2].max(axis=-1), 0.0, 0.04)
    squeezed = np.interp(luminance, (0.6 * darkest, 1.05 * lightest), (darkest, lightest))
    canvas.shade(cloth * (1.0 - squeezed / luminance))


def _quantise(image: Array, step: int) -> Array:
    return np.asarray(np.clip(np.round(image * 255 / step) * step, 0, 255).astype(np.uint8))


def paint(design: Design, parts: Sequence[Part], charts: Sequence[Chart], mesh: Mesh) -> Textures:
    colour = np.tile(design.palette.skin, (SIZE, SIZE, 1)) * 0.7
    roughness, glow = np.full((SIZE, SIZE), 0.8), np.zeros((SIZE, SIZE, 3))
    a, b, c = mesh.positions[mesh.triangles.T]
    centres, areas = (a + b + c) / 3, length(np.cross(b - a, c - a)) / 2
    for part, chart in zip(parts, charts):
        canvas = Canvas(chart.resample(part.local), chart.resample(part.points), design.seed)
        _PAINTERS[part.surface](canvas, design)
        if part.surface not in _UNSHADED:
            canvas.shade(_CREVICE_SHADE * chart.resample(_occlusion(part, centres, areas))[..., 0])
        if part.surface in _DYE_RANGES and not design.alive:
            _keep_dyeable(canvas, *_DYE_RANGES[part.surface])
        colour[chart.window], glow[chart.window] = canvas.colour, canvas.glow
        roughness[chart.window] = canvas.roughness
    # glTF keeps roughness in green and metalness in blue.
    return Textures(_quantise(colour, _COLOUR_STEP), _quantise(roughness[..., None] * (0, 1, 0), 16),
                    _quantise(glow, _COLOUR_STEP))
