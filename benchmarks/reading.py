"""Time the reading of data, in CPU seconds: python -m benchmarks.reading DATA PHOTOGRAPH."""

import argparse
import io
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image

from foveal.datasets.catalogue import read_catalogue
from foveal.io.scans import Scan, read_picture

_SENSOR = (4752, 3168)
_GRAIN = 4  # gray levels


def scans_of(data: Path) -> tuple[list[Scan], float]:
    """Return the scans of `data`, and the time that cataloguing them takes."""
    start = time.process_time()
    scans = [scan for volume in read_catalogue(data).volumes for scan in volume.scans]
    return scans, time.process_time() - start


def report(name: str, data: Path) -> None:
    read_picture(scans_of(data)[0][0])  # imports are not the subject
    scans, submitting = scans_of(data)
    start = time.process_time()
    for scan in scans:
        read_picture(scan)
    each = np.array([submitting, time.process_time() - start]) * 1000 / len(scans)
    size = sum(scan.size for scan in scans) / len(scans) / 1e6
    print(f"{name}: submitter {each[0]:.2f} ms, worker {each[1]:.2f} ms, {size:.2f} MB a scan")


def camera_jpeg(photograph: Path) -> bytes:
    """Enlarge a photograph to 15 megapixels, with a sensor's grain and a camera's EXIF."""
    pixels = np.asarray(Image.open(photograph).convert("RGB").resize(_SENSOR))
    grain = np.random.default_rng(0).normal(0, _GRAIN, (*pixels.shape[:2], 1))
    exif, buffer = Image.Exif(), io.BytesIO()
    exif.update({0x0112: 6, 0x010F: "Camera"})
    image = Image.fromarray((pixels + grain).clip(0, 255).astype(np.uint8))
    image.save(buffer, "JPEG", quality=95, subsampling="4:2:2", exif=exif)
    return buffer.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.reading", description=__doc__)
    parser.add_argument("data", type=Path, help="scans, as `foveal inspect` takes them")
    parser.add_argument("photograph", type=Path, help="a colour photograph of any size")
    arguments = parser.parse_args()
    report(arguments.data.name, arguments.data)
    with tempfile.TemporaryDirectory(prefix="foveal-benchmark-") as scratch:
        large = Path(scratch, "large.jpg")
        large.write_bytes(camera_jpeg(arguments.photograph))
        report("15-megapixel JPEG", large)


if __name__ == "__main__":
    main()
