"""`foveal predict` with no queue, database, audit or store: MODEL_FILE MANIFEST."""

import csv
import multiprocessing
import sys
from pathlib import Path

import numpy as np
from PIL import Image

from foveal.io.picture import Picture
from foveal.recipes import load_model

model_file, manifest = map(Path, sys.argv[1:])
model = load_model(model_file.read_bytes())


def classify(name: str) -> list[int]:
    if name.endswith(".dcm"):
        from pydicom.pixels import iter_pixels

        scans = iter_pixels(manifest.parent / name)
    else:
        scans = iter([np.asarray(Image.open(manifest.parent / name))])
    return [model.predict([Picture(scan)])[0].predicted for scan in scans]


with manifest.open() as file, multiprocessing.get_context("fork").Pool(2) as pool:
    names = [row["path"] for row in csv.DictReader(file)]
    print(pool.map(classify, names, chunksize=1 + len(names) // 500))
    pool.close()
    pool.join()
