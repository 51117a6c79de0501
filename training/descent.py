"""What training any network here takes: one core, gradient descent, and export to ONNX."""

import ctypes
from collections.abc import Callable

import cv2
import numpy as np
import onnx
import torch
from threadpoolctl import threadpool_limits
from torch import Tensor, nn

_TRIM_THRESHOLD, _MMAP_MAX = -1, -4


def quick_arithmetic() -> torch.autocast:
    """bfloat16 doubles the speed of plain convolutions, on processors that have it."""
    return torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported())


def use_one_core() -> None:
    """Also keeps glibc from handing each step's tensors back to the kernel, which is slow."""
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    threadpool_limits(1)
    ctypes.CDLL(None).mallopt(_TRIM_THRESHOLD, 2**31 - 1)
    ctypes.CDLL(None).mallopt(_MMAP_MAX, 0)


def descend(network: nn.Module, loss: Callable[[], Tensor], steps: int, rate: float) -> None:
    """Minimise `loss` by AdamW over one cycle, and leave the network ready to predict."""
    learnt = [parameter for parameter in network.parameters() if parameter.requires_grad]
    optimiser = torch.optim.AdamW(learnt, rate, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, steps, pct_start=0.12)
    recent = []
    network.train()
    for step in range(1, steps + 1):
        optimiser.zero_grad()
        (value := loss()).backward()
        nn.utils.clip_grad_norm_(learnt, 5)
        optimiser.step()
        schedule.step()
        recent.append(value.item())
        if step % 100 == 0:
            print(f"step {step} of {steps}: loss {np.mean(recent[-100:]):.3f}", flush=True)
    network.eval()


def export(network: nn.Module, shape: tuple[int, ...], **options: object) -> onnx.ModelProto:
    """Return the network for one input of this shape, without the exporter's notes and paths."""
    example = (torch.zeros(shape),)
    model = torch.onnx.export(
        network, example, input_names=["image"], verbose=False, **options
    ).model_proto
    graph = model.graph
    for part in (model, graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
        del part.metadata_props[:]
    del graph.value_info[:]
    return model
