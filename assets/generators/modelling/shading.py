"""Makes a glTF mesh of a shape: colours go on the vertices, and each finish is a material."""

import numpy as np

from .glb import INDICES, VERTICES, Buffer, Json
from .maths import Array, length, ramp, unit
from .shape import Shape

_GRIME, _GRIME_HEIGHT = 0.3, 0.7  # how much darker a prop is at the ground, and m to which that reaches
_HALVES = [(0, 1, 2), (0, 2, 3)]


def _linear(colours: Array) -> Array:
    srgb = (colours.astype(int)[..., None] >> (16, 8, 0) & 255) / 255
    return np.where(srgb < 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)


def _corner_normals(triangles: Array, vectors: Array, faces: Shape) -> Array:
    """`faces` has the whole face of each triangle."""
    normals = np.repeat(unit(vectors), 3, axis=0)
    # Faces in one plane count once, though their normals differ in last bits that depend on the processor.
    sides, creases = np.repeat(faces.normals.round(7), 3, axis=0), np.repeat(faces.creases, 3)
    meeting: dict[tuple[float, ...], list[int]] = {}
    for corner in np.flatnonzero(creases):
        meeting.setdefault(tuple(triangles.reshape(-1, 3)[corner]), []).append(corner)
    for corners in meeting.values():
        distinct = np.unique(sides[corners], axis=0)
        blended = sides[corners] @ distinct.T > np.cos(np.radians(creases[corners, None]))
        normals[corners] = unit(blended @ distinct)
    return normals.reshape(-1, 3, 3)


def _primitive(buffer: Buffer, shape: Shape, material: int, grime_height: float) -> Json:
    triangles = shape.quads[:, _HALVES].reshape(-1, 3, 3)
    vectors = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    kept = np.flatnonzero(length(vectors) > 1e-8)
    # Rounding makes points that should coincide do so, the same way on every machine.
    triangles, faces = (triangles[kept] + 1e-9).round(4), shape.only(kept // 2)
    normals = _corner_normals(triangles, vectors[kept], faces).round(4)
    low = ramp(triangles[..., 1:2], grime_height, 0.0) if grime_height else np.zeros((len(kept), 3, 1))
    grime = _GRIME * low * (1.0 - faces.paints[:, None, 2:])
    colours = (255 * _linear(faces.paints[:, :1]) * (1.0 - grime)).round()
    corners = np.concatenate([triangles, normals, colours, np.full_like(grime, 255)], axis=-1)
    vertices, indices = np.unique(corners.reshape(-1, 10) + 0.0, axis=0, return_inverse=True)
    return {"attributes": {"POSITION": buffer.accessor(vertices[:, :3], target=VERTICES, bounded=True),
                           "NORMAL": buffer.accessor(unit(vertices[:, 3:6]), target=VERTICES),
                           "COLOR_0": buffer.accessor(vertices[:, 6:], "u1", VERTICES, normalized=True)},
            "indices": buffer.accessor(indices.ravel(), "<u2", INDICES), "material": material}


def primitives(buffer: Buffer, materials: list[Json], shape: Shape, grounded: bool) -> list[Json]:
    """Adds to `materials` those that it lacks. A grounded shape darkens toward y = 0."""
    # glTF's vertex colours don't tint emission, so each glowing colour needs a material of its own.
    glow = (_linear(shape.paints[:, 0]) * shape.paints[:, 2:]).round(4)
    finishes, finish_of = np.unique(np.column_stack([shape.paints[:, 1], glow]), axis=0, return_inverse=True)
    grime_height = min(_GRIME_HEIGHT, shape.quads[..., 1].max() / 2) if grounded else 0.0
    found = []
    for index, (roughness, *emission) in enumerate(finishes.tolist()):
        material = {"pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": roughness},
                    "emissiveFactor": emission}
        if material not in materials:
            materials.append(material)
        faces = shape.only(finish_of.ravel() == index)
        found.append(_primitive(buffer, faces, materials.index(material), grime_height))
    return found
