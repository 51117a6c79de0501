"""Slit-lamp photographs: the lens finder's overlap, and speed beside mahotas."""

import argparse
import tempfile
from pathlib import Path
from statistics import median

import cv2
import mahotas
import numpy as np
from PIL import Image

from benchmarks.labelled import calls, splits, train, volumes_of
from benchmarks.measure import cpu_seconds
from foveal.datasets.catalogue import read_catalogue
from foveal.io.geometry import Box
from foveal.io.scans import read_picture
from foveal.models.training import train_on_descriptions
from foveal.recipes import RECIPES
from foveal.slitlamp.finder import find_lens
from foveal.slitlamp.texture import colour_and_texture
from orchestrator.cli.output import print_table

_REDUCTION = 8


def overlap(first: Box, second: Box) -> float:
    """Intersection over union."""
    one, other = np.reshape(first, (2, 2)), np.reshape(second, (2, 2))
    sides = np.minimum(one.sum(axis=0), other.sum(axis=0)) - np.maximum(one[0], other[0])
    shared = sides.clip(0).prod()
    return float(shared / (one[1].prod() + other[1].prod() - shared))


def authors_box(photograph: np.ndarray, crop: np.ndarray) -> Box:
    """Find where a resized, square crop was cut, by matching its middle at every size."""
    small = cv2.resize(photograph, None, None, 1 / _REDUCTION, 1 / _REDUCTION, cv2.INTER_AREA)
    matches = []
    for side in range(32, min(small.shape[:2]), 2):
        rim = side // 12  # a crop that reached over the photograph's edge is black there
        middle = cv2.resize(crop, (side, side), interpolation=cv2.INTER_AREA)[rim:-rim, rim:-rim]
        _, score, _, (left, top) = cv2.minMaxLoc(
            cv2.matchTemplate(small, middle, cv2.TM_CCOEFF_NORMED)
        )
        matches.append((score, top - rim, left - rim, side, side))
    return Box(*(_REDUCTION * value for value in max(matches)[1:]))


def photographs(data: Path) -> list[np.ndarray]:
    volumes = read_catalogue(data, labelled=False).volumes
    return [read_picture(scan).rgb for volume in volumes for scan in volume.scans]


def finder(data: Path) -> None:
    pairs = zip(
        *(photographs(data / "lens-crops" / part) for part in ("photo", "crop")), strict=True
    )
    overlaps = [overlap(find_lens(whole), authors_box(whole, crop)) for whole, crop in pairs]
    good = sum(value >= 0.7 for value in overlaps)
    print(f"IoU of 0.7 or more in {good} of {len(overlaps)}; median {median(overlaps):.2f}")
    for name in ("lenses.csv", "eyes.csv"):
        images = photographs(data / name)
        cut = sum(find_lens(image)[2:] != image.shape[:2] for image in images)
        print(f"{name}: {cut} of {len(images)} images are cropped")


def other_camera(data: Path) -> None:
    """Count what a model of `lenses` marks: of other patients, and of other cameras."""
    seen, unseen = next(splits(volumes_of(data / "lenses.csv"), 0))
    model = train(RECIPES["lens"], seen, 0)
    for name, volumes in (("other patients", unseen), ("eyes.csv", volumes_of(data / "eyes.csv"))):
        made = calls(model, volumes)
        print(f"{name}: {sum(bool(call.review) for call in made)} of {len(made)} are marked")


def features(data: Path) -> None:
    rows = []
    for name, side in (
        ("lenses.csv", 64),
        ("lenses.csv", 256),
        ("eyes.csv", 512),
        ("lens-crops/photo", 1024),
    ):
        images = [cv2.resize(image, (side, side)) for image in photographs(data / name)[::3]]
        grays = [cv2.cvtColor(image, cv2.COLOR_RGB2GRAY) for image in images]
        ours, _ = cpu_seconds(lambda images=images: list(map(colour_and_texture, images)))
        theirs, _ = cpu_seconds(lambda grays=grays: list(map(mahotas.features.haralick, grays)))
        rows.append((side, 1000 * ours / len(images), 1000 * theirs / len(images), theirs / ours))
    print_table(("side", "38 features, ms", "mahotas's Haralick, ms", "ratio"), rows)


def large_photograph(data: Path) -> None:
    volumes = read_catalogue(data / "lenses.csv").volumes[::8]
    pictures, labels = [read_picture(v.scans[0]) for v in volumes], [v.label for v in volumes]
    large = cv2.resize(photographs(data / "lens-crops/photo")[1], (4752, 3168))
    noisy = (large + np.random.default_rng(0).normal(0, 3, large.shape)).clip(0, 255)
    with tempfile.TemporaryDirectory() as scratch:
        Image.fromarray(noisy.astype(np.uint8)).save(path := Path(scratch, "1.jpg"), quality=92)
        for name in ("lens", "wang2017-2"):
            described = list(map(RECIPES[name].build().describe, pictures))
            model = train_on_descriptions(RECIPES[name], described, labels)
            seconds, _ = cpu_seconds(
                lambda m=model: m.predict([read_picture(read_catalogue(path).volumes[0].scans[0])])
            )
            size = path.stat().st_size / 1e6
            print(f"{name}: 15 megapixels ({size:.1f} MB) from file to class in {seconds:.3f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m benchmarks.lenses", description=__doc__)
    parser.add_argument("data", type=Path, help="holds lenses.csv, eyes.csv and lens-crops/")
    for part in (finder, other_camera, features, large_photograph):
        part(parser.parse_args().data)
