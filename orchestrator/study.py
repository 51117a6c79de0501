"""Gathering a stored run for its report."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

import numpy as np
from sqlalchemy import Connection

from db import cases, comparisons, queries
from db.database import AnyRow
from db.inputs import load_picture
from db.outcomes import run_outcomes
from db.states import Level, RunState
from db.store import Damaged, Store
from foveal.errors import InputError, ScanError
from foveal.evaluation.intervals import estimates
from foveal.recipes import load_recipe
from foveal.report import pictures
from foveal.report.study import Case, Slice, Study, Thumbnail

MAX_CASES, MAX_SLICES, MAX_IMAGES, MAX_CURVES = 500, 128, 120, 10
_IMAGES_A_VOLUME = 2


def gather_study(
    connection: Connection, store: Store, run_id: int, identified: bool, images: bool
) -> Study:
    run, summary = queries.run_row(connection, run_id), queries.summary(connection, run_id)
    if run.state != RunState.DONE:
        raise InputError(f"run {run_id} is {run.state}: only a run that is done has a report")
    outcomes = {str(level): found for level, found in run_outcomes(connection, run).items()}
    if not summary["intervals"]:  # the first release stored none
        for level, found in outcomes.items():
            measured = estimates(found).items()
            summary["metrics"][level] = {name: e.value for name, e in measured}
            summary["intervals"][level] = {name: e[1:] for name, e in measured}
    if not identified:
        summary["dataset"] = f"dataset {run.dataset_id}"
    together = queries.companions(connection, run_id)
    comparison = comparisons.comparison(connection, together) if len(together) > 1 else None
    compared = (queries.run_row(connection, other) for other in together[:MAX_CURVES] if comparison)
    lister = _CaseLister(connection, store, run, identified, MAX_IMAGES * images)
    return Study(
        run=summary,
        recipe=load_recipe(run.recipe),
        versions=run.versions,
        classes=cases.label_counts(connection, run.dataset_id),
        exclusions=_exclusions(cases.failed_scans(connection, run_id), identified),
        outcomes=outcomes,
        costs=comparisons.stage_costs(connection, run),
        comparison=comparison,
        compared_outcomes={
            other.variant: run_outcomes(connection, other)[Level.SCAN]
            for other in compared
            if other.state == RunState.DONE
        },
        cases=list(map(lister.case, cases.doubtful_volumes(connection, run_id, MAX_CASES))),
        case_count=queries.predicted_counts(connection, run_id, Level.VOLUME).total(),
        identified=identified,
    )


def most_telling(scans: Sequence[AnyRow], name: str) -> list[AnyRow]:
    """Order scan predictions by how far they put the class `name` ahead of the others."""

    def lead(scan: AnyRow) -> Any:
        return scan.scores[name] - max(v for other, v in scan.scores.items() if other != name)

    return sorted(scans, key=lead, reverse=True)


def _exclusions(failed: Sequence[AnyRow], identified: bool) -> dict[str, list[str]]:
    by_cause = defaultdict(list)
    for scan in failed:
        # What follows a colon may be a library's words, and those may quote a file's name.
        cause = scan.error if identified else scan.error.partition(":")[0]
        by_cause[cause].append(scan.path if identified else f"S{scan.id}")
    return dict(sorted(by_cause.items(), key=lambda entry: -len(entry[1])))


class _CaseLister:
    def __init__(
        self, connection: Connection, store: Store, run: AnyRow, identified: bool, images: int
    ) -> None:
        self._connection, self._store, self._run = connection, store, run
        self._identified, self._images_left = identified, images
        self._model = lru_cache(10)(store.load_model)

    def case(self, voted: AnyRow) -> Case:
        scans = cases.scans_of(self._connection, voted)
        telling = most_telling(list(filter(None, scans)), voted.predicted)
        shown = telling[: min(_IMAGES_A_VOLUME, self._images_left)]
        self._images_left -= len(shown)
        evenly = np.unique(np.linspace(0, len(scans) - 1, MAX_SLICES).round().astype(int))
        return Case(
            self._called(f"V{voted.volume_id}", voted.name),
            self._called(f"P{voted.patient_id}", voted.patient),
            *(voted.number, voted.truth, voted.predicted, voted.confidence, voted.review),
            len(scans),
            [
                Slice(scan.predicted, scan.confidence, bool(scan.review)) if scan else Slice(None)
                for scan in (scans[index] for index in evenly)
            ],
            list(filter(None, (self._thumbnail(scan, voted.predicted) for scan in shown))),
        )

    def _called(self, pseudonym: str, name: str) -> str:
        return f"{pseudonym} {name}" if self._identified else pseudonym

    def _thumbnail(self, scan: AnyRow, name: str) -> Thumbnail | None:
        """None if the image or the model has been deleted since."""
        with suppress(Damaged, ScanError):
            if scan.artifact:
                model, picture = self._model(scan.artifact), load_picture(self._store, scan)
                if evidence := model.evidence(picture):
                    drawn = pictures.with_evidence(picture, evidence, model.classes.index(name))
                    image = pictures.described_part(drawn, evidence)
                else:
                    *_, image = model.method.alignment_steps(picture).values()
                caption = self._called(f"S{scan.scan_id}", scan.path.rpartition("/")[2])
                return Thumbnail(caption, pictures.small_jpeg(image))
        return None
