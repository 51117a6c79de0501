"""Repeating a run without its cache, and saying whether the result is the same."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from db import repeats, runs
from db.states import RunKind, RunState
from db.tables import Run
from foveal.errors import InputError
from orchestrator.service.recording import Recordable, request_of
from orchestrator.service.site import Site

_ROUNDING = 1e-4  # of a score


@dataclass(frozen=True)
class Repetition:
    first: int
    again: int
    same: bool
    differences: list[str]
    """In the result."""
    changes: list[str]
    """In what went in."""


def repeating_request(site: Site, run: int) -> Recordable:
    """For one run of a comparison, it repeats all."""
    with site.database.read() as connection:
        row = runs.find_run(connection, run)
    if row.state != RunState.DONE:
        raise InputError(f"run {run} is {row.state}: only a run that is done can be repeated")
    if not row.request:
        raise InputError(
            f"run {run} has no command on record: it was imported, came from an inbox, or is of a "
            "version before 0.4"
        )
    return request_of(row.kind, row.request, salt=secrets.token_hex(8), name=f"run {run}, again")


def compare_repeats(site: Site, run: int, again: Sequence[int]) -> list[Repetition]:
    with site.database.read() as connection:
        found = []
        for pair in zip(runs.companions(connection, run), again, strict=False):
            first, second = (runs.find_run(connection, each) for each in pair)
            models = [repeats.model_keys(connection, each) for each in pair]
            changes, differences = _changes(first, second), []
            if first.kind == RunKind.TRAIN:
                differences += ["the model"] * (models[0] != models[1])
            else:
                changes += ["the model"] * (
                    first.kind == RunKind.PREDICT and models[0] != models[1]
                )
                total, classes, score = repeats.prediction_changes(connection, *pair)
                differences += [f"{classes:,} of {total:,} predictions"] * bool(classes)
                differences += [f"scores, by up to {score:.2g}"] * (score > _ROUNDING)
            found.append(Repetition(*pair, not differences, differences, changes))
    return found


def _changes(first: Run, second: Run) -> list[str]:
    versions = [
        f"{name} {was} to {second.versions.get(name)}"
        for name, was in first.versions.items()
        if was != second.versions.get(name)
    ]
    changed = {"the data": "data_digest", "the recipe": "recipe", "the segmenter": "segmenter"}
    return [
        *(n for n, key in changed.items() if getattr(first, key) != getattr(second, key)),
        *versions,
    ]
