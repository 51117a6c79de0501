"""What a format's reader finds in a file."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from foveal.digest import digest_values

if TYPE_CHECKING:
    import numpy as np

    from foveal.io.jpeg import Jpeg

_NO_ONE = {"", "0", "anon", "anonymous", "anonymized", "anonymised", "none", "unknown"}
_EYES = {"R": "OD", "OD": "OD", "L": "OS", "OS": "OS"}
_SPACINGS = (0.1, 100.0)  # micrometres; beyond them, a header holds a filler


class NotAnImage(Exception):
    """The file is sound, but is nothing to classify. The message says what it is."""


@dataclass(frozen=True, slots=True)
class Header:
    """What a file says of a frame. An empty string stands for what it does not say."""

    identity: str = field(default="", repr=False)
    """The same for one person's files. A guess could be checked against it: never store it."""
    eye: str = ""
    series: str = ""
    """Tells apart the volumes in one file, or joins those that span files."""
    order: tuple[float, ...] = ()
    """Sorts the files of a series that has one frame a file. Empty for any other."""
    study: str = ""
    is_photograph: bool = False
    is_tomogram: bool = False
    depth_spacing: float | None = None


@dataclass(frozen=True, slots=True)
class Frame:
    image: "np.ndarray | Jpeg"
    """Pixels are uint8, gray or RGB, as displayed."""
    header: Header = Header()
    number: int | None = None
    """Its place in a file that is a volume, from 1; None in a file that is one image."""


def identity(patient_id: str, name: str = "", birth: str = "") -> str:
    """Return `Header.identity`. The id goes before the name, which is often typed anew."""
    for text in (patient_id, name):
        if (key := text.strip(" ^").casefold()) not in _NO_ONE:
            return digest_values(key, birth)
    return ""


def eye(laterality: str) -> str:
    return _EYES.get(laterality.strip().upper(), "")


def depth_spacing(millimetres: float) -> float | None:
    """Return micrometres a row, unless the header's value cannot be meant."""
    micrometres = millimetres * 1000
    return round(micrometres, 3) if _SPACINGS[0] <= micrometres <= _SPACINGS[1] else None


def text(field: bytes) -> str:
    """Return a zero-terminated field of a binary header."""
    return field.partition(b"\0")[0].decode("latin-1")
