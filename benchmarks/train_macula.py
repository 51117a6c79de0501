"""Train the bundled model on the AMD, DME and NORMAL scans of the Kermany and OCTDL sets."""

import argparse
from pathlib import Path

from benchmarks.labelled import train, volumes_of
from foveal import bundled
from foveal.datasets.volumes import Volume
from foveal.models.model_file import model_to_bytes
from foveal.recipes import RECIPES

RECIPE = RECIPES["oct"]
MANIFESTS = "kermany3.csv", "octdl3.csv"


def training_volumes(data: Path) -> list[Volume]:
    return [volume for manifest in MANIFESTS for volume in volumes_of(data / manifest)]


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.train_macula", description=__doc__)
    parser.add_argument("data", type=Path, help=f"the folder with {' and '.join(MANIFESTS)}")
    parser.add_argument("--out", type=Path, default=Path(str(bundled.FILE)))
    arguments = parser.parse_args()
    content = model_to_bytes(train(RECIPE, training_volumes(arguments.data), seed=0))
    arguments.out.write_bytes(content)
    print(f"{arguments.out}: {len(content):,} bytes")


if __name__ == "__main__":
    main()
