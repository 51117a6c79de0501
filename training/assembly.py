"""From a fitted network to a model: its ONNX file, its heads, and its limits for review."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np
import onnx
from onnx import helper, numpy_helper

from foveal.algorithms import inference
from foveal.errors import ScanError
from foveal.io.picture import Picture
from foveal.models.calibration import fit_temperature
from foveal.models.familiarity import Familiarity
from foveal.models.model import Model
from foveal.models.protocols import FittedState
from foveal.models.review import CLOSE_CALL
from foveal.oct.macula.parameters import WINDOW
from foveal.oct.macula.pooling import pooled
from foveal.oct.macula.recipe import MACULA
from foveal.oct.window import flatten
from training import scanners
from training.batches import draw_weights
from training.descent import export
from training.network import Network
from training.sources import CLASSES, Example, read_gray

_RARITY_BONUS = 0.5  # times the log of how seldom training showed a class
_FAULT_LIMIT = 0.3
_CLEARLY_HEALTHY = 0.75
_FEWEST_PACKED = 4096  # weights of a layer
_BYTE = 127


def assemble(network: Network, seen: Sequence[Example]) -> Model:
    """Return the model without its temperature and its limit of familiarity."""
    graph = export(network.backbone.eval(), (1, 1, WINDOW.above + WINDOW.below, WINDOW.columns))
    content = _with_bytes_for_weights(graph).SerializeToString()
    vectors, targets = _features(content, seen)
    means = vectors[:, : vectors.shape[1] // 2]
    deviations = vectors.std(axis=0)
    scale = np.maximum(deviations, 0.25 * deviations.mean()) * np.float32(len(deviations) ** 0.5)
    fault_weights, fault_intercepts = network.head(network.faults)
    dictionary = Familiarity.without_limit(means, targets).to_arrays() | {
        "network": np.frombuffer(content, np.uint8),
        "feature_mean": vectors.mean(axis=0),
        "feature_scale": scale,
        "fault_weights": fault_weights,
        "fault_intercepts": fault_intercepts,
        "fault_limit": np.array(_FAULT_LIMIT),
    }
    weights, intercepts = network.head(network.classes)
    known = np.unique(targets)
    drawn = np.bincount([CLASSES.index(example.label) for example in seen], draw_weights(seen))
    classifier = {
        "weights": weights[known],
        "intercepts": intercepts[known] - _RARITY_BONUS * np.log(drawn[known]),
    }
    classes = tuple(CLASSES[k] for k in known)
    thresholds = {
        "close_call": np.array(CLOSE_CALL),
        "healthy_probability": np.array(_CLEARLY_HEALTHY),
    }
    return Model(MACULA, FittedState(classes, dictionary, classifier, thresholds))


def calibrated(model: Model, unseen: Sequence[Example]) -> Model:
    """Fit the temperature and the limit of familiarity on patients that the network did not see."""
    state = model.state
    vectors, targets = _features(state.dictionary["network"].tobytes(), unseen)
    scores = vectors @ state.classifier["weights"].T + state.classifier["intercepts"]
    positions = np.array([model.classes.index(CLASSES[k]) for k in targets])
    familiarity = Familiarity.from_arrays(state.dictionary)
    assert familiarity
    limited = familiarity.limited_by(familiarity.distances(vectors[:, : len(familiarity.scale)]))
    state = replace(state, dictionary=state.dictionary | limited.to_arrays())
    return Model(model.recipe, state, fit_temperature(scores, positions))


def _features(onnx_file: bytes, examples: Sequence[Example]) -> tuple[np.ndarray, np.ndarray]:
    """A quarter of the scans are taken as another scanner's, so that new scanners are familiar."""
    network, rng, rows = inference.Network(onnx_file), np.random.default_rng(0), []
    for example in examples:
        scan = read_gray(example.path)
        if rng.random() < 0.25:
            scan = scanners.rescanned(scanners.reframed(scanners.prepared(scan), rng), rng)
        with suppress(ScanError):
            window = flatten(Picture(scan), WINDOW).window.image
            if example.label == "NORMAL" and rng.random() < 0.15:
                window = scanners.without_fovea(window, rng)
            rows.append((pooled(network(window)), CLASSES.index(example.label)))
    vectors, targets = zip(*rows, strict=True)
    return np.array(vectors), np.array(targets)


def _with_bytes_for_weights(model: onnx.ModelProto) -> onnx.ModelProto:
    """Store large layers as bytes, with a step for each filter. Loading turns them back to floats.

    That makes the file a quarter the size. Depthwise filters are few and delicate, and stay.
    """
    graph = model.graph
    for tensor in list(graph.initializer):
        weights, name = numpy_helper.to_array(tensor), tensor.name
        if weights.ndim != 4 or weights.shape[1] == 1 or weights.size < _FEWEST_PACKED:
            continue
        steps = np.maximum(np.abs(weights).max(axis=(1, 2, 3), keepdims=True), 1e-12) / _BYTE
        packed = np.rint(weights / steps).astype(np.int8)
        tensor.CopyFrom(numpy_helper.from_array(packed, f"{name}.bytes"))
        graph.initializer.append(numpy_helper.from_array(steps, f"{name}.steps"))
        widen = helper.make_node(
            "Cast", [f"{name}.bytes"], [f"{name}.wide"], to=onnx.TensorProto.FLOAT
        )
        graph.node.insert(0, helper.make_node("Mul", [f"{name}.wide", f"{name}.steps"], [name]))
        graph.node.insert(0, widen)
    return model
