"""Train the bundled segmenter. It never sees the held-out patients, so they can measure it."""

import argparse
from pathlib import Path

import onnx
import torch

from foveal import bundled
from foveal.oct.measuring.band import COLUMNS, STRIDE
from training.bands import BandSampler
from training.descent import export, use_one_core
from training.tracings import segmenter_examples
from training.unet import BATCH, UNet, fit, fresh_unet

_STEPS, _RATE = 14000, 4e-3


def exported(network: UNet) -> onnx.ModelProto:
    rows = STRIDE * torch.export.Dim("cells", min=1)
    return export(network.eval(), (1, 1, 10 * STRIDE, COLUMNS), dynamic_shapes=({2: rows},))


def main() -> None:
    parser = argparse.ArgumentParser("python -m training.segmenter", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with the manifests and miami/")
    examples = segmenter_examples(parser.parse_args().data)
    use_one_core()
    network, seen = fresh_unet(), [example for example in examples if not example.held_out]
    fit(network, BandSampler(seen, 0).batches(BATCH), _STEPS, _RATE)
    Path(str(bundled.SEGMENTER_FILE)).write_bytes(exported(network).SerializeToString())


if __name__ == "__main__":
    main()
