"""The bundled model beside one ResNet-50 forward pass, on one core. It needs torchvision."""

import argparse
from pathlib import Path

import torch
from torchvision.models import resnet50

from benchmarks.measure import cpu_seconds
from foveal.bundled import bundled_model
from foveal.datasets.catalogue import read_catalogue
from foveal.io.scans import read_picture
from orchestrator.cli.output import print_table

parser = argparse.ArgumentParser("python -m benchmarks.resnet", description=__doc__)
parser.add_argument("data", type=Path, nargs="+", help="B-scans, as `foveal predict` takes them")

torch.set_num_threads(1)
# Weights do not bear on the time, so none are fetched.
network, batch, model = resnet50().eval(), torch.rand(1, 3, 224, 224), bundled_model()
rows = []
for data in parser.parse_args().data:
    scans = [scan for volume in read_catalogue(data).volumes for scan in volume.scans]
    scans = scans[:: -(-len(scans) // 100)]
    ours, _ = cpu_seconds(lambda scans=scans: model.predict(map(read_picture, scans)))
    with torch.inference_mode():
        theirs, _ = cpu_seconds(lambda: network(batch), repeats=20)
    rows.append((data.name, 1000 * ours / len(scans), 1000 * theirs, theirs * len(scans) / ours))
print_table(("data", "Foveal, ms a scan", "ResNet-50, ms", "ratio"), rows)
