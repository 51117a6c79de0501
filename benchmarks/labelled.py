"""Labelled B-scans in memory, to train and test on without a cluster."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from foveal.datasets.audit.duplicates import linked_patients
from foveal.datasets.catalogue import read_catalogue
from foveal.datasets.volumes import Volume
from foveal.errors import ScanError
from foveal.evaluation.folds import patient_folds
from foveal.io.arrays import Arrays
from foveal.io.picture import Picture
from foveal.io.scans import Scan, read_picture
from foveal.models.model import Model
from foveal.models.recipe import TrainableRecipe as Recipe
from foveal.models.training import train_on_descriptions

FAILED = "failed"
_descriptions: dict[tuple[str, str | None], Arrays | None] = {}


class Call(NamedTuple):
    """What a model said of one scan."""

    truth: str | None
    patient: str
    predicted: str
    review: str | None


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
    scans = sorted(
        ((s, v) for v in volumes for s in v.scans), key=lambda p: p[0].source_digest or ""
    )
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


def forget_descriptions() -> None:
    _descriptions.clear()


def _judge(model: Model, description: Arrays | None) -> tuple[str, str | None]:
    if description is None:
        return FAILED, FAILED
    [result] = model.predict_described([description])
    return model.classes[result.predicted], result.review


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
