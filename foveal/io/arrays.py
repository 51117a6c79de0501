"""Named arrays as the bytes of an .npz file, never with pickle."""

import io
import zipfile

import numpy as np

from foveal.errors import FovealError

Arrays = dict[str, np.ndarray]


class DamagedArrays(FovealError):
    """Bytes that should hold arrays are cut short or fail their checksum."""


def pack(arrays: Arrays) -> bytes:
    """Return the same bytes for the same arrays."""
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **arrays)
    return buffer.getvalue()


def unpack(content: bytes) -> Arrays:
    """Undo `pack`, or raise `DamagedArrays`."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            # Reading a member whole checks its CRC before NumPy parses any of it.
            return {
                name.removesuffix(".npy"): np.load(io.BytesIO(archive.read(name)))
                for name in archive.namelist()
            }
    except (zipfile.BadZipFile, ValueError, EOFError, RuntimeError) as error:
        raise DamagedArrays(f"damaged arrays: {error}") from error
