"""The bundled model beside one pass of a ResNet-50 in ONNX Runtime, on one core."""

import argparse
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import onnxruntime

from benchmarks.measure import cpu_seconds
from foveal.bundled import bundled_model, bundled_segmenter
from foveal.datasets.catalogue import read_catalogue
from foveal.io.scans import Scan, read_picture
from foveal.models.model import Model
from orchestrator.cli.output import print_table

_SIDE, _ROUNDS = 224, 3


def as_input(scan: np.ndarray) -> np.ndarray:
    """Return a whole B-scan as the (1, 1, 224, 224) input of the ResNet."""
    small = cv2.resize(scan, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA).astype(np.float32)
    return ((small - small.mean()) / (small.std() + 1))[None, None]


class ResNet:
    """What `training.resnet` wrote."""

    def __init__(self, file: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(file, options)

    def scores(self, image: np.ndarray) -> np.ndarray:
        return self._session.run(None, {"image": image})[0][0]


def classify(model: Model, scans: Sequence[Scan], measure: bool) -> None:
    for picture in map(read_picture, scans):
        model.predict([picture])
        if measure:
            bundled_segmenter().segment(picture).labels()


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.resnet", description=__doc__)
    parser.add_argument("resnet", type=Path, help="the file from `python -m training.resnet`")
    parser.add_argument(
        "data", type=Path, nargs="+", help="B-scans, as `foveal predict` takes them"
    )
    arguments = parser.parse_args()
    peer, judge, rows = ResNet(arguments.resnet), partial(classify, bundled_model()), []
    for data in arguments.data:
        scans = read_catalogue(data).scans
        scans = scans[:: -(-len(scans) // 60)]
        judge(scans[:1], measure=True)
        image, times = as_input(read_picture(scans[0]).gray), []
        for _ in range(_ROUNDS):  # by turns, as a machine's speed drifts
            ours = [cpu_seconds(partial(judge, scans, measure))[0] for measure in (False, True)]
            theirs, _ = cpu_seconds(partial(peer.scores, image), repeats=5)
            times.append((*np.divide(ours, len(scans)), theirs))
        alone, measured, theirs = (1000 * np.median(times, axis=0)).tolist()
        rows.append((data.name, theirs, alone, alone / theirs, measured, measured / theirs))
    print_table(("data", "ResNet-50, ms", "to class", "share", "and measured", "share"), rows)


if __name__ == "__main__":
    main()
