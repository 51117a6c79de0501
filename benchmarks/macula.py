"""The figures of the bundled model's card."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

import cv2
import numpy as np

from benchmarks.accuracy import summarise
from benchmarks.labelled import Call, calls, judge_picture, splits, train, volumes_of
from benchmarks.train_macula import RECIPE, training_volumes
from foveal.bundled import bundled_model
from foveal.datasets.volumes import Volume
from foveal.io.picture import Picture
from foveal.io.scans import read_picture
from foveal.models.model import Model
from foveal.oct.mask import border_fill

UNKNOWN = "ERM", "RAO", "RVO", "VID"


def speckled(image: np.ndarray) -> np.ndarray:
    """Add noise as of an unaveraged scan, to all but white padding."""
    rng = np.random.default_rng(0)
    noisy = image * rng.gamma(8, 1 / 8, image.shape) + rng.normal(0, 15, image.shape)
    return np.where(border_fill(image), image, noisy.clip(0, 255)).astype(np.uint8)


ALTERATIONS = {
    "speckled": speckled,
    "half size": lambda image: cv2.resize(image, None, None, 0.5, 0.5, cv2.INTER_AREA),
    "upside down": lambda image: np.ascontiguousarray(image[::-1]),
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


def pictures(volumes: Sequence[Volume]) -> Iterator[Picture]:
    return (read_picture(scan) for volume in volumes for scan in volume.scans)


def print_marked(title: str, reviews: Sequence[str | None]) -> None:
    reasons = Counter(filter(None, reviews))
    share = f"{reasons.total()} of {len(reviews)} ({reasons.total() / len(reviews):.1%})"
    print(f"| {title} | {share} | {', '.join(f'{r}: {n}' for r, n in reasons.most_common())} |")


def print_unknown(title: str, unknown: Sequence[Call]) -> None:
    print_marked(title, [call.review for call in unknown])
    normal = [call for call in unknown if call.predicted == "NORMAL"]
    missed = sum(not call.review for call in normal)
    share = f"{missed} ({missed / len(unknown):.1%})"
    print(f"| of these, NORMAL | {len(normal)} | NORMAL and unmarked: {share} |")


def held_out(data: Path, seed: int) -> None:
    """Train as the bundled model was, on four fifths of the patients, and test on the rest."""
    unknown = [volume for volume in volumes_of(data / "octdl.csv") if volume.label in UNKNOWN]
    real, strange, altered = [], [], defaultdict(list)
    for fold, (seen, unseen) in enumerate(splits(training_volumes(data), seed)):
        model = train(RECIPE, seen, seed)
        real += calls(model, unseen)
        strange += calls(model, unknown[fold::5])
        for volume in unseen:
            for picture, (title, alter) in product(pictures([volume]), ALTERATIONS.items()):
                verdict = judge_picture(model, Picture(alter(picture.gray)))
                altered[title].append(Call(volume.label, volume.patient, *verdict))

    by_source = defaultdict(list)
    for call in real:
        by_source[call.patient.partition("/")[0]].append(call)
    unmarked = [call for call in real if not call.review]
    print("| unseen patients | scans | balanced accuracy | accuracy |\n|---|---|---|---|")
    for title, part in (by_source | {"both": real, "both, unmarked": unmarked} | altered).items():
        figures = (summarise([part], metric) for metric in ("balanced_accuracy", "accuracy"))
        print(f"| {title} | {len(part)} | {' | '.join(figures)} |")
    print("\n| truth | predicted | scans |\n|---|---|---|")
    for (truth, predicted), count in sorted(Counter((c.truth, c.predicted) for c in real).items()):
        print(f"| {truth} | {predicted} | {count} |")

    print("\n| images | marked | reasons |\n|---|---|---|")
    healthy = [call for call in real if call.truth == "NORMAL"]
    for title, part in (by_source | {"both": real, "both, NORMAL": healthy} | altered).items():
        print_marked(title, [call.review for call in part])
    print_unknown("unknown diseases", strange)


def as_shipped(model: Model, data: Path) -> None:
    """Test the model itself, on images that it was not trained on."""
    print("| images | marked | reasons |\n|---|---|---|")
    others = {name: pictures(volumes_of(data / f"{name}.csv")) for name in ("lenses", "eyes")}
    for title, images in (others | {"noise": noise_images(200)}).items():
        print_marked(title, [judge_picture(model, picture)[1] for picture in images])
    unknown = calls(model, (v for v in volumes_of(data / "octdl.csv") if v.label in UNKNOWN))
    print_unknown("unknown diseases", unknown)
    for label in UNKNOWN:
        print_unknown(label, [call for call in unknown if call.truth == label])


def whole_volumes(model: Model, data: Path) -> None:
    print("\n| volume | vote | review | its scans | marked |\n|---|---|---|---|---|")
    for volume in volumes_of(data / "volumes"):
        judged = model.predict(pictures([volume]))
        vote, called = model.vote(judged), Counter(model.classes[s.predicted] for s in judged)
        marked = sum(bool(scan.review) for scan in judged)
        verdict = f"{model.classes[vote.predicted]} | {vote.review or ''}"
        print(f"| {volume.label} | {verdict} | {dict(called)} | {marked} |")


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.macula", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with the manifests and volumes/")
    parser.add_argument("--seed", type=int, default=0, help="of the folds")
    arguments = parser.parse_args()
    print("## The bundled model\n")
    as_shipped(bundled_model(), arguments.data)
    whole_volumes(bundled_model(), arguments.data)
    print("\n## Trained without crops of healthy scans")
    without = RECIPE.changed(["copies.sides=false", "healthy.handicap=0"])
    whole_volumes(train(without, training_volumes(arguments.data), 0), arguments.data)
    print("\n## Five folds by patient\n", flush=True)
    held_out(arguments.data, arguments.seed)


if __name__ == "__main__":
    main()
