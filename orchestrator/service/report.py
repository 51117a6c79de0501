"""Gathering a stored run for its report."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial

import numpy as np

from db import cases, datasets, measurements, repeats, runs, summaries
from db.cases import ScanPrediction, VolumePrediction
from db.inputs import load_picture
from db.measurements import Visit
from db.outcomes import run_outcomes
from db.paging import Paging
from db.states import Level, RunState
from db.store import Damaged
from foveal.errors import InputError, ScanError
from foveal.recipes import load_recipe
from foveal.report import pictures
from foveal.report.eyes import Eye, EyeVisit, map_picture
from foveal.report.study import Case, Slice, Study, Thumbnail
from foveal.report.summary import FailedScan
from orchestrator.service.grouping import group_tables
from orchestrator.service.pseudonyms import called, plain_cause
from orchestrator.service.runs import compare
from orchestrator.service.site import Site

MAX_CASES, MAX_SLICES, MAX_IMAGES, MAX_CURVES = 500, 128, 160, 10
MAX_MEASURED_PATIENTS = 100
_IMAGES_A_VOLUME = 2


def gather_study(
    site: Site, run_id: int, identified: bool = False, images: bool = True, by: Sequence[str] = ()
) -> Study:
    """Unless `identified`, the study holds pseudonyms in place of paths and patient ids."""
    with site.database.read() as connection:
        run = runs.find_run(connection, run_id)
        if run.state != RunState.DONE:
            raise InputError(f"run {run_id} is {run.state}: only a run that is done has a report")
        summary = summaries.summary(connection, run)
        together = [runs.find_run(connection, r) for r in runs.companions(connection, run_id)]
        compared = {
            str(other.variant): run_outcomes(connection, other)[Level.SCAN]
            for other in together[:MAX_CURVES]
            if len(together) > 1 and other.state == RunState.DONE
        }
        outcomes = {str(level): found for level, found in run_outcomes(connection, run).items()}
        classes = datasets.label_counts(connection, run.dataset_id)
        costs = summaries.stage_costs(connection, run)
        volumes = cases.volumes_by_doubt(connection, run_id, Paging(limit=MAX_CASES))
        visits = measurements.visits(connection, run_id, MAX_MEASURED_PATIENTS)[:MAX_CASES]
        called_so = summaries.confusions(connection, run_id)[Level.VOLUME]
        temperatures = (
            _temperatures(site, repeats.model_keys(connection, run_id)[:MAX_CURVES])
            if outcomes
            else []
        )
    # Every error gets a picture before any volume gets a second.
    errors = sum(v.truth not in (None, v.predicted) for v in volumes.items)
    each = _IMAGES_A_VOLUME if _IMAGES_A_VOLUME * errors <= MAX_IMAGES else 1
    lister = _CaseLister(site, run.classes, identified, MAX_IMAGES * images, each)
    return Study(
        run=summary if identified else replace(summary, dataset=f"dataset {run.dataset_id}"),
        recipe=load_recipe(run.recipe),
        versions=run.versions,
        classes=classes,
        exclusions=_exclusions(summary.failures, identified),
        outcomes=outcomes,
        costs=costs,
        comparison=compare(site, [run_id]) if len(together) > 1 else None,
        compared_outcomes=compared,
        compared_recipes={str(o.variant): load_recipe(o.recipe) for o in together if together[1:]},
        temperature_fitted=any(t != 1 for t in temperatures) if temperatures else None,
        found={
            name: sum(n for (_, c), n in called_so.items() if c == name) for name in run.classes
        },
        groups=[table for name in by for table in group_tables(site, run_id, name)],
        cases=list(map(lister.case, volumes.items)),
        case_count=volumes.total,
        identified=identified,
        eyes=_eyes(visits, identified, MAX_IMAGES * images),
    )


def _eyes(visits: Sequence[Visit], identified: bool, most_maps: int) -> list[Eye]:
    """A date could identify a patient, so with pseudonyms it is a count of days."""
    grouped: dict[tuple[object, ...], list[Visit]] = defaultdict(list)
    for visit in visits:
        grouped[visit.patient_id, visit.side or visit.volume_id, visit.pattern].append(visit)
    mapped = [visit.volume_id for visit in visits if visit.thickness_map][:most_maps]

    def shown(visit: Visit, first: Visit) -> EyeVisit:
        day = (visit.day - first.day).days if visit.day and first.day else None
        when = "" if day is None else str(visit.day) if identified else f"day {day}"
        packed = visit.thickness_map if visit.volume_id in mapped else None
        drawn = map_picture(packed, visit.values, visit.side) if packed else None
        name = called(f"V{visit.volume_id}", visit.volume, identified)
        return EyeVisit(name, when, day, visit.values, visit.review, drawn)

    return [
        Eye(
            called(f"P{first.patient_id}", first.patient, identified),
            first.side,
            [shown(visit, first) for visit in (first, *later)],
        )
        for first, *later in grouped.values()
    ]


def _temperatures(site: Site, keys: Sequence[str]) -> list[float | None]:
    with suppress(Damaged):
        return [site.store.load_model(key).temperature for key in keys]
    return []


def _exclusions(failed: Sequence[FailedScan], identified: bool) -> dict[str, list[str]]:
    by_cause = defaultdict(list)
    for failure in failed:
        cause = plain_cause(failure.cause, identified)
        by_cause[cause].append(failure.scan if identified else failure.pseudonym)
    return dict(sorted(by_cause.items(), key=lambda entry: -len(entry[1])))


class _CaseLister:
    def __init__(
        self, site: Site, classes: list[str], identified: bool, images: int, each: int
    ) -> None:
        self._site, self._images_left, self._each, self._identified = site, images, each, identified
        self._called = partial(called, identified=identified)
        self._model = lru_cache(10)(lambda key: site.store.load_model(key).limited_to(classes))

    def case(self, volume: VolumePrediction) -> Case:
        with self._site.database.read() as connection:
            scans = cases.scans_of(connection, volume)
        clearest = sorted(filter(None, scans), key=lambda scan: -scan.margin(volume.predicted))
        shown = clearest[: min(self._each, self._images_left)]
        self._images_left -= len(shown)
        evenly = np.unique(np.linspace(0, len(scans) - 1, MAX_SLICES).round().astype(int))
        return Case(
            self._called(f"V{volume.volume_id}", volume.volume),
            self._called(f"P{volume.patient_id}", volume.patient),
            volume.eye,
            volume.visit or (volume.date if self._identified else None),
            *(volume.fold, volume.truth, volume.predicted, volume.confidence, volume.review),
            len(scans),
            [
                Slice(scan.predicted, scan.confidence, bool(scan.review)) if scan else Slice(None)
                for scan in (scans[index] for index in evenly)
            ],
            list(filter(None, (self._thumbnail(scan, volume.predicted) for scan in shown))),
        )

    def _thumbnail(self, prediction: ScanPrediction, name: str) -> Thumbnail | None:
        """None if the image or the model has been deleted since."""
        scan = prediction.scan
        with suppress(Damaged, ScanError):
            if prediction.model:
                model, picture = self._model(prediction.model), load_picture(self._site.store, scan)
                caption = self._called(f"S{scan.id}", scan.path.rpartition("/")[2])
                return Thumbnail(caption, *pictures.thumbnails(model, picture, name))
        return None
