"""Fine-tune the peer, a ResNet-50 on whole scans, with the split and augmentation of `macula`."""

import argparse
from pathlib import Path

import numpy as np
import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from benchmarks.resnet import as_input
from training import scanners
from training.batches import draw_weights
from training.descent import descend, export, quick_arithmetic, use_one_core
from training.sources import CLASSES, read_examples, read_gray, to_learn_from

_BATCH, _LEARNING_RATE = 12, 6e-4


def main() -> None:
    parser = argparse.ArgumentParser("python -m training.resnet", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with the manifests")
    parser.add_argument("out", type=Path, help="the ONNX file to write")
    parser.add_argument("--without", help="a source to leave out")
    parser.add_argument("--steps", type=int, default=650)
    arguments = parser.parse_args()
    use_one_core()
    examples = to_learn_from(read_examples(arguments.data), without=arguments.without)
    scans = [scanners.prepared(read_gray(example.path)) for example in examples]
    labels = torch.tensor([CLASSES.index(example.label) for example in examples])
    weights, rng = draw_weights(examples), np.random.default_rng(0)
    torch.manual_seed(0)
    network = timm.create_model("resnet50.a1_in1k", True, in_chans=1, num_classes=len(CLASSES))
    network = network.to(memory_format=torch.channels_last)
    nn.ModuleList([network.conv1, network.bn1, network.layer1]).requires_grad_(False)

    def loss() -> Tensor:
        drawn = rng.choice(len(scans), _BATCH, p=weights)
        images = (scanners.rescanned(scanners.reframed(scans[n], rng), rng) for n in drawn)
        batch = torch.from_numpy(np.concatenate([as_input(image) for image in images]))
        with quick_arithmetic():
            scores = network(batch)
        return functional.cross_entropy(scores.float(), labels[drawn], label_smoothing=0.05)

    descend(network, loss, arguments.steps, _LEARNING_RATE)
    arguments.out.write_bytes(export(network, as_input(scans[0]).shape).SerializeToString())


if __name__ == "__main__":
    main()
