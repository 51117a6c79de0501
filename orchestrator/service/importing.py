"""Storing another tool's predictions as a run, on the scans and folds of one of ours."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from db import copying, results, runs, summaries
from db.outcomes import run_outcomes
from db.rosters import Member
from db.states import RunKind, RunState
from db.tables import Run
from foveal.errors import InputError
from foveal.evaluation.foreign import ForeignPrediction, read_predictions
from foveal.evaluation.levels import all_estimates
from foveal.models.recipe import Healthy
from foveal.models.results import ScanResult, VolumeResult, probabilities_of, scores_of
from foveal.models.urgency import urgency
from foveal.models.voting import majority_vote
from foveal.recipes.imported import ImportedRecipe
from foveal.release import versions
from orchestrator.service.site import Site

Tested = dict[int, list[Member]]
"""By the fold's number."""


def import_predictions(site: Site, file: Path, like: int, name: str | None = None) -> int:
    """Return the new run. A tested scan that the table lacks counts as failed."""
    with site.database.read() as connection:
        ours = runs.find_run(connection, like)
        if ours.state != RunState.DONE or ours.kind == RunKind.TRAIN:
            raise InputError(f"run {like} has no predictions to compare with")
        tested = copying.tested(connection, like)
    lines, calibrated = read_predictions(file, ours.classes)
    theirs = {
        place: ScanResult(line.values, probabilities=line.values if calibrated else None)
        for place, line in _matched(file, lines, tested).items()
    }
    healthy = summaries.healthy_class(ours)
    recipe = ImportedRecipe(healthy=Healthy(names=(healthy,) if healthy else ()))
    kept = "kind", "dataset_id", "seed", "classes", "label_map", "protocol", "split_by", "positive"
    row = Run(
        **{column: getattr(ours, column) for column in (*kept, "data_digest")},
        recipe=recipe.model_dump(mode="json"),
        variant=" ".join((name or file.stem).split()),
        versions=versions(),
        replaces_model=False,
    )
    position = recipe.healthy_class(ours.classes)
    with site.database.write() as connection:
        row.id = runs.add_run(connection, row)
        missing = {m.scan.id for members in tested.values() for m in members} - {
            s for _, s in theirs
        }
        for number, fold in copying.copy_rosters(connection, like, row.id, missing).items():
            results.add_predictions(
                connection, row, fold, _voted(tested[number], number, theirs, position)
            )
        runs.finish_run(connection, row.id)
    with site.database.read() as connection:
        levels = {str(level): found for level, found in run_outcomes(connection, row).items()}
    metrics = all_estimates(levels, position)
    with site.database.write() as connection:
        results.add_metrics(connection, row.id, metrics)
    return row.id


def _matched(
    file: Path, lines: Sequence[ForeignPrediction], tested: Tested
) -> dict[tuple[int, int], ForeignPrediction]:
    """Return the lines by fold and scan. A scan goes by its pseudonym, or by its path's end."""
    places: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for fold, members in tested.items():
        for scan in (member.scan for member in members):
            parts = scan.path.split("/")
            for name in (f"S{scan.id}", *("/".join(parts[at:]) for at in range(len(parts)))):
                places[name].append((fold, scan.id))
    matched = {}
    for line in lines:
        fits = places.get(line.scan.removeprefix("./"), [])
        in_fold = [place for place in fits if line.fold in (None, str(place[0]))]
        if len(in_fold) != 1 or in_fold[0] in matched:
            raise InputError(f"{file}, line {line.line}: '{line.scan}' {_misfit(fits, in_fold)}")
        matched[in_fold[0]] = line
    if not matched:
        raise InputError(f"{file} holds no prediction")
    return matched


def _misfit(fits: Sequence[tuple[int, int]], in_fold: Sequence[tuple[int, int]]) -> str:
    if not fits:
        return "is no scan that the run has tested"
    if not in_fold:
        return f"was tested in fold {fits[0][0]} of the run, not in that one"
    return (
        "is listed twice"
        if len(in_fold) == 1
        else "fits several: give its whole path, and its fold"
    )


def _voted(
    members: Sequence[Member],
    fold: int,
    theirs: dict[tuple[int, int], ScanResult],
    healthy: int | None,
) -> list[results.VotedVolume]:
    volumes = []
    for (volume, label), group in groupby(members, lambda m: (m.volume_id, m.volume_label)):
        listed = [member for member in group if (fold, member.scan.id) in theirs]
        if scans := {member.scan.id: theirs[fold, member.scan.id] for member in listed}:
            scores = scores_of(list(scans.values()))
            winner, review, chances = majority_vote(scores, probabilities_of(list(scans.values())))
            voted = VolumeResult(
                scores.mean(axis=0), review, probabilities=chances, voted=winner, majority=winner
            )
            labels = {None: label} | {member.scan.id: member.label for member in listed}
            volumes.append(
                results.VotedVolume(volume, labels, voted, scans, urgency(voted, healthy, False))
            )
    return volumes
