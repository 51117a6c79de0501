"""Reading volumes as arrays, for use from Python."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

import numpy as np

from foveal.datasets.catalogue import read_catalogue
from foveal.datasets.volumes import Volume
from foveal.errors import InputError, ScanError
from foveal.io.geometry import Geometry
from foveal.io.picture import Picture
from foveal.io.scans import read_picture


@dataclass(frozen=True, eq=False)
class VolumeArray:
    name: str
    pixels: np.ndarray
    """(slices, rows, columns) uint8, in the slices' true order; photographs also have RGB."""
    geometries: list[Geometry]
    """Of each slice."""
    eye: str | None
    exam_date: date | None

    @property
    def pictures(self) -> list[Picture]:
        """The slices with their geometry, as a model takes them."""
        return list(map(Picture, self.pixels, self.geometries))


def read_volume(data: str | Path, number: int | None = None) -> VolumeArray:
    """Read a file, or a folder of slices. If it holds several volumes, give a `number` from 0."""
    volumes = read_catalogue(data, labelled=False).volumes
    if Path(data).is_dir() and all(len(v.scans) == 1 and "/" not in v.name for v in volumes):
        scans = [volume.scans[0] for volume in volumes]
        volumes = [Volume(Path(data).name, "", None, volumes[0].eye, None, scans)]
    if not (0 <= number < len(volumes) if number is not None else len(volumes) == 1):
        raise InputError(
            f"{data} holds {len(volumes)} volumes: give a number from 0 to {len(volumes) - 1}"
        )
    volume, pictures = volumes[number or 0], []
    for scan in volume.scans:
        try:
            pictures.append(read_picture(scan))
        except ScanError as error:
            raise InputError(f"{scan.name}: {error}") from None
    if len({picture.pixels.shape for picture in pictures}) > 1:
        raise InputError(f"{data}: the slices of '{volume.name}' differ in size")
    pixels, geometries = np.stack([p.pixels for p in pictures]), [p.geometry for p in pictures]
    return VolumeArray(volume.name, pixels, geometries, volume.eye, volume.exam_date)
