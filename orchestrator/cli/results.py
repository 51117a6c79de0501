"""Printing what one run or a comparison has come to, also by group."""

from collections.abc import Sequence

from db.states import RunState
from orchestrator.cli.comparison import print_comparison
from orchestrator.cli.output import print_json
from orchestrator.cli.summary import FAILURES_SHOWN, print_status, print_tables
from orchestrator.service import runs
from orchestrator.service.site import Site


def print_runs(
    site: Site,
    run_ids: Sequence[int],
    as_json: bool,
    by: Sequence[str] = (),
    max_failures: int | None = FAILURES_SHOWN,
) -> str:
    """Returns the state of the run that fared worst."""
    if len(run_ids) > 1:
        comparison = runs.compare(site, run_ids)
        print_comparison(comparison, as_json)
        state = comparison.state
    else:
        status = runs.status(site, run_ids[0])
        state = status.summary.state
        if as_json and by and state == RunState.DONE:
            print_json(
                vars(status.summary) | {"by": {n: _as_json(site, run_ids[0], n) for n in by}}
            )
        else:
            print_status(status, as_json, max_failures)
    if by and state == RunState.DONE and not as_json:
        from orchestrator.service.grouping import group_tables

        for run in run_ids:
            tables = (table for name in by for table in group_tables(site, run, name))
            prefix = f"Run {run}. " * (len(run_ids) > 1)
            print_tables(table._replace(title=prefix + table.title) for table in tables)
    return state


def _as_json(site: Site, run: int, by: str) -> dict[str, dict[str, object]]:
    from orchestrator.service.grouping import metrics_by

    return {
        level: {
            name: {"patients": patients, "scored": scored}
            | {metric: estimate._asdict() for metric, estimate in estimates.items()}
            for name, (patients, scored, estimates) in groups.items()
        }
        for level, groups in metrics_by(site, run, by).items()
    }
