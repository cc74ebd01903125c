"""Writes a character as binary glTF 2.0."""

from typing import Sequence

import numpy as np

from modelling.glb import INDICES, VERTICES, Buffer, Json, pack
from modelling.maths import Array, quaternions
from modelling.shading import primitives

from .clips import Clip
from .mesh import Mesh
from .skeleton import BONES, PARENTS
from .textures import Textures
from .weapons import Item

_SAMPLER = {"magFilter": 9729, "minFilter": 9987, "wrapS": 33071, "wrapT": 33071}  # trilinear, clamped
_PARENT_INDICES = [BONES.index(PARENTS[bone] or bone) for bone in BONES]  # the root stands for its own


def _primitive(buffer: Buffer, mesh: Mesh, scale: float) -> Json:
    positions = mesh.positions * scale
    return {"attributes": {"POSITION": buffer.accessor(positions, target=VERTICES, bounded=True),
                           "NORMAL": buffer.accessor(mesh.normals, target=VERTICES),
                           "TEXCOORD_0": buffer.accessor(mesh.uvs, target=VERTICES),
                           "JOINTS_0": buffer.accessor(mesh.joints, "u1", VERTICES),
                           "WEIGHTS_0": buffer.accessor(mesh.weights, target=VERTICES)},
            "indices": buffer.accessor(mesh.triangles.ravel(), "<u2", INDICES), "material": 0}


def _bone_nodes(joints: Array) -> list[Json]:
    nodes = []
    for index, bone in enumerate(BONES):
        children = [child for child, name in enumerate(BONES) if PARENTS[name] == bone]
        nodes.append({"name": bone, **({"children": children} if children else {}),
                      "translation": (joints[index] - joints[_PARENT_INDICES[index]]).round(6).tolist()})
    return nodes


def _skin(buffer: Buffer, joints: Array) -> Json:
    bone_from_figure = np.tile(np.eye(4), (len(BONES), 1, 1))
    bone_from_figure[:, 3, :3] = -joints  # glTF stores columns
    return {"joints": list(range(len(BONES))), "skeleton": 0,
            "inverseBindMatrices": buffer.accessor(bone_from_figure)}


def _animation(buffer: Buffer, clip: Clip, scale: float) -> Json:
    rotations = np.array([frame.rotations for frame in clip.frames])
    positions = np.array([frame.positions for frame in clip.frames]) * scale
    local = rotations[:, _PARENT_INDICES].swapaxes(-1, -2) @ rotations
    tracks = [(0, "translation", positions[:, 0]), (1, "translation", positions[:, 1] - positions[:, 0])]
    tracks += [(bone, "rotation", quaternions(local[:, bone])) for bone in range(1, len(BONES))]
    times = buffer.accessor(np.linspace(0.0, clip.seconds, len(clip.frames)), bounded=True)
    return {"name": clip.name,
            "samplers": [{"input": times, "output": buffer.track(values)} for _, _, values in tracks],
            "channels": [{"sampler": index, "target": {"node": node, "path": path}}
                         for index, (node, path, _) in enumerate(tracks)]}


def encode(name: str, mesh: Mesh, items: Sequence[Item], joints: Array, textures: Textures,
           clips: Sequence[Clip], scale: float) -> bytes:
    """The file's bytes, with every length multiplied by `scale`."""
    buffer = Buffer()
    images = (textures.base_colour, textures.metallic_roughness, textures.emissive)
    nodes = [*_bone_nodes(joints * scale), {"name": name, "mesh": 0, "skin": 0}]
    meshes = [{"name": name, "primitives": [_primitive(buffer, mesh, scale)]}]
    materials = [{"name": name, "emissiveTexture": {"index": 2}, "emissiveFactor": [1, 1, 1],
                  "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicFactor": 0,
                                           "metallicRoughnessTexture": {"index": 1}}}]
    for item in items:
        nodes[BONES.index(item.bone)]["children"].append(len(nodes))
        nodes.append({"name": item.name, "mesh": len(meshes)})
        meshes.append({"name": item.name,
                       "primitives": primitives(buffer, materials, item.shape.scaled(scale), grounded=False)})
    return pack({
        "scenes": [{"nodes": [0, len(BONES)]}],
        "nodes": nodes,
        "meshes": meshes,
        "skins": [_skin(buffer, joints * scale)],
        "animations": [_animation(buffer, clip, scale) for clip in clips],
        "materials": materials,
        "samplers": [_SAMPLER],
        "textures": [{"sampler": 0, "source": index} for index in range(len(images))],
        "images": [buffer.image(pixels) for pixels in images],
    }, buffer)
