"""Benchmark inputs of any number and width, made from real B-scans."""

import csv
import random
from functools import cached_property
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from PIL import Image

from foveal.datasets.catalogue import read_catalogue
from foveal.io.images import read_scan


class Corpus:
    def __init__(self, data: Path, scratch: Path) -> None:
        self.data, self.scratch = data, scratch
        volumes = read_catalogue(data).volumes
        self._sources = [(scan.path, volume) for volume in volumes for scan in volume.scans]
        random.Random(0).shuffle(self._sources)

    @cached_property
    def sample(self) -> list[tuple[np.ndarray, str]]:
        """Up to 600 scans as they are, with their labels."""
        return [(read_scan(path), str(volume.label)) for path, volume in self._sources[:600]]

    def manifest(self, count: int, width: int = 512, one_volume: bool = False) -> Path:
        """Write `count` JPEGs. A scan used again is shifted, so that no cache can know it."""
        folder = self.scratch / f"width-{width}"
        folder.mkdir(exist_ok=True)
        manifest = folder / f"{count}-{one_volume}.csv"
        with manifest.open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["path", "label", "patient", "volume"])
            for number, (path, volume) in enumerate(islice(cycle(self._sources), count)):
                target = folder / f"{number}.jpg"
                if not target.exists():
                    _variant(read_scan(path), number // len(self._sources), width).save(
                        target, quality=90
                    )
                place = ("", "p", "v") if one_volume else (volume.label, volume.patient, "")
                writer.writerow([target.name, *place])
        return manifest


def _variant(scan: np.ndarray, repeat: int, width: int) -> Image.Image:
    rows, columns = scan.shape
    image = Image.fromarray(scan[:, ::-1] if repeat % 2 else scan)
    return image.resize((width, rows), box=(2 * repeat % (columns // 4), 0, columns, rows))
