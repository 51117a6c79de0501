"""`predict` on many B-scans, against a bare process pool: MANIFEST SCRATCH_FOLDER [SCANS]."""

import multiprocessing
import shutil
import sys
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.corpus import Corpus
from benchmarks.home import Home
from benchmarks.measure import command_cost
from foveal import bundled
from foveal.models.model_file import model_to_bytes
from orchestrator.cli.output import print_table
from tests.exports import dicom
from workers.environment import prepare_environment

_SLICES = 50


def write_volume(first: Path) -> str:
    """Pack the JPEGs from `first` on as one DICOM file in JPEG 2000."""
    if not (target := first.with_suffix(".dcm")).exists():
        paths = (first.with_stem(str(int(first.stem) + at)) for at in range(_SLICES))
        volume = np.stack([np.asarray(Image.open(path).resize((512, 496))) for path in paths])
        target.write_bytes(dicom(volume, jpeg_2000=True, PatientID=f"p{first.stem}"))
    return target.name


def manifests(corpus: Corpus, count: int) -> dict[str, Path]:
    jpegs = corpus.manifest(count)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        firsts = [jpegs.with_name(f"{at}.jpg") for at in range(0, count, _SLICES)]
        names = pool.map(write_volume, firsts)
    (volumes := jpegs.with_name(f"volumes-{count}.csv")).write_text("\n".join(["path", *names]))
    return {"single JPEGs": jpegs, "JPEG 2000 volumes": volumes}


def stored_bytes(home: Home) -> int:
    """Return the room on disk of the database and the cache."""
    files = *home.folder.glob("foveal.db*"), *(home.folder / "store" / "cache").rglob("*")
    return sum(512 * file.stat().st_blocks for file in files)


def main(data: Path, scratch: Path, count: int) -> None:
    prepare_environment()
    shutil.rmtree(scratch / "home-oct", ignore_errors=True)
    corpus = Corpus(data, scratch)
    home, model, rows = Home(corpus, "oct"), scratch / "macula.npz", []
    model.write_bytes(model_to_bytes(bundled.bundled_model()))
    home.cost("predict", corpus.manifest(100), "--unlabelled")  # compiles what is left
    for name, manifest in manifests(corpus, count).items():
        pool = [sys.executable, "-m", "benchmarks.bare_pool", model, manifest]
        bare = command_cost(pool, home.environment)
        shutil.rmtree(home.folder / "store" / "cache")
        before = stored_bytes(home)
        ours = home.cost("predict", manifest, "--unlabelled", "--no-measure", "--workers", 2)
        kept = (stored_bytes(home) - before) / count / 1000
        rows.append((name, bare.wall, ours.wall, ours.wall / bare.wall, kept))
    print_table(("input", "pool, s", "predict, s", "ratio", "kB a scan"), rows)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]) if sys.argv[3:] else 5000)
