"""Paints every part into the atlas and darkens its crevices."""

from dataclasses import dataclass
from typing import Callable, Sequence

import numpy as np

from modelling.maths import Array, length

from . import body_map, paint_cloth, paint_skin
from .atlas import SIZE, Chart
from .canvas import Canvas
from .design import Design
from .mesh import Mesh, smooth_normals
from .part import Part, Surface

_PAINTERS: dict[Surface, Callable[[Canvas, Design], None]] = {
    Surface.SKIN: paint_skin.skin,
    Surface.ARM: paint_cloth.arm,
    Surface.LEG: paint_cloth.leg,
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
    Surface.HAT: paint_cloth.hat,
}
_CREVICE_SHADE = 0.35  # at most; the game lights the rest
# Eyes and teeth must stand out of their hollows. Trousers overlap themselves and the neck is half buried,
# so shade would show their joins.
_UNSHADED = (Surface.EYE, Surface.BONE, Surface.TROUSERS, Surface.NECK)
_LIGHTNESS = {**dict.fromkeys((Surface.TOP, Surface.SLEEVE, Surface.ARM, Surface.HAT), body_map.LIGHT),
              **dict.fromkeys((Surface.TROUSERS, Surface.LEG, Surface.HAIR), body_map.DARK)}
_COLOUR_STEP = 4  # of 255: coarser levels compress far better, and the mottling hides them


@dataclass(frozen=True)
class Textures:
    """8-bit images."""

    base_colour: Array
    metallic_roughness: Array
    emissive: Array
    heights: Array  # grey: the recolouring mask of one who is in a crowd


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


def _places(part: Part) -> Array:
    if part.places is not None:
        return part.places
    places = body_map.unrolled(part.local, 0.09, lift=body_map.HEAD_HEIGHT)
    least = {Surface.HAIR: body_map.LOWEST_HAIR, Surface.HAT: body_map.HAT}.get(part.surface, 0.0)
    return np.maximum(places, (-1.0, least))


def _quantise(image: Array, step: int) -> Array:
    return np.asarray(np.clip(np.round(image * 255 / step) * step, 0, 255).astype(np.uint8))


def paint(design: Design, parts: Sequence[Part], charts: Sequence[Chart], mesh: Mesh) -> Textures:
    colour = np.tile(design.palette.skin, (SIZE, SIZE, 1)) * 0.7
    roughness, glow = np.full((SIZE, SIZE), 0.8), np.zeros((SIZE, SIZE, 3))
    heights = np.full((SIZE, SIZE), 0.6)
    a, b, c = mesh.positions[mesh.triangles.T]
    centres, areas = (a + b + c) / 3, length(np.cross(b - a, c - a)) / 2
    for part, chart in zip(parts, charts):
        canvas = Canvas(chart.resample(part.local), chart.resample(part.points), design.seed)
        _PAINTERS[part.surface](canvas, design)
        if part.surface not in _UNSHADED:
            canvas.shade(_CREVICE_SHADE * chart.resample(_occlusion(part, centres, areas))[..., 0])
        if design.in_crowd:
            canvas.roughness, heights[chart.window] = body_map.channels(chart.resample(_places(part)))
            if part.surface in _LIGHTNESS:
                body_map.keep_in_its_shades(canvas, _LIGHTNESS[part.surface])
        colour[chart.window], glow[chart.window] = canvas.colour, canvas.glow
        roughness[chart.window] = canvas.roughness
    # glTF keeps roughness in green and metalness in blue.
    return Textures(_quantise(colour, _COLOUR_STEP),
                    _quantise(roughness[..., None] * (0, 1, 0), 1 if design.in_crowd else 16),
                    _quantise(glow, _COLOUR_STEP), _quantise(heights, 1))
