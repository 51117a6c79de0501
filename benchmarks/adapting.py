"""Adapting `macula` to a site with few labels, and holding an operating point there."""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.stats import binomtest

from foveal.bundled import bundled_model
from foveal.errors import ScanError
from foveal.io.arrays import Arrays
from foveal.io.picture import Picture
from foveal.models.adaptation import adapting_recipe
from foveal.models.model import Model
from foveal.models.recipe import TrainableRecipe
from foveal.models.training import train_on_descriptions
from foveal.recipes import RECIPES, load_model
from orchestrator.cli.output import print_table
from training.sources import SOURCES, Example, read_examples, read_gray

_LABELS, _DRAWS, _SCRATCH_DRAWS = 60, 10, 2
_SENSITIVITY, _HALVINGS = 0.95, 20


class Described(NamedTuple):
    label: str
    patient: str
    description: Arrays


def described(model: Model | TrainableRecipe, examples: Sequence[Example]) -> Iterator[Described]:
    method = model.method if isinstance(model, Model) else model.build()
    for example in examples:
        with suppress(ScanError):
            picture = Picture(read_gray(example.path))
            yield Described(example.label, example.patient, method.describe(picture))


def divided(scans: Sequence[Described], count: int, seed: int) -> tuple[list, list]:
    """Return `count` scans, of patients taken by turns from each class, and all other patients'."""
    rng, by_class = np.random.default_rng(seed), {}
    for scan in scans:
        by_class.setdefault(scan.label, {})[scan.patient] = None
    # At most half of a class's patients, so that it can still be tested.
    queues = [rng.permutation(list(each))[: len(each) // 2] for each in by_class.values()]
    turns = sorted((turn, patient) for queue in queues for turn, patient in enumerate(queue))
    chosen, patients = [], set()
    for _, patient in turns:
        if len(chosen) < count and patient not in patients:
            patients.add(patient)
            chosen += [scan for scan in scans if scan.patient == patient][:5]
    return chosen[:count], [scan for scan in scans if scan.patient not in patients]


def fitted(recipe: TrainableRecipe, scans: Sequence[Described], base: Model | None = None) -> Model:
    labels, patients, descriptions = zip(*scans, strict=True)
    return train_on_descriptions(recipe, descriptions, labels, patients, base=base)


def called(model: Model, scans: Sequence[Described]) -> np.ndarray:
    results = model.predict_described(scan.description for scan in scans)
    return np.array([model.classes[result.predicted] for result in results])


def balanced_accuracy(model: Model, scans: Sequence[Described]) -> float:
    truth, ours = np.array([scan.label for scan in scans]), called(model, scans)
    return float(np.mean([np.mean(ours[truth == label] == label) for label in set(truth)]))


def adapting(base: Model, scans: list[Described], examples: Sequence[Example]) -> tuple:
    recipe, pairs = adapting_recipe(base, "base", "key"), []
    for seed in range(_DRAWS):
        local, others = divided(scans, _LABELS, seed)
        pairs.append([balanced_accuracy(m, others) for m in (base, fitted(recipe, local, base))])
    plain = list(described(RECIPES["oct"], examples))
    draws = (divided(plain, _LABELS, seed) for seed in range(_SCRATCH_DRAWS))
    scratch = [balanced_accuracy(fitted(RECIPES["oct"], local), rest) for local, rest in draws]
    return *np.mean(pairs, axis=0), np.diff(pairs).min(), np.mean(scratch)


def screening(base: Model, scans: list[Described]) -> tuple:
    recipe = adapting_recipe(base, "base", "key").changed([f"sensitivity={_SENSITIVITY}"])
    figures = []
    for seed in range(_HALVINGS):
        local, others = divided(scans, len(scans) // 2, seed)
        ill = np.array([scan.label != "NORMAL" for scan in others])
        found = called(fitted(recipe, local, base), others) != "NORMAL"
        interval = binomtest(int(found[ill].sum()), int(ill.sum())).proportion_ci()
        figures.append((found[ill].mean(), 1 - found[~ill].mean(), interval.high >= _SENSITIVITY))
    *means, held = np.transpose(figures)
    return *np.mean(means, axis=1), f"{held.sum():.0f} of {_HALVINGS}"


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.adapting", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with the manifests")
    parser.add_argument("trials", type=Path, help="what `training.macula` wrote")
    arguments = parser.parse_args()
    examples, changes, points = read_examples(arguments.data), [], []
    for source in SOURCES:
        for new in (True, False):
            file = arguments.trials / f"macula-without-{source}.npz"
            base = load_model(file.read_bytes()) if new else bundled_model()
            site = [e for e in examples if e.source == source and e.label in base.classes]
            site = [e for e in site if new or e.held_out]
            scans, title = list(described(base, site)), (source, "new" if new else "known")
            changes.append((*title, *adapting(base, scans, site)))
            if new and source != "bogota":  # which has no healthy eye
                points.append((source, *screening(base, scans)))
    print_table(("site", "to the model", "as it is", "adapted", "worst change", "oct"), changes)
    print_table(("site", "sensitivity", "specificity", "interval reaches 0.95"), points)


if __name__ == "__main__":
    main()
