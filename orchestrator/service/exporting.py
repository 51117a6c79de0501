"""A run's tables and figures for a manuscript, and its scans' features."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from db import repeats, rosters, runs, summaries
from db.inputs import load_picture
from db.outcomes import run_outcomes
from db.states import Level, RunKind, RunState
from foveal.errors import InputError
from foveal.io.arrays import pack
from foveal.report.tables import Table, comparison_tables, result_tables
from orchestrator.service.grouping import group_tables
from orchestrator.service.runs import compare
from orchestrator.service.site import Site


class Manuscript(NamedTuple):
    tables: list[Table]
    figures: dict[str, bytes]
    """By file name."""


def manuscript(site: Site, run_ids: Sequence[int], by: Sequence[str] = ()) -> Manuscript:
    """Return the first run's results, and its comparison with the others or with its companions."""
    from foveal.report.figures import figure_files

    with site.database.read() as connection:
        run = runs.find_run(connection, run_ids[0])
        if run.state != RunState.DONE or not (levels := run_outcomes(connection, run)):
            raise InputError(f"run {run.id} has no metrics: it is not done, or tested no labels")
        summary = summaries.summary(connection, run)
    outcomes = {str(level): each for level, each in levels.items() if level in summary.levels}
    tables, compared, positive = result_tables(summary, outcomes), {}, None
    tables += [table for name in by for table in group_tables(site, run.id, name)]
    if run_ids[1:] or run.comparison:
        comparison = compare(site, run_ids)
        tables += [
            table for level in summary.levels for table in comparison_tables(comparison, level)
        ]
        with site.database.read() as connection:
            rows = [runs.find_run(connection, r.run) for r in comparison.runs if r.metrics]
            compared = {
                r.model_name or str(r.variant): run_outcomes(connection, r)[Level.SCAN]
                for r in rows
            }
        positive = comparison.positive
    return Manuscript(tables, figure_files(outcomes, compared, positive))


def features_file(site: Site, run_id: int) -> bytes:
    """Return an .npz with a row of `features` for each `scan` that a run has predicted."""
    with site.database.read() as connection:
        run = runs.find_run(connection, run_id)
        if (run.kind, run.state) != (RunKind.PREDICT, RunState.DONE):
            raise InputError(
                f"run {run_id} is no finished `predict`: only then are all features of one model"
            )
        keys, scans = repeats.model_keys(connection, run_id), rosters.done_scans(connection, run_id)
    if not keys:
        raise InputError(f"the model of run {run_id} has been deleted")
    features = site.store.load_model(keys[0]).features(load_picture(site.store, s) for s in scans)
    names = {"scan": [scan.path for scan in scans], "pseudonym": [f"S{scan.id}" for scan in scans]}
    return pack({"features": features} | {key: np.array(value) for key, value in names.items()})
