"""A run's metrics for each site, eye, scanner or other group."""

from collections import defaultdict

import numpy as np

from db import runs
from db.outcomes import run_outcomes, scan_details
from db.states import Level, RunState
from foveal.datasets.findings import together
from foveal.datasets.groups import group_of
from foveal.datasets.labels import usual_spellings
from foveal.errors import InputError
from foveal.evaluation.levels import all_estimates
from foveal.evaluation.metrics import SUBJECT_BITS
from foveal.recipes import load_recipe
from foveal.report.tables import Group, Table, group_table
from orchestrator.service.site import Site

MAX_GROUPS = 50
_NOT_GIVEN = "(not given)"


def metrics_by(site: Site, run_id: int, by: str) -> dict[str, dict[str, Group]]:
    """Return the groups by level. A volume is in the group of its first scan."""
    with site.database.read() as connection:
        run, columns = runs.find_run(connection, run_id), {"eye", "visit", "scanner"}
        if run.state != RunState.DONE or not (levels := run_outcomes(connection, run)):
            raise InputError(f"run {run_id} has no metrics: it is not done, or tested no labels")
        groups: dict[Level, dict[int, str]] = {level: {} for level in Level}
        for scan, volume, eye, visit, attributes, geometry in scan_details(connection, run):
            name = group_of(by, eye, visit, attributes, (geometry or {}).get("file_shape"))
            groups[Level.SCAN][scan] = name or _NOT_GIVEN
            groups[Level.VOLUME].setdefault(volume, name or _NOT_GIVEN)
            columns.update(attributes or ())
    spelled = usual_spellings(groups[Level.SCAN].values())
    if (names := sorted(set(spelled.values()))) == [_NOT_GIVEN]:
        raise InputError(
            f"no scan of run {run_id} has a '{by}': try {together(sorted(columns), ', ', 20)}"
        )
    if len(names) > MAX_GROUPS:
        hint = ": with no 'scanner' column, each image size is one" * names[0].endswith(" pixels")
        raise InputError(f"'{by}' has {len(names):,} values, and the limit is {MAX_GROUPS}{hint}")
    of_rows = {
        level: np.array(
            [spelled[groups[level][row]] for row in (o.subjects % 2**SUBJECT_BITS).tolist()]
        )
        for level, o in levels.items()
    }
    healthy = load_recipe(run.recipe).healthy_class(run.classes)
    found: dict[str, dict[str, Group]] = defaultdict(dict)
    for name in names:
        parts = {
            str(at): levels[at].subset(rows == name) for at, rows in of_rows.items() if name in rows
        }
        for level, estimates in all_estimates(parts, healthy).items():
            part = parts.get(level) or parts[Level.VOLUME]
            patients = len(set(part.patients.tolist()))
            found[level][name] = Group(
                patients, len(part.truth) if level in parts else patients, estimates
            )
    return dict(found)


def group_tables(site: Site, run: int, by: str) -> list[Table]:
    """A level that says the same as the one before it is left out."""
    tables: list[Table] = []
    for level, groups in metrics_by(site, run, by).items():
        table = group_table(by, level, groups)
        if not tables or [row[:3] for row in table.rows] != [row[:3] for row in tables[-1].rows]:
            tables.append(table)
    return tables
