"""Reads and poses a GLB by the glTF specification alone, sharing no code with the generator."""

import io
import json
import struct
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]

ASSETS = Path(__file__).resolve().parents[2] / "assets"
_DTYPES = {5121: "u1", 5123: "<u2", 5126: "<f4"}


def _rotation_matrix(quaternion: Array) -> Array:
    x, y, z, w = (quaternion / np.sqrt(quaternion @ quaternion)).tolist()
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    return np.asarray(np.eye(3) + 2 * w * cross + 2 * cross @ cross)


def area_vectors(triangles: Array) -> Array:
    """Each triangle's normal times its area."""
    a, b, c = triangles.swapaxes(0, 1)
    return np.asarray(np.cross(b - a, c - a) / 2)


def surface_centre(triangles: Array) -> Array:
    areas = np.linalg.norm(area_vectors(triangles), axis=1)
    return np.asarray(np.average(triangles.mean(axis=1), axis=0, weights=areas))


class Model:
    def __init__(self, data: bytes) -> None:
        magic, version, size, json_size = struct.unpack_from("<4sIII", data)
        if (magic, version, size) != (b"glTF", 2, len(data)):
            raise ValueError("not a whole GLB 2 file")
        self.size = size
        self.json = json.loads(data[20:20 + json_size])
        self._binary = data[28 + json_size:]
        self.accessors = [np.frombuffer(self._view(entry), _DTYPES[entry["componentType"]])
                          .reshape(entry["count"], -1) for entry in self.json["accessors"]]
        primitive = self.json["meshes"][0]["primitives"][0]
        self.attributes = {name: self.accessors[index] for name, index in primitive["attributes"].items()}
        self.triangles = self.accessors[primitive["indices"]].reshape(-1, 3)
        self.clips = {clip["name"]: clip for clip in self.json.get("animations", ())}
        self.images = [np.asarray(Image.open(io.BytesIO(self._view(entry))))
                       for entry in self.json.get("images", ())]

    def corners(self, attribute: str, mesh: int = 0, glowing: bool = False) -> Array:
        """An attribute at each corner of a mesh's triangles, or of only those that glow."""
        parts = [part for part in self.json["meshes"][mesh]["primitives"]
                 if not glowing or any(self.json["materials"][part["material"]]["emissiveFactor"])]
        values = [self.accessors[part["attributes"][attribute]][self.accessors[part["indices"]]]
                  for part in parts]
        corners = np.concatenate(values or [np.empty((0, 3))])
        return np.asarray(corners.reshape(-1, 3, corners.shape[-1]))

    def carried(self, name: str, clip: str, phase: float) -> Array:
        """The triangles of the rigid meshes with this name, posed."""
        return np.concatenate([self.corners("POSITION", node["mesh"]) @ matrix[:3, :3].T + matrix[:3, 3]
                               for node, matrix in zip(self.json["nodes"], self.nodes(clip, phase))
                               if node["name"] == name])

    def joint(self, name: str, clip: str, phase: float) -> Array:
        index = [node["name"] for node in self.json["nodes"]].index(name)
        return np.asarray(self.nodes(clip, phase)[index, :3, 3])

    def _view(self, owner: dict[str, Any]) -> bytes:
        view = self.json["bufferViews"][owner["bufferView"]]
        return self._binary[view["byteOffset"]:view["byteOffset"] + view["byteLength"]]

    def seconds(self, clip: str) -> float:
        return float(self.accessors[self.clips[clip]["samplers"][0]["input"]].max())

    def nodes(self, clip: str, phase: float) -> Array:
        """Every node's world matrix, `phase` of the way through a clip."""
        matrices = np.tile(np.eye(4), (len(self.json["nodes"]), 1, 1))
        matrices[:, :3, 3] = [node.get("translation", (0, 0, 0)) for node in self.json["nodes"]]
        time = phase * self.seconds(clip)
        for channel in self.clips[clip]["channels"]:
            sampler = self.clips[clip]["samplers"][channel["sampler"]]
            times, keys = self.accessors[sampler["input"]][:, 0], self.accessors[sampler["output"]]
            key = min(int(times.searchsorted(time, side="right")), len(times) - 1)
            share = (time - times[key - 1]) / (times[key] - times[key - 1])
            value = keys[key - 1] + share * (keys[key] - keys[key - 1])
            if channel["target"]["path"] == "rotation":
                matrices[channel["target"]["node"], :3, :3] = _rotation_matrix(value)
            else:
                matrices[channel["target"]["node"], :3, 3] = value
        pending = list(self.json["scenes"][0]["nodes"])
        while pending:
            parent = pending.pop()
            for child in self.json["nodes"][parent].get("children", ()):
                matrices[child] = matrices[parent] @ matrices[child]
                pending.append(child)
        return matrices

    def skinning(self, clip: str, phase: float) -> Array:
        """Each vertex's blended matrix."""
        skin = self.json["skins"][0]
        inverse_binds = self.accessors[skin["inverseBindMatrices"]].reshape(-1, 4, 4).swapaxes(1, 2)
        bones = self.nodes(clip, phase)[skin["joints"]] @ inverse_binds
        return np.asarray(np.einsum("vb,vbij->vij", self.attributes["WEIGHTS_0"],
                                    bones[self.attributes["JOINTS_0"]]))

    def vertices(self, clip: str, phase: float) -> Array:
        matrices = self.skinning(clip, phase)
        turned = np.einsum("vij,vj->vi", matrices[:, :3, :3], self.attributes["POSITION"])
        return np.asarray(turned + matrices[:, :3, 3])
