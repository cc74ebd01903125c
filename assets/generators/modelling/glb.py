"""The container of binary glTF 2.0."""

import io
import json
import struct
from typing import Any

from PIL import Image

from .maths import Array

Json = dict[str, Any]

VERTICES, INDICES = 34962, 34963  # a view's target
_COMPONENT_TYPES = {"u1": 5121, "<u2": 5123, "<f4": 5126}
_SHAPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


def png(pixels: Array) -> bytes:
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "PNG")
    return file.getvalue()


class Buffer:
    """The binary chunk, and the views and accessors that describe it."""

    def __init__(self) -> None:
        self.data = bytearray()
        self.views: list[Json] = []
        self.accessors: list[Json] = []
        self._tracks: dict[tuple[int, bytes], int] = {}

    def view(self, data: bytes, target: int | None = None) -> int:
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data),
                           **({"target": target} if target else {})})
        self.data += data + bytes(-len(data) % 4)
        return len(self.views) - 1

    def accessor(self, values: Array, dtype: str = "<f4", target: int | None = None,
                 bounded: bool = False, normalized: bool = False) -> int:
        rows = values.reshape(len(values), -1).astype(dtype)
        bounds = {"min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()} if bounded else {}
        self.accessors.append({"bufferView": self.view(rows.tobytes(), target), "count": len(rows),
                               "componentType": _COMPONENT_TYPES[dtype], "type": _SHAPES[rows.shape[1]],
                               **bounds, **({"normalized": True} if normalized else {})})
        return len(self.accessors) - 1

    def track(self, keys: Array) -> int:
        """An accessor for an animation's keys, shared by all the clips in which they are the same."""
        identity = len(keys), (keys.round(5) + 0.0).tobytes()  # adding zero clears the sign of -0
        if identity not in self._tracks:
            self._tracks[identity] = self.accessor(keys)
        return self._tracks[identity]

    def image(self, pixels: Array) -> Json:
        return {"bufferView": self.view(png(pixels)), "mimeType": "image/png"}


def pack(content: Json, buffer: Buffer) -> bytes:
    """The file's bytes. `content` is the document, but for its header and what the buffer knows."""
    document = {"asset": {"version": "2.0", "generator": "Shamble"}, "scene": 0, **content,
                "accessors": buffer.accessors, "bufferViews": buffer.views,
                "buffers": [{"byteLength": len(buffer.data)}]}
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = (struct.pack("<I4s", len(text), b"JSON") + text
              + struct.pack("<I4s", len(buffer.data), b"BIN\0") + buffer.data)
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
