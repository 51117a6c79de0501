"""Wall time of the everyday commands with one worker, on sets that have `macula`'s classes."""

import argparse
import tempfile
import time
from pathlib import Path

from foveal.oct.phantoms import write_phantoms
from orchestrator.cli.output import print_table
from tests import support

# In a new home, run 1 only compiles the kernels.
_LINES = (
    "predict DATA",
    "measurements 2 --level scan --format csv",
    "masks 2 --out masks",
    "masks 2 --out nifti --format nifti",
    "report 2 --out report.html",
    "export 2 --out paper",
    "features 2 --out features.npz",
    "predictions 2 --level scan --format csv --out theirs.csv",
    "import theirs.csv --like 2",
    "rerun 2",
    "train DATA --from macula --model ours",
)


def seconds_of_each(data: Path) -> list[float]:
    with tempfile.TemporaryDirectory() as scratch, support.Site(Path(scratch)) as site:
        site.run("predict", write_phantoms(site.folder / "first", 1, 1), "--unlabelled")
        times = []
        for line in _LINES:
            began = time.perf_counter()
            site.run(*(data.absolute() if word == "DATA" else word for word in line.split()))
            times.append(time.perf_counter() - began)
        return times


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.everyday", description=__doc__)
    parser.add_argument("data", type=Path, nargs="+")
    sets = parser.parse_args().data
    rows = zip(_LINES, *map(seconds_of_each, sets), strict=True)
    print_table(("command", *(f"{data.name}, s" for data in sets)), rows)


if __name__ == "__main__":
    main()
