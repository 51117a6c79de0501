"""The figures of the bundled model's card. TRIALS holds what the scripts in training/ wrote."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from benchmarks.accuracy import summarise
from benchmarks.labelled import FAILED, Call, volumes_of
from benchmarks.resnet import ResNet, as_input
from foveal.bundled import bundled_model
from foveal.errors import ScanError
from foveal.io.geometry import UNKNOWN
from foveal.io.picture import Picture
from foveal.io.scans import read_picture
from foveal.models.model import Model
from foveal.oct.mask import border_fill
from foveal.recipes import load_model
from orchestrator.cli.output import print_table
from training.scanners import prepared
from training.sources import CLASSES, SOURCES, Example, read_examples, read_gray

Judge = Callable[[Picture], tuple[str, str | None]]
"""Gives a class, and a reason for review."""


def speckled(image: np.ndarray) -> np.ndarray:
    """Add noise as of an unaveraged scan, to all but white padding."""
    rng = np.random.default_rng(0)
    noisy = image * rng.gamma(8, 1 / 8, image.shape) + rng.normal(0, 15, image.shape)
    return np.where(border_fill(image), image, noisy.clip(0, 255)).astype(np.uint8)


FAULTS = {
    "upside down": lambda image: np.ascontiguousarray(image[::-1]),
    "inverted": lambda image: 255 - image,
    "a quarter of the height": lambda image: cv2.resize(image, None, None, 1, 0.25, cv2.INTER_AREA),
}


def noise_images(count: int) -> Iterator[Picture]:
    """Yield uniform, Gaussian, speckle and blurred noise by turns, in many sizes."""
    rng = np.random.default_rng(0)
    for number in range(count):
        shape, blur = tuple(rng.integers(200, 800, 2)), rng.uniform(1, 12)
        kinds = (
            rng.uniform(0, 256, shape),
            rng.normal(100, 30, shape),
            rng.gamma(2, 20, shape),
            100 + 130 * blur * cv2.GaussianBlur(rng.normal(0, 1, shape), (0, 0), blur),
        )
        yield Picture(kinds[number % len(kinds)].clip(0, 255).astype(np.uint8))


def judge_by(model: Model) -> Judge:
    def judge(picture: Picture) -> tuple[str, str | None]:
        try:
            [result] = model.predict([picture])
        except ScanError:
            return FAILED, FAILED
        return model.classes[result.predicted], result.review

    return judge


def judge_by_resnet(file: Path, classes: Sequence[str] = CLASSES) -> Judge:
    """It answers only with `classes`, and marks nothing."""
    peer, kept = ResNet(file), [CLASSES.index(name) for name in classes]
    return lambda p: (classes[peer.scores(as_input(prepared(p.gray)))[kept].argmax()], None)


def calls(judge: Judge, examples: Iterable[Example], alter: Callable = np.asarray) -> list[Call]:
    return [Call(e.label, e.patient, *judge(Picture(alter(read_gray(e.path))))) for e in examples]


def other_site(data: Path, name: str, label: str | None = None) -> list[Example]:
    """Scans that no model learnt from: a manifest's, or a folder's with one `label`."""
    if label:
        files = sorted(file for file in (data / name).rglob("*") if file.suffix in (".png", ".jpg"))
        return [Example(file, label, name, name, file.stem, True, {}) for file in files]
    return [
        Example(Path(scan.path), str(volume.label), name, name, volume.patient, True, {})
        for volume in volumes_of(data / f"{name}.csv")
        for scan in volume.scans
    ]


def accuracy(made: Sequence[Call]) -> str:
    return summarise([made], "balanced_accuracy")


def share(made: Sequence[Call], counts: Callable[[Call], object]) -> str:
    count = sum(bool(counts(call)) for call in made)
    return f"{count} ({count / len(made):.1%})"


def marks(made: Sequence[Call]) -> tuple[object, ...]:
    """Return how many there are, how many are marked, and how many are wrong and unmarked."""
    missed = share(made, lambda call: call.predicted != call.truth and not call.review)
    return len(made), share(made, lambda call: call.review), missed


def unseen_patients(data: Path, trials: Path, examples: Sequence[Example]) -> None:
    ours = judge_by(bundled_model())
    theirs = judge_by_resnet(trials / "resnet.onnx")
    unseen = [e for e in examples if e.held_out and e.label in CLASSES]
    manifests = [manifest for source in SOURCES.values() for manifest in source]
    tests = [(name, [e for e in unseen if e.manifest == name], np.asarray) for name in manifests]
    tests += [(name, other_site(data, name), np.asarray) for name in ("octid", "holes")]
    rows, pooled = [], []
    for title, part, alter in [*tests, ("all four, speckled", unseen, speckled)]:
        made, peers = calls(ours, part, alter), calls(theirs, part, alter)
        rows.append((title, accuracy(made), accuracy(peers), *marks(made)))
        pooled += [(made, peers)] * (title in manifests)
    made, peers = ([call for part in side for call in part] for side in zip(*pooled, strict=True))
    rows.append(("all four", accuracy(made), accuracy(peers), *marks(made)))
    print_table(("unseen patients", "macula", "ResNet-50", "scans", "marked", "missed"), rows)
    counts = Counter((call.truth, call.predicted) for call in made)
    print_table(("truth", *CLASSES), [(t, *(counts[t, c] for c in CLASSES)) for t in CLASSES])


def left_out(trials: Path, examples: Sequence[Example]) -> None:
    """Each source is tested whole, on the classes that the others have. So is each class."""
    rows = []
    for source in SOURCES:
        model = load_model((trials / f"macula-without-{source}.npz").read_bytes())
        part = [e for e in examples if e.source == source and e.label in model.classes]
        made = calls(judge_by(model), part)
        peer = judge_by_resnet(trials / f"resnet-without-{source}.onnx", model.classes)
        rows.append((source, accuracy(made), accuracy(calls(peer, part)), *marks(made)))
    print_table(("source left out", "macula", "ResNet-50", "scans", "marked", "missed"), rows)
    unknown = {"RAO": bundled_model()} | {
        label: load_model(file.read_bytes())
        for label in CLASSES
        if (file := trials / f"macula-without-{label}.npz").exists()
    }
    rows = []
    for label, model in unknown.items():
        made = calls(judge_by(model), (e for e in examples if e.label == label))
        missed = share(made, lambda call: call.predicted == "NORMAL" and not call.review)
        rows.append((label, *marks(made)[:2], missed))
    print_table(("unknown disease", "scans", "marked", "NORMAL and unmarked"), rows)


def other_sites(model: Model, data: Path) -> None:
    """Test the model on images of sites that it was not trained on."""
    judge = judge_by(model)
    sites = {name: other_site(data, name) for name in ("octid", "holes")}
    sites["miami"] = other_site(data, "miami", "NORMAL")
    made = {name: calls(judge, examples) for name, examples in sites.items()}
    rows = [(name, accuracy(part), *marks(part)) for name, part in made.items()]
    print_table(("site", "balanced accuracy", "scans", "marked", "missed"), rows)

    everywhere = [example for examples in sites.values() for example in examples]
    made = {title: calls(judge, everywhere, alter) for title, alter in FAULTS.items()}
    made["disc"] = calls(judge, other_site(data, "disc", "disc"))
    made["photographs"] = calls(judge, other_site(data, "lenses") + other_site(data, "eyes"))
    circle = read_picture(volumes_of(data / "exports/circle.vol")[0].scans[0])
    pictures = {"noise": noise_images(200), "circle": [circle, replace(circle, geometry=UNKNOWN)]}
    made |= {name: [Call(None, "", *judge(p)) for p in some] for name, some in pictures.items()}
    print_table(("images", "scans", "marked"), [(t, *marks(m)[:2]) for t, m in made.items()])

    rows = []
    for volume in volumes_of(data / "volumes"):
        judged = model.predict(map(read_picture, volume.scans))
        vote, called = model.vote(judged), Counter(model.classes[s.predicted] for s in judged)
        marked = sum(bool(scan.review) for scan in judged)
        rows.append(
            (volume.label, model.classes[vote.predicted], vote.review, dict(called), marked)
        )
    print_table(("volume", "vote", "review", "its scans", "marked"), rows)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.macula", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with the manifests and volumes/")
    parser.add_argument("trials", type=Path, nargs="?", help="without it, only other sites")
    arguments = parser.parse_args()
    other_sites(bundled_model(), arguments.data)
    if arguments.trials:
        examples = read_examples(arguments.data)
        unseen_patients(arguments.data, arguments.trials, examples)
        left_out(arguments.trials, examples)


if __name__ == "__main__":
    main()
