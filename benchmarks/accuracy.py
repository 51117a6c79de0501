"""Accuracy within each scanner and from one to the other, and what each ingredient adds."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import numpy as np

from benchmarks.labelled import FAILED, Call, calls, forget_descriptions, splits, train, volumes_of
from foveal.evaluation.intervals import estimates
from foveal.evaluation.metrics import Outcomes, metrics
from foveal.models.recipe import TrainableRecipe as Recipe
from foveal.models.training import numbered
from foveal.recipes import RECIPES

# Each title's training manifest, its test manifest (none: five folds) and its metric.
TRIALS = {
    "Kermany": ("kermany.csv", None, "macro_f1"),
    "OCTDL": ("octdl.csv", None, "macro_f1"),
    "Kermany to OCTDL": ("kermany3.csv", "octdl3.csv", "balanced_accuracy"),
    "OCTDL to Kermany": ("octdl3.csv", "kermany3.csv", "balanced_accuracy"),
}
# Each ingredient of `oct`, and the settings that take it out.
INGREDIENTS = {
    "flattening": "window.degree=0",
    "a common depth scale and gamma": "window.rescaling=0 window.gamma=false",
    "gray levels, position and thickness": "patches.gray_weight=0 patches.places=false",
    "mirror images alike": "patches.mirror=false",
    "48-pixel patches beside 24": "patches.sizes=24",
    "augmentation and shifted scores": (
        "copies.rough=false copies.sides=false svm.balance=0 healthy.handicap=0"
    ),
}


def run_trial(recipe: Recipe, source: Path, target: Path | None, seed: int) -> list[Call]:
    volumes = volumes_of(source)
    pairs = [(volumes, volumes_of(target))] if target else splits(volumes, seed)
    return [call for seen, unseen in pairs for call in calls(train(recipe, seen, seed), unseen)]


def summarise(runs: Sequence[Sequence[Call]], metric: str) -> str:
    """Return the mean over seeds, with the 95% interval of all their calls together."""
    mean = fmean(metrics(_outcomes(run))[metric] for run in runs)
    _, low, high = estimates(_outcomes([call for run in runs for call in run]))[metric]
    return f"{mean:.3f} ({low:.3f} to {high:.3f})"


def _outcomes(made: Sequence[Call]) -> Outcomes:
    """A scan that failed counts as wrong."""
    classes, labels = np.unique([(c.truth, c.predicted) for c in made], return_inverse=True)
    truth, predicted = labels.reshape(-1, 2).T
    scores, rows = np.eye(len(classes))[predicted], np.arange(len(made))
    patients = numbered([call.patient for call in made])
    return Outcomes(
        tuple(classes), truth, predicted, scores, scores * np.nan, patients, rows * 0, rows
    )


def print_row(title: str, recipe: Recipe, data: Path, seeds: int) -> None:
    cells = []
    for source, target, metric in TRIALS.values():
        paths = data / source, data / target if target else None
        runs = [run_trial(recipe, *paths, seed) for seed in range(seeds)]
        cells.append(summarise(runs, metric))
        by_seed = (f"{metrics(_outcomes(run))[metric]:.4f}" for run in runs)
        failed = sum(call.predicted == FAILED for call in runs[0])
        print(f"{title}, {source}: {', '.join(by_seed)}; {failed} failed", file=sys.stderr)
    forget_descriptions()
    print(f"| {title} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.accuracy", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with kermany.csv, octdl.csv and *3.csv")
    parser.add_argument("--recipe", action="append", help="may be repeated; oct and sun2017")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument(
        "--ingredients", action="store_true", help="add those of oct one by one, instead"
    )
    arguments = parser.parse_args()

    rows = {f"`{name}`": RECIPES[name] for name in arguments.recipe or ("oct", "sun2017")}
    if arguments.ingredients:
        titles = ["Fisher vectors of SIFT", *(f"+ {title}" for title in INGREDIENTS)]
        without = list(INGREDIENTS.values())
        rows = {
            title: RECIPES["oct"].changed(" ".join(without[n:]).split())
            for n, title in enumerate(titles)
        }
    print(f"| | {' | '.join(TRIALS)} |\n|{'---|' * (len(TRIALS) + 1)}", flush=True)
    for title, recipe in rows.items():
        print_row(title, recipe, arguments.data, arguments.seeds)


if __name__ == "__main__":
    main()
