"""Leaves, as cards that show one cut-out picture of a spray."""

from typing import NamedTuple

import numpy as np
from numpy.random import RandomState
from PIL import Image, ImageDraw

from .glb import INDICES, VERTICES, Buffer, Json
from .maths import Array

_SIDE = 256  # pixels
_LEAF = np.array([(0, 0), (0.3, 0.27), (0.62, 0.24), (1, 0), (0.62, -0.24), (0.3, -0.27)])
_CORNERS = np.array([(0, 1), (1, 1), (1, 0), (0, 0)])


class Foliage(NamedTuple):
    """Each is (cards, 4, 3), anticlockwise from the one side that shows."""

    corners: Array
    normals: Array
    colours: Array  # linear, which tint the picture


def _spray() -> Array:
    """Rosettes of pale leaves within a disc, the darker ones behind."""
    random = RandomState(6)
    picture = Image.new("RGBA", (_SIDE, _SIDE), (190, 200, 175, 0))
    pen = ImageDraw.Draw(picture)
    rosettes = 34
    for index in reversed(range(rosettes)):
        bearing, out = 2.4 * index, 0.39 * _SIDE * np.sqrt((index + 0.5) / rosettes)
        stalk = _SIDE / 2 + out * np.array([np.cos(bearing), np.sin(bearing)]) + random.uniform(-5, 5, 2)
        light = random.uniform(150, 215)
        for leaf in range(6):
            turn = bearing + 0.85 * (leaf - 2.5) + random.uniform(-0.3, 0.3)
            axes = np.array([(np.cos(turn), np.sin(turn)), (-np.sin(turn), np.cos(turn))])
            outline = stalk + (_LEAF + (0.08, 0)) @ axes * random.uniform(17, 23)
            shade = light + random.uniform(0, 40)
            colour = (int(shade * random.uniform(0.88, 1.0)), int(shade), int(0.85 * shade), 255)
            pen.polygon([(round(x), round(y)) for x, y in outline.tolist()], colour)
    return np.asarray(picture)


def add_foliage(document: Json, buffer: Buffer, foliage: Foliage) -> None:
    """To the first mesh of a glTF document."""
    cards = len(foliage.corners)
    colours = np.concatenate([(255 * foliage.colours).round(), np.full((cards, 4, 1), 255)], axis=-1)
    attributes = {"POSITION": buffer.accessor(foliage.corners.reshape(-1, 3).round(4), target=VERTICES,
                                              bounded=True),
                  "NORMAL": buffer.accessor(foliage.normals.reshape(-1, 3).round(6), target=VERTICES),
                  "COLOR_0": buffer.accessor(colours.reshape(-1, 4), "u1", VERTICES, normalized=True),
                  "TEXCOORD_0": buffer.accessor(np.tile(_CORNERS, (cards, 1)), target=VERTICES)}
    indices = 4 * np.arange(cards)[:, None] + (0, 1, 2, 0, 2, 3)
    document["meshes"][0]["primitives"].append({"attributes": attributes,
                                                "indices": buffer.accessor(indices.ravel(), "<u2", INDICES),
                                                "material": len(document["materials"])})
    document["materials"].append({"pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0.9,
                                                           "baseColorTexture": {"index": 0}},
                                  "emissiveFactor": [0, 0, 0], "alphaMode": "MASK"})
    document.update(textures=[{"source": 0}], images=[buffer.image(_spray())])
