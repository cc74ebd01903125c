"""Writes a character as binary glTF 2.0."""

import io
import json
import struct
from typing import Any, Sequence

import numpy as np
from PIL import Image

from .clips import Clip
from .maths import Array, quaternions
from .mesh import Mesh
from .skeleton import BONES, PARENTS
from .textures import Textures

Json = dict[str, Any]

_COMPONENT_TYPES = {"u1": 5121, "<u2": 5123, "<f4": 5126}
_SHAPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_VERTICES, _INDICES = 34962, 34963
_SAMPLER = {"magFilter": 9729, "minFilter": 9987, "wrapS": 33071, "wrapT": 33071}  # trilinear, clamped
_PARENT_INDICES = [BONES.index(PARENTS[bone] or bone) for bone in BONES]  # the root stands for its own


class _Buffer:
    """The binary chunk, and the views and accessors that describe it."""

    def __init__(self) -> None:
        self.data = bytearray()
        self.views: list[Json] = []
        self.accessors: list[Json] = []

    def view(self, data: bytes, target: int | None = None) -> int:
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data),
                           **({"target": target} if target else {})})
        self.data += data + bytes(-len(data) % 4)
        return len(self.views) - 1

    def accessor(self, values: Array, dtype: str = "<f4", target: int | None = None,
                 bounded: bool = False) -> int:
        rows = values.reshape(len(values), -1).astype(dtype)
        bounds = {"min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()} if bounded else {}
        self.accessors.append({"bufferView": self.view(rows.tobytes(), target), "count": len(rows),
                               "componentType": _COMPONENT_TYPES[dtype], "type": _SHAPES[rows.shape[1]],
                               **bounds})
        return len(self.accessors) - 1

    def image(self, pixels: Array) -> Json:
        png = io.BytesIO()
        Image.fromarray(pixels).save(png, "PNG")
        return {"bufferView": self.view(png.getvalue()), "mimeType": "image/png"}


def _primitive(buffer: _Buffer, mesh: Mesh, scale: float) -> Json:
    positions = mesh.positions * scale
    return {"attributes": {"POSITION": buffer.accessor(positions, target=_VERTICES, bounded=True),
                           "NORMAL": buffer.accessor(mesh.normals, target=_VERTICES),
                           "TEXCOORD_0": buffer.accessor(mesh.uvs, target=_VERTICES),
                           "JOINTS_0": buffer.accessor(mesh.joints, "u1", _VERTICES),
                           "WEIGHTS_0": buffer.accessor(mesh.weights, target=_VERTICES)},
            "indices": buffer.accessor(mesh.triangles.ravel(), "<u2", _INDICES), "material": 0}


def _bone_nodes(joints: Array) -> list[Json]:
    nodes = []
    for index, bone in enumerate(BONES):
        children = [child for child, name in enumerate(BONES) if PARENTS[name] == bone]
        nodes.append({"name": bone, **({"children": children} if children else {}),
                      "translation": (joints[index] - joints[_PARENT_INDICES[index]]).round(6).tolist()})
    return nodes


def _skin(buffer: _Buffer, joints: Array) -> Json:
    bone_from_figure = np.tile(np.eye(4), (len(BONES), 1, 1))
    bone_from_figure[:, 3, :3] = -joints  # glTF stores columns
    return {"joints": list(range(len(BONES))), "skeleton": 0,
            "inverseBindMatrices": buffer.accessor(bone_from_figure)}


def _animation(buffer: _Buffer, clip: Clip, scale: float) -> Json:
    rotations = np.array([frame.rotations for frame in clip.frames])
    positions = np.array([frame.positions for frame in clip.frames]) * scale
    local = rotations[:, _PARENT_INDICES].swapaxes(-1, -2) @ rotations
    tracks = [(0, "translation", positions[:, 0]), (1, "translation", positions[:, 1] - positions[:, 0])]
    tracks += [(bone, "rotation", quaternions(local[:, bone])) for bone in range(1, len(BONES))]
    times = buffer.accessor(np.linspace(0.0, clip.seconds, len(clip.frames)), bounded=True)
    return {"name": clip.name,
            "samplers": [{"input": times, "output": buffer.accessor(values)} for _, _, values in tracks],
            "channels": [{"sampler": index, "target": {"node": node, "path": path}}
                         for index, (node, path, _) in enumerate(tracks)]}


def encode(name: str, mesh: Mesh, joints: Array, textures: Textures, clips: Sequence[Clip],
           scale: float) -> bytes:
    """The file's bytes, with every length multiplied by `scale`."""
    buffer = _Buffer()
    images = (textures.base_colour, textures.metallic_roughness, textures.emissive)
    document = {
        "asset": {"version": "2.0", "generator": "Shamble make_characters.py"},
        "scene": 0,
        "scenes": [{"nodes": [0, len(BONES)]}],
        "nodes": [*_bone_nodes(joints * scale), {"name": name, "mesh": 0, "skin": 0}],
        "meshes": [{"name": name, "primitives": [_primitive(buffer, mesh, scale)]}],
        "skins": [_skin(buffer, joints * scale)],
        "animations": [_animation(buffer, clip, scale) for clip in clips],
        "materials": [{"name": name, "emissiveTexture": {"index": 2}, "emissiveFactor": [1, 1, 1],
                       "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicFactor": 0,
                                                "metallicRoughnessTexture": {"index": 1}}}],
        "samplers": [_SAMPLER],
        "textures": [{"sampler": 0, "source": index} for index in range(len(images))],
        "images": [buffer.image(pixels) for pixels in images],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = (struct.pack("<I4s", len(text), b"JSON") + text
              + struct.pack("<I4s", len(buffer.data), b"BIN\0") + buffer.data)
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
