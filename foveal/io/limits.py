"""How large input may be. Each limit is well above real use, and is checked before the work."""

from foveal.errors import ScanError

MIN_SIDE = 32
MAX_PIXELS = 64_000_000
MAX_FRAMES = 4096
MAX_FILE_BYTES = 4 * 2**30
MAX_UNPACKED_BYTES = 2**30
"""Of one file in memory: a stack's pixels, a member of an archive, or a single image's file."""
MAX_MANIFEST_BYTES = 256 * 2**20
MAX_CELLS = 20_000_000
MAX_XML_BYTES = 32 * 2**20
MAX_FILES = 2_000_000
MAX_ZIP_RATIO = 200


def check_frames(count: int, rows: int, columns: int, bytes_a_pixel: int = 1) -> None:
    """Raise `ScanError` unless a file may hold `count` frames of this size."""
    size = f"{columns} by {rows} pixels"
    if rows * columns > MAX_PIXELS:
        raise ScanError(f"{size} is over the limit of {MAX_PIXELS:,}")
    if min(rows, columns) < MIN_SIDE:
        raise ScanError(f"{size} is too small: a side needs {MIN_SIDE}")
    if count < 1:
        raise ScanError("the file holds no image")
    if count > MAX_FRAMES:
        raise ScanError(f"{count:,} frames are over the limit of {MAX_FRAMES:,}")
    check_bytes(count * rows * columns * bytes_a_pixel, MAX_UNPACKED_BYTES, "the pixel data")


def check_bytes(size: int, limit: int, what: str = "the file") -> None:
    if size > limit:
        raise ScanError(f"{what} is over the limit of {limit >> 20:,} MiB")
