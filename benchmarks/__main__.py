"""Time each stage beside its peers, then whole commands."""

import argparse
import platform
import tempfile
from pathlib import Path

from joblib import cpu_count

from benchmarks import commands, stages
from benchmarks.corpus import Corpus

PARTS = {
    "denoising": stages.denoising,
    "stages": stages.stages,
    "pipelines": commands.pipelines,
    "overhead": commands.overhead,
    "latency": commands.latency,
    "scaling": commands.scaling,
}

parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
parser.add_argument("data", type=Path, help="labelled B-scans, as `foveal evaluate` takes them")
parser.add_argument("--only", action="append", choices=PARTS, help="run this part; may be repeated")
arguments = parser.parse_args()

print(f"{platform.machine()}, {cpu_count()} cores, Python {platform.python_version()}")
with tempfile.TemporaryDirectory(prefix="foveal-benchmark-") as scratch:
    corpus = Corpus(arguments.data.absolute(), Path(scratch))
    for name in arguments.only or PARTS:
        print(f"\n## {name}: {PARTS[name].__doc__}\n", flush=True)
        PARTS[name](corpus)
