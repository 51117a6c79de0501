"""What a report draws of measured eyes: thickness maps, their grids, and courses over visits."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from foveal.oct.measuring import maps
from foveal.oct.measuring.layout import CELL_MM
from foveal.oct.measuring.quantities import Values

SCALE_UM = 150, 550
COLUMNS = {
    "thickness_C0_um": "central, µm",
    "volume_mm3": "volume, mm³",
    "irf_nl": "intraretinal fluid, nl",
    "srf_nl": "subretinal fluid, nl",
    "drusen_nl": "drusen, nl",
    "thickness_mean_um": "mean thickness, µm",
    "thickness_mean_px": "mean thickness, pixels",
    "irf_px": "intraretinal fluid, pixels",
    "srf_px": "subretinal fluid, pixels",
    "drusen_px": "drusen, pixels",
}
_LESIONS = {"irf": "intraretinal fluid", "srf": "subretinal fluid", "drusen": "drusen"}
_NO_VALUE = 225  # gray
_TURNS = {"S": (0, -1), "right": (1, 0), "I": (0, 1), "left": (-1, 0), "C": (0, 0)}
_LABEL_RADII_MM = {"0": 0, "1": 1, "2": 2.25}


class ZoneLabel(NamedTuple):
    x: float
    y: float
    zone: str
    thickness: float | None


@dataclass(frozen=True)
class MapPicture:
    png: bytes
    radius_mm: float
    labels: list[ZoneLabel]


@dataclass(frozen=True)
class EyeVisit:
    volume: str
    when: str
    day: int | None
    """Counted from the eye's first visit."""
    values: Values
    review: str | None
    thickness_map: MapPicture | None


class Course(NamedTuple):
    """Lines to plot, with each point's x and y as shares of the axes."""

    title: str
    last_day: int
    high: float
    lines: dict[str, list[tuple[float, float]]]


@dataclass(frozen=True)
class Eye:
    """An eye's scans of one pattern, in order of date. If its side is unknown, a single volume."""

    patient: str
    side: str | None
    visits: list[EyeVisit]

    @property
    def courses(self) -> list[Course]:
        thickness = (
            ("Central thickness, µm", {"thickness_C0_um": "central zone"}),
            ("Mean thickness, µm", {"thickness_mean_um": "whole scan"}),
            ("Mean thickness, pixels", {"thickness_mean_px": "whole scan"}),
        )
        lesions = tuple(
            (f"Lesions, {word}", {f"{name}_{unit}": text for name, text in _LESIONS.items()})
            for unit, word in (("nl", "nl"), ("px", "pixels"))
        )
        best = (
            next(filter(None, (self._course(*c) for c in kind)), None)
            for kind in (thickness, lesions)
        )
        return list(filter(None, best))

    def _course(self, title: str, names: dict[str, str]) -> Course | None:
        lines = {
            text: [
                (v.day, v.values[name])
                for v in self.visits
                if v.day is not None and name in v.values
            ]
            for name, text in names.items()
        }
        points = [point for line in lines.values() for point in line]
        if len({day for day, _ in points}) < 2:
            return None
        last, step = max(day for day, _ in points), max(4, *(value for _, value in points)) / 4
        unit = 10 ** math.floor(math.log10(step))
        high = 4 * unit * math.ceil(step / unit)
        shares = {text: [(d / last, v / high) for d, v in line] for text, line in lines.items()}
        return Course(title, last, high, shares)


def shown_columns(eyes: Sequence[Eye]) -> dict[str, str]:
    """Return the `COLUMNS` that some visit has. Pixels are shown only where nothing better is."""
    best = set()
    for values in (visit.values for eye in eyes for visit in eye.visits):
        better = {name.rpartition("_")[0] for name in values if not name.endswith("_px")}
        best |= {n for n in values if not (n.endswith("_px") and n.rpartition("_")[0] in better)}
    return {name: title for name, title in COLUMNS.items() if name in best}


def map_picture(packed: bytes, values: Values, side: str | None) -> MapPicture:
    thickness, labels = maps.map_from_bytes(packed), []
    for sector in maps.SECTORS:
        zone = maps.zone_of(sector, side or "") or ""
        x, y = (_LABEL_RADII_MM[sector[-1]] * turn for turn in _TURNS[sector[:-1]])
        labels.append(ZoneLabel(x, y, zone, values.get(f"thickness_{zone}_um")))
    return MapPicture(coloured_map(thickness), len(thickness) * CELL_MM / 2, labels)


def scale_picture() -> bytes:
    return coloured_map(np.linspace(*SCALE_UM, 128)[None])


def coloured_map(thickness: np.ndarray) -> bytes:
    """Return a PNG in viridis, which colour-blind readers can follow."""
    steps = np.interp(thickness, SCALE_UM, (0, 254))
    palette = cv2.applyColorMap(np.arange(256, dtype=np.uint8), cv2.COLORMAP_VIRIDIS)[..., ::-1]
    image = Image.fromarray(np.nan_to_num(steps, nan=255).astype(np.uint8))
    image.putpalette([*palette.ravel()[:-3].tolist(), *[_NO_VALUE] * 3])
    image.save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()
