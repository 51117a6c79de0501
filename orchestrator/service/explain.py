"""Finding why a stored prediction came out as it did."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from db import cases, measurements, runs
from db.inputs import load_picture
from foveal.bundled import bundled_segmenter
from foveal.errors import InputError, ScanError
from foveal.evaluation.classes import class_called
from foveal.io.geometry import Geometry
from foveal.io.picture import ImageKind, Picture
from foveal.models.results import Evidence
from foveal.oct.faults import UNMEASURABLE
from foveal.oct.measuring.segmentation import LINES, Segmentation
from orchestrator.service.site import Site


class Patch(NamedTuple):
    """Its centre is in the file's own pixels."""

    row: float
    column: float
    evidence: float


@dataclass(frozen=True)
class Explanation:
    scan: str
    pseudonym: str
    recipe: str
    predicted: str
    explained: str
    """The class whose score is explained."""
    target: int
    """Its position among the classes."""
    healthy: int | None
    score: float
    geometry: Geometry | None
    """None for a scan of an early release, whose patches are then placed in its stored copy."""
    picture: Picture
    evidence: Evidence | None
    """In the picture's pixels. None if the method cannot split its scores."""
    alignment: dict[str, np.ndarray]
    segmentation: Segmentation | None
    """Of a B-scan: the run's own, or if it did not measure, a new one."""

    @property
    def lines(self) -> dict[str, list[list[float]]] | None:
        """By name, each line's row and column in the file's own pixels, wherever it is sure."""
        if not self.segmentation:
            return None
        found = {}
        for name, rows in zip(LINES, self.segmentation.lines_by_column(), strict=True):
            points = np.column_stack([rows, np.arange(len(rows))])[~np.isnan(rows)]
            found[name] = self.picture.geometry.to_file(points).round(2).tolist()
        return found

    @property
    def base(self) -> float | None:
        return float(self.evidence.base[self.target]) if self.evidence else None

    @property
    def patches(self) -> list[Patch] | None:
        if not self.evidence:
            return None
        centres = self.picture.geometry.to_file(self.evidence.centres)
        values = self.evidence.values[:, self.target]
        return list(map(Patch._make, np.column_stack([centres, values]).tolist()))


def explain(site: Site, run: int, scan: str, class_name: str | None = None) -> Explanation:
    """`scan` is a path or a pseudonym. Of a volume, the scan with the largest margin is taken."""
    with site.database.read() as connection:
        classes = runs.find_run(connection, run).classes
        found = cases.scans_called(connection, run, scan, os.path.normpath(Path(scan).absolute()))
        if not found:
            raise InputError(f"run {run} has no prediction for '{scan}': see `foveal predictions`")
        if len({row.volume_id for row in found}) > 1:
            raise InputError(f"'{scan}' fits several volumes: give a whole path or a pseudonym")
        found = [row for row in found if row.fold_id == found[0].fold_id]
        called = found[0].predicted if len(found) == 1 else cases.voted_class(connection, found[0])
    name = called if class_name is None else class_called(class_name, classes)
    chosen = max(found, key=lambda row: row.margin(name))
    if chosen.model is None:
        raise InputError(f"the model of run {run} has been deleted")
    model = site.store.load_model(chosen.model).limited_to(classes)
    picture = load_picture(site.store, chosen.scan)
    with site.database.read() as connection:
        stored = measurements.segmentation_of(connection, run, chosen.scan.id)
    segmentation = Segmentation.from_bytes(stored) if stored else None
    if not stored and model.recipe.KIND == ImageKind.B_SCAN and chosen.review not in UNMEASURABLE:
        with suppress(ScanError):
            segmentation = bundled_segmenter().segment(picture)
    return Explanation(
        scan=chosen.scan.path,
        pseudonym=f"S{chosen.scan.id}",
        recipe=model.recipe.name,
        predicted=chosen.predicted,
        explained=name,
        target=classes.index(name),
        healthy=model.healthy,
        score=chosen.scores[name],
        geometry=chosen.scan.geometry,
        picture=picture,
        evidence=model.evidence(picture),
        alignment=model.alignment_steps(picture),
        segmentation=segmentation,
    )
