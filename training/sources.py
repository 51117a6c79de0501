"""The labelled B-scans that `macula` learns from, and their division by patient."""

import csv
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from foveal.datasets.audit.duplicates import linked_patients
from foveal.datasets.catalogue import read_catalogue
from foveal.evaluation.folds import patient_folds

CLASSES = "AMD", "DME", "ERM", "NORMAL", "RVO", "VID"
LESIONS = "cyst", "fluid", "drusen"
SOURCES = {"kermany": ("kermany", "kermany-more"), "octdl": ("octdl",), "bogota": ("bogota",)}
"""The manifests of each source. Those of one source share their patients' ids."""
_MEANING = {"CNV": "AMD", "DRUSEN": "AMD", "NO": "NORMAL"}
_FOLDS = 5


class Example(NamedTuple):
    path: Path
    label: str
    """One of `CLASSES`, or a disease that the model is not to know."""
    source: str
    manifest: str
    patient: str
    held_out: bool
    """Whether it is of the fifth of the patients that trial models do not see."""
    masks: dict[str, Path]
    """Of those lesions that were drawn."""
    fingerprint: str | None = None


def read_examples(data: Path) -> list[Example]:
    """Return the scans of all sources. Patients who share an image count as one."""
    masks, examples = _drawn_masks(data), []
    for source, manifests in SOURCES.items():
        listed = [(m, v) for m in manifests for v in read_catalogue(data / f"{m}.csv").volumes]
        groups = linked_patients([volume for _, volume in listed])
        volumes = [
            replace(v, patient=f"{source}/{groups[v.patient]}", label=class_of(str(v.label)))
            for _, v in listed
        ]
        folds = patient_folds(volumes, _FOLDS, 0)
        for (manifest, _), volume, fold in zip(listed, volumes, folds, strict=True):
            about = str(volume.label), source, manifest, volume.patient, fold == 0
            for scan in volume.scans:
                path = scan.path.resolve()
                examples.append(Example(path, *about, masks.get(path, {}), scan.fingerprint))
    return examples


def class_of(label: str) -> str:
    return _MEANING.get(label, label)


def to_learn_from(
    examples: Sequence[Example], everyone: bool = False, without: str | None = None
) -> list[Example]:
    """Leave out the held-out patients unless `everyone`, and a source or a class."""
    return [
        example
        for example in examples
        if example.label in CLASSES
        and (everyone or not example.held_out)
        and without not in (example.source, example.label)
    ]


def read_gray(path: Path) -> np.ndarray:
    with Image.open(path) as image:
        return np.asarray(image.convert("L"))


def _drawn_masks(data: Path) -> dict[Path, dict[str, Path]]:
    with (data / "bogota-masks.csv").open(newline="") as file:
        return {
            (data / row["path"]).resolve(): {k: data / row[k] for k in LESIONS if row[k]}
            for row in csv.DictReader(file)
        }
