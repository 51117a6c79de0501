"""`foveal predict` with no queue, database or artifacts: MODEL_FILE MANIFEST."""

import csv
import multiprocessing
import sys
from pathlib import Path

from foveal.io.images import read_scan
from foveal.io.picture import Picture
from foveal.recipes import load_model

model_file, manifest = map(Path, sys.argv[1:])
model = load_model(model_file.read_bytes())


def classify(name: str) -> int:
    return model.predict([Picture(read_scan(manifest.parent / name))])[0].predicted


with manifest.open() as file, multiprocessing.get_context("fork").Pool(2) as pool:
    print(pool.map(classify, [row["path"] for row in csv.DictReader(file)], chunksize=8))
    pool.close()
    pool.join()
