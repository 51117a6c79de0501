"""The segmenter in PyTorch: a small U-Net that gives three lines and three kinds of lesion."""

from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.descent import descend, quick_arithmetic
from training.tracings import EXACT

BATCH = 8
_LINES = _LESIONS = 3
_EXACT_SPREAD = 0.6  # rows
_WRONG_TRACING = 0.01  # the probability below which a rough line stops pulling


def _convolution(inputs: int, outputs: int, stride: int = 1, reach: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, 3, stride, (1, reach), (1, reach), bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


class _Residual(nn.Module):
    def __init__(self, channels: int, reach: int = 1) -> None:
        super().__init__()
        self.change = _convolution(channels, channels, reach=reach)[:2]

    def forward(self, features: Tensor) -> Tensor:
        return functional.relu(features + self.change(features))


class UNet(nn.Module):
    """Plain convolutions, which ONNX Runtime runs several times as fast as depthwise ones."""

    def __init__(self) -> None:
        super().__init__()
        stem = nn.Conv2d(1, 16, 6, 2, 2, bias=False), nn.BatchNorm2d(16), nn.ReLU(inplace=True)
        # Bruch's membrane under a wide detachment is known only from far to the sides.
        far = (_Residual(96, reach) for reach in (1, 2, 4, 1))
        self.down = nn.ModuleList(
            [
                nn.Sequential(*stem),
                nn.Sequential(_convolution(16, 32, 2), _Residual(32), _Residual(32)),
                nn.Sequential(_convolution(32, 48, 2), _Residual(48), _Residual(48)),
                nn.Sequential(_convolution(48, 96, 2), *far),
            ]
        )
        self.narrow = nn.ModuleList(nn.Conv2d(*pair, 1) for pair in ((96, 48), (48, 32), (32, 16)))
        self.up = nn.ModuleList(_Residual(channels) for channels in (48, 32, 16))
        self.head = nn.Conv2d(16, 2 * _LINES + _LESIONS, 1)
        nn.init.constant_(self.head.bias[-_LESIONS:], -4)

    def forward(self, bands: Tensor) -> Tensor:
        """Return logits at half the size: two rows of each line, and then the lesions."""
        features, skipped = bands, []
        for stage in self.down:
            skipped.append(features := stage(features))
        for narrow, stage, skip in zip(self.narrow, self.up, skipped[-2::-1], strict=True):
            features = stage(skip + functional.interpolate(narrow(features), scale_factor=2))
        return self.head(features)


def fresh_unet() -> UNet:
    torch.manual_seed(0)
    return UNet().to(memory_format=torch.channels_last)


def fit(network: UNet, batches: Iterator[tuple[np.ndarray, ...]], steps: int, rate: float) -> None:
    def loss() -> Tensor:
        bands, lines, tolerances, lesions, known, wet = map(torch.from_numpy, next(batches))
        with quick_arithmetic():
            logits = network(bands[:, None])
        of_lines, of_lesions = logits.float().contiguous().split([2 * _LINES, _LESIONS], 1)
        of_lines = of_lines.unflatten(1, (_LINES, 2)).transpose(2, 3).flatten(2, 3)
        return _line_loss(of_lines, lines, tolerances) + _lesion_loss(
            of_lesions, lesions, known, wet
        )

    descend(network, loss, steps, rate)


def _line_loss(logits: Tensor, lines: Tensor, tolerances: Tensor) -> Tensor:
    """Each column is a distribution over rows. A rough line asks only for mass near itself."""
    logs, exact, rough = logits.log_softmax(2), tolerances == EXACT, tolerances > EXACT
    chances = logs.exp()
    offsets = torch.arange(logits.shape[2])[:, None] - lines[:, :, None]
    spreads = torch.where(rough, tolerances, _EXACT_SPREAD)[:, :, None]
    squares = ((offsets / spreads) ** 2).clamp(max=60)
    near = torch.exp(-squares / 2)
    entropy = -(near * logs).sum(2) / near.sum(2)
    missed = -((near * chances).sum(2) + _WRONG_TRACING).log()
    return 0.6 * (entropy * exact).mean() + 0.6 * (missed * rough).mean()


def _lesion_loss(logits: Tensor, shares: Tensor, known: Tensor, wet: Tensor) -> Tensor:
    """Cross-entropy and Dice on the masks that are known. A wet scan must show some fluid."""
    weights, axes = known[:, :, None, None].float(), (0, 2, 3)
    entropy = functional.binary_cross_entropy_with_logits(logits, shares, weights)
    found = logits.sigmoid() * weights
    shares = shares * weights
    dice = (2 * (found * shares).sum(axes) + 30) / ((found**2 + shares**2).sum(axes) + 30)
    likeliest = logits[:, :2].flatten(1).topk(12).values.mean(1)
    dry = (functional.softplus(-likeliest).clamp(max=4) * wet).mean()
    return 20 * entropy + 1.2 * (1 - dice).mean() + 0.15 * dry
