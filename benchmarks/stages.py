"""Each stage beside its peers: CPU time on one core, and how well the results agree."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import cv2
import numpy as np
from skimage import data

from benchmarks import peers
from benchmarks.corpus import Corpus
from benchmarks.measure import cpu_seconds
from foveal.algorithms.dictionary import learn_dictionary
from foveal.algorithms.lasso import SparseCoder
from foveal.algorithms.sampling import sample_rows
from foveal.algorithms.sift import dense_sift
from foveal.algorithms.svm import unit_features
from foveal.io.picture import Picture
from foveal.models.protocols import FittedState, Training
from foveal.oct import alignment
from foveal.oct.bm3d import bm3d
from foveal.oct.mask import background_level, border_fill, retina_mask
from foveal.recipes import RECIPES
from orchestrator.cli.output import print_table

OCT = RECIPES["sun2017-blur"]


def denoising(corpus: Corpus) -> None:
    """BM3D on real B-scans, and on a photograph, with Gaussian noise added"""
    scans = [scan for scan, _ in corpus.sample if scan.shape == corpus.sample[0][0].shape][:2]
    cases = [(image, sigma) for sigma in (25, 45) for image in (*scans, data.camera())]
    rng = np.random.default_rng(0)
    noisy = [(image + rng.normal(0, sigma, image.shape), sigma) for image, sigma in cases]
    denoisers: dict[str, Callable[..., np.ndarray]] = {
        "Foveal": bm3d,
        "bm3d": alignment.package_bm3d,
    }
    for step, reach in ((8, 9), (4, 9), (3, 19)):
        name = f"vapoursynth-bm3dcpu, step {step}, range {reach}"
        denoisers[name] = partial(peers.vapoursynth_bm3d, step=step, reach=reach)
    rows = []
    for name, denoise in denoisers.items():
        runs = [cpu_seconds(partial(denoise, *case), 1 if name == "bm3d" else 5) for case in noisy]
        errors = [
            np.mean((run[1] - clean) ** 2) for run, (clean, _) in zip(runs, cases, strict=True)
        ]
        psnr = (10 * np.log10(255**2 / np.array(errors, float))).reshape(2, -1)
        ms = 1000 * np.array([run[0] for run in runs]).reshape(2, -1)[:, :-1].mean()
        ours = rows[0][1] if rows else ms
        rows.append((name, ms, ms / ours, *psnr[:, :-1].mean(axis=1), *psnr[:, -1]))
    quality = (f"{kind} dB at {sigma}" for kind in ("scans", "photo") for sigma in (25, 45))
    print_table(("denoiser", "ms a scan", "ratio", *quality), rows)


def stages(corpus: Corpus) -> None:
    """CPU time of the other stages, a B-scan or a call"""
    scans = [scan for scan, _ in corpus.sample]
    descriptions = [OCT.build().describe(Picture(scan))["sift"] for scan in scans]
    blocks = [grid.reshape(-1, 128) / np.float32(255) for grid in descriptions]
    held_out, signals = blocks[:20], sample_rows(blocks[20:], 60_000, np.random.default_rng(0))
    dictionary = learn_dictionary(signals)
    rows = [
        _mask(scans[:20]),
        _sift(scans[:20]),
        _codes("SPAMS lasso", peers.spams_codes, held_out, dictionary),
        _codes("scikit-learn LARS", peers.lars_codes, held_out[:2], dictionary),
        _dictionary(signals, np.vstack(held_out)),
        *_svms(descriptions, [label for _, label in corpus.sample], dictionary),
    ]
    print_table(("stage", "Foveal ms", "peer", "peer ms", "ratio", "agreement"), rows)


def _race(
    stage: str,
    ours: Callable[[Any], Any],
    peer_name: str,
    peer: Callable[[Any], Any],
    inputs: Sequence[Any],
    agreement: Callable[[list[Any], list[Any]], str],
) -> tuple[Any, ...]:
    """Take turns, so that a noisy spell on the machine meets both sides."""
    times, results = [], []
    for _ in range(3):
        runs = [cpu_seconds(lambda f=f: [f(each) for each in inputs], 1) for f in (ours, peer)]
        times.append([1000 * seconds / len(inputs) for seconds, _ in runs])
        results = [result for _, result in runs]
    our_ms, peer_ms = np.min(times, axis=0)
    return stage, our_ms, peer_name, peer_ms, peer_ms / our_ms, agreement(*results)


def _mask(scans: list[np.ndarray]) -> tuple[Any, ...]:
    def overlap(ours: list[np.ndarray], theirs: list[np.ndarray]) -> str:
        pairs = zip(ours, theirs, strict=True)
        return f"overlap {np.mean([(a & b).sum() / (a | b).sum() for a, b in pairs]):.4f}"

    fills = [(scan, border_fill(scan)) for scan in scans]
    bare = [np.where(fill, np.uint8(background_level(scan, fill)), scan) for scan, fill in fills]
    blurred = [cv2.GaussianBlur(scan, (0, 0), 2) for scan in bare]
    return _race("mask", retina_mask, "OpenCV", peers.opencv_mask, blurred, overlap)


def _sift(scans: list[np.ndarray]) -> tuple[Any, ...]:
    def cosine(ours: list[np.ndarray], theirs: list[np.ndarray]) -> str:
        a, b = (np.vstack([grid.reshape(-1, 16, 8) for grid in side]) for side in (ours, theirs))
        b = b[:, :, -np.arange(8)]  # OpenCV's angles turn the other way
        products = [(x * y).sum(axis=(1, 2)) for x, y in ((a, b), (a, a), (b, b))]
        cosines = products[0] / np.sqrt(products[1] * products[2] + 1e-12)
        return f"median cosine {np.median(cosines):.3f}"

    aligned = [alignment.align(scan, OCT.align) for scan in scans]
    grids = {image.shape: peers.sift_grid(image.shape) for image in aligned}

    def peer(image: np.ndarray) -> np.ndarray:
        return peers.opencv_sift(image, grids[image.shape])

    return _race("dense SIFT", dense_sift, "OpenCV", peer, aligned, cosine)


def _objective(signals: np.ndarray, codes: Any, dictionary: np.ndarray) -> float:
    codes = codes.astype(float)
    return (((signals - codes @ dictionary) ** 2).sum() + 0.3 * abs(codes).sum()) / len(signals)


def _codes(
    name: str, peer: Callable[..., Any], blocks: list[np.ndarray], dictionary: np.ndarray
) -> tuple[Any, ...]:
    """Both sides get all descriptors in one call, so each builds its Gram matrix once."""
    signals = np.vstack(blocks)

    def objectives(*sides: list[Any]) -> str:
        ours, theirs = (_objective(signals, codes, dictionary) for [codes] in sides)
        return f"objective {ours:.7f} against {theirs:.7f}"

    stage, our_ms, _, peer_ms, *rest = _race(
        "sparse codes",
        lambda x: SparseCoder(dictionary).encode(x),
        name,
        lambda x: peer(x, dictionary),
        [signals],
        objectives,
    )
    return stage, our_ms / len(blocks), name, peer_ms / len(blocks), *rest


def _dictionary(signals: np.ndarray, held_out: np.ndarray) -> tuple[Any, ...]:
    def objectives(*sides: list[np.ndarray]) -> str:
        ours, theirs = (
            _objective(held_out, SparseCoder(atoms).encode(held_out), atoms) for [atoms] in sides
        )
        return f"held-out objective {ours / theirs - 1:+.2%}"

    peer = "SPAMS trainDL", peers.spams_dictionary
    return _race("dictionary pass", learn_dictionary, *peer, [signals], objectives)


def _svms(
    descriptions: list[np.ndarray], labels: list[str], dictionary: np.ndarray
) -> list[tuple[Any, ...]]:
    method = OCT.build(FittedState(dictionary={"atoms": dictionary}))
    features = method.features({"sift": sift} for sift in descriptions)["pooled"]
    classes, targets = np.unique(labels, return_inverse=True)
    unit, cut = unit_features(features), len(features) * 4 // 5

    def ours(_: None) -> np.ndarray:
        rows = np.arange(cut)
        training = Training({"pooled": features[:cut]}, targets[:cut], rows, rows, classes, 0)
        fitted = OCT.build(FittedState(classifier=method.fit(training)))
        return np.array([r.predicted for r in fitted.classify({"pooled": features[cut:]})])

    def same(ours: list[np.ndarray], theirs: list[np.ndarray]) -> str:
        return f"same class for {np.mean(ours[0] == theirs[0]):.1%}"

    rivals = {"LinearSVC": peers.liblinear_classes, "SVC on a Gram matrix": peers.gram_svm_classes}
    return [
        _race(
            f"SVMs, {cut} scans",
            ours,
            name,
            lambda _, f=f: f(unit[:cut], targets[:cut], unit[cut:]),
            [None],
            same,
        )
        for name, f in rivals.items()
    ]
