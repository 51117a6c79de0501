"""Train the bundled model on the AMD, DME and NORMAL scans of the Kermany and OCTDL sets."""

import argparse
from pathlib import Path

from benchmarks.labelled import train, volumes_of
from foveal import bundled
from foveal.io.catalogue import Volume
from foveal.recipes import named_recipe

RECIPE = named_recipe("oct")
MANIFESTS = "kermany3.csv", "octdl3.csv"


def training_volumes(data: Path) -> list[Volume]:
    return [volume for manifest in MANIFESTS for volume in volumes_of(data / manifest)]


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.train_macula", description=__doc__)
    parser.add_argument("data", type=Path, help=f"the folder with {' and '.join(MANIFESTS)}")
    parser.add_argument("--out", type=Path, default=Path(str(bundled.FILE)))
    arguments = parser.parse_args()
    content = train(RECIPE, training_volumes(arguments.data), seed=0).to_bytes()
    arguments.out.write_bytes(content)
    print(f"{arguments.out}: {len(content):,} bytes")


if __name__ == "__main__":
    main()
