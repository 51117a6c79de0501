"""`foveal predict` with no queue, database or artifacts: MODEL_FILE MANIFEST."""

import csv
import multiprocessing
import sys
from pathlib import Path

from foveal.io.images import read_scan
from foveal.model import Model
from foveal.picture import Picture

model_file, manifest = map(Path, sys.argv[1:])
model = Model.from_bytes(model_file.read_bytes())


def classify(name: str) -> int:
    return int(model.classify([Picture(read_scan(manifest.parent / name))]).scores.argmax())


with manifest.open() as file, multiprocessing.get_context("fork").Pool(2) as pool:
    print(pool.map(classify, [row["path"] for row in csv.DictReader(file)], chunksize=8))
    pool.close()
    pool.join()
