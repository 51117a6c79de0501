"""Arrays as bytes, never with pickle."""

import io
import json

import numpy as np

Arrays = dict[str, np.ndarray]


def pack(arrays: Arrays) -> bytes:
    """Return an .npz file: the same bytes for the same arrays."""
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **arrays)
    return buffer.getvalue()


def unpack(content: bytes) -> Arrays:
    with np.load(io.BytesIO(content), allow_pickle=False) as archive:
        return dict(archive)


def array_to_bytes(array: np.ndarray) -> bytes:
    """Return a line of JSON, then the values. An .npz takes ten times as long to read back.

    >>> array_from_bytes(array_to_bytes(np.eye(2, dtype=np.uint8))).tolist()
    [[1, 0], [0, 1]]
    """
    return f"{json.dumps([array.dtype.str, array.shape])}\n".encode() + array.tobytes()


def array_from_bytes(content: bytes) -> np.ndarray:
    start = content.index(b"\n") + 1
    dtype, shape = json.loads(content[:start])
    return np.frombuffer(content, dtype, offset=start).reshape(shape)
