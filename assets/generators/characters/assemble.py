"""The pipeline from a design to a file."""

import numpy as np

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


def make(design: Design) -> bytes:
    random = np.random.RandomState(design.seed)  # the one numpy generator whose stream never changes
    skeleton = Skeleton(design.build)
    parts = [*build_head(design, skeleton, random), *build_body(design, skeleton),
             *build_clothes(design, skeleton, random), *build_gear(design, skeleton)]
    charts = atlas.pack(parts)
    mesh = join(parts, [chart.uvs() for chart in charts])
    images = textures.paint(design, parts, charts, mesh)
    items = [item for item in build_items(skeleton, design.outfit.pack)
             if design.armed or (design.weapon and item.name in (design.weapon, "pack"))]
    clips = animate(design, skeleton, mesh, items)
    return glb.encode(design.name, mesh, items, skeleton.bind_positions(), images, clips, design.build.scale)
