"""The pipeline from a design to its files."""

import numpy as np

from modelling.glb import png

from . import atlas, glb, textures
from .body import build_body
from .clips import animate
from .clothes import build_clothes
from .design import Design
from .gear import build_gear
from .head import build_head
from .mesh import join
from .skeleton import Skeleton
from .weapons import build_items


def make(design: Design) -> dict[str, bytes]:
    """By their paths below the folder of models."""
    random = np.random.RandomState(design.seed)  # the one numpy generator whose stream never changes
    skeleton = Skeleton(design.build)
    parts = [*build_head(design, skeleton, random), *build_body(design, skeleton),
             *build_clothes(design, skeleton, random), *build_gear(design, skeleton)]
    # A compressed block that held two charts would garble the body map along their seams.
    charts = atlas.pack(parts, 8 if design.in_crowd else 1)
    mesh = join(parts, [chart.uvs() for chart in charts])
    images = textures.paint(design, parts, charts, mesh)
    items = [item for item in build_items(skeleton, design.outfit.pack)
             if design.armed or (design.weapon and item.name in (design.weapon, "pack"))]
    clips = animate(design, skeleton, mesh, items)
    files = {f"{design.name}.glb": glb.encode(design.name, mesh, items, skeleton.bind_positions(), images,
                                              clips, design.build.scale)}
    if design.in_crowd:
        files[f"heights/{design.name}.png"] = png(images.heights)
    return files
