"""The network of `macula` in PyTorch: a MobileNetV3 with heads for class, fault and lesions."""

from collections.abc import Iterator

import numpy as np
import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from foveal.oct.faults import Fault
from training.batches import UNKNOWN
from training.descent import descend
from training.sources import CLASSES, LESIONS

BACKBONE = "mobilenetv3_large_100.ra_in1k"
BATCH = 16
_CHANNELS, _LESION_CHANNELS = 960, 24
_LESION_INPUTS = {2: 40, 4: 112, 6: _CHANNELS}  # channels after the stages of stride 8, 16 and 32
_STYLED_STAGES = 0, 1


class Backbone(nn.Module):
    """From (batch, 1, rows, columns) gray levels to the feature map of stride 32."""

    def __init__(self) -> None:
        super().__init__()
        whole = timm.create_model(BACKBONE, pretrained=True, in_chans=1)
        self.stem, self.stages = nn.Sequential(whole.conv_stem, whole.bn1), whole.blocks

    def forward(self, windows: Tensor) -> Tensor:
        return self.maps(windows)[-1]

    def maps(self, windows: Tensor) -> list[Tensor]:
        features, maps = self.stem((windows - 64) / 64), []
        for number, stage in enumerate(self.stages):
            features = stage(features)
            if self.training and number in _STYLED_STAGES:
                features = _mixed_styles(features)
            maps.append(features)
        return maps


class Network(nn.Module):
    """The lesion head is not exported: it makes the backbone attend to lesions, not scanners."""

    def __init__(self) -> None:
        super().__init__()
        self.backbone = Backbone()
        self.classes = nn.Linear(2 * _CHANNELS, len(CLASSES))
        self.faults = nn.Linear(2 * _CHANNELS, len(Fault) + 1)
        for head in (self.classes, self.faults):
            nn.init.zeros_(head.weight)
        self.laterals = nn.ModuleList(
            nn.Conv2d(channels, _LESION_CHANNELS, 1) for channels in _LESION_INPUTS.values()
        )
        self.lesions = nn.Sequential(
            nn.BatchNorm2d(_LESION_CHANNELS),
            nn.ReLU(),
            nn.Conv2d(_LESION_CHANNELS, len(LESIONS), 3, padding=1),
        )
        nn.init.constant_(self.lesions[-1].bias, -4)

    def forward(self, windows: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        maps = self.backbone.maps(windows)
        pooled = torch.cat([maps[-1].mean((2, 3)), maps[-1].amax((2, 3)) / 4], 1)
        pooled = functional.dropout(pooled, 0.3, self.training)
        merged = sum(
            functional.interpolate(lateral(maps[stage]), scale_factor=2**level)
            for level, (stage, lateral) in enumerate(
                zip(_LESION_INPUTS, self.laterals, strict=True)
            )
        )
        return self.classes(pooled), self.faults(pooled), self.lesions(merged)

    def head(self, layer: nn.Linear) -> tuple[np.ndarray, np.ndarray]:
        """Return a head's weights over each channel's mean and maximum, and its intercepts."""
        weights = layer.weight.detach().numpy().copy()
        weights[:, _CHANNELS:] /= 4
        return weights, layer.bias.detach().numpy().copy()


def fresh_network() -> Network:
    torch.manual_seed(0)
    return Network().to(memory_format=torch.channels_last)


def fit(
    network: Network, batches: Iterator[tuple[np.ndarray, ...]], steps: int, rate: float
) -> None:
    forward = torch.compile(network)

    def loss() -> Tensor:
        windows, labels, faults, lesions = map(torch.from_numpy, next(batches))
        of_classes, of_faults, of_lesions = forward(windows[:, None].float())
        return (
            functional.cross_entropy(of_classes, labels, ignore_index=UNKNOWN, label_smoothing=0.05)
            + 0.7 * functional.cross_entropy(of_faults, faults)
            + _lesion_loss(of_lesions, lesions)
        )

    descend(network, loss, steps, rate)


def _lesion_loss(logits: Tensor, shares: Tensor) -> Tensor:
    """Cross-entropy and Dice, over only those masks that a scan has."""
    known, wanted = (shares != UNKNOWN).float(), shares.clamp(min=0)
    entropy = functional.binary_cross_entropy_with_logits(logits, wanted, known)
    found, axes = logits.sigmoid() * known, (0, 2, 3)
    dice = (2 * (found * wanted).sum(axes) + 4) / ((found**2 + wanted**2).sum(axes) + 4)
    return 8 * entropy + 0.3 * (1 - dice).mean()


def _mixed_styles(features: Tensor) -> Tensor:
    """Move half the scans' channel statistics towards another's (MixStyle, Zhou et al. 2021)."""
    variance, mean = torch.var_mean(features.detach(), (2, 3), keepdim=True)
    deviation = (variance + 1e-4).sqrt()
    other = (torch.rand_like(mean[:, :1]) * 2 - 1).clamp(min=0)
    scale = torch.lerp(deviation, deviation.roll(1, 0), other) / deviation
    return (features - mean) * scale + torch.lerp(mean, mean.roll(1, 0), other)
