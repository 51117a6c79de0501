"""Labelled B-scans in memory, to train and test on without a cluster."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from foveal.audit.duplicates import linked_patients
from foveal.errors import ScanError
from foveal.evaluation.folds import patient_folds
from foveal.io.arrays import Arrays
from foveal.io.catalogue import Scan, Volume, read_catalogue, read_picture
from foveal.method import Assessment
from foveal.model import Model
from foveal.picture import Picture
from foveal.recipes import Recipe
from foveal.training import train_on_descriptions

FAILED = "failed"
_descriptions: dict[tuple[str, str | None], Arrays | None] = {}


class Call(NamedTuple):
    """What a model said of one scan."""

    truth: str | None
    patient: str
    predicted: str
    assessment: Assessment


@cache
def volumes_of(data: Path) -> list[Volume]:
    """Return a dataset whose patients are named after it; those who share an image are one."""
    volumes = read_catalogue(data).volumes
    groups = linked_patients(volumes)
    source = data.stem.removesuffix("3")  # kermany3.csv has the patients of kermany.csv
    return [replace(volume, patient=f"{source}/{groups[volume.patient]}") for volume in volumes]


def splits(volumes: Sequence[Volume], seed: int) -> Iterator[tuple[list[Volume], list[Volume]]]:
    """Yield the training and the test volumes of five folds by patient."""
    folds = list(zip(volumes, patient_folds(volumes, 5, seed), strict=True))
    for tested in range(5):
        yield [v for v, f in folds if f != tested], [v for v, f in folds if f == tested]


def train(recipe: Recipe, volumes: Iterable[Volume], seed: int) -> Model:
    """Train on the scans that do not fail, in an order that only their content decides."""
    scans = sorted(((s, v) for v in volumes for s in v.scans), key=lambda p: p[0].digest or "")
    rows = [
        (description, volume.label, volume.patient, volume.name)
        for scan, volume in scans
        if (description := _described(recipe, scan))
    ]
    return train_on_descriptions(recipe, *zip(*rows, strict=True), seed=seed)


def calls(model: Model, volumes: Iterable[Volume]) -> list[Call]:
    return [
        Call(volume.label, volume.patient, *_judge(model, _described(model.recipe, scan)))
        for volume in volumes
        for scan in volume.scans
    ]


def judge_picture(model: Model, picture: Picture) -> tuple[str, Assessment]:
    return _judge(model, _describe(model.recipe, picture))


def forget_descriptions() -> None:
    _descriptions.clear()


def _judge(model: Model, description: Arrays | None) -> tuple[str, Assessment]:
    if description is None:
        return FAILED, Assessment(review=FAILED)
    judged = model.judge_descriptions([description])
    return model.classes[judged.scores.argmax()], judged.assessments[0]


def _described(recipe: Recipe, scan: Scan) -> Arrays | None:
    key = recipe.step_digest("describe"), scan.digest
    if key not in _descriptions:
        _descriptions[key] = _describe(recipe, read_picture(scan)) if scan.digest else None
    return _descriptions[key]


def _describe(recipe: Recipe, picture: Picture) -> Arrays | None:
    try:
        return recipe.build().describe(picture)
    except ScanError:
        return None
