"""Geometry and exam dates, a row for each scan of a run, spans for all work, and lasting ids.

It also fills in what earlier releases left to be worked out when read.
"""

from collections import defaultdict

import sqlalchemy as sa
from alembic import op

from db.outcomes import outcomes_of
from foveal.digest import digest_values
from foveal.evaluation.intervals import estimates

revision = "0004"
down_revision = "0003"

_LASTING_IDS = {"sqlite_autoincrement": True}
_PLACE = """
    predictions.run_id AS run, folds.number AS fold, datasets.name AS dataset,
    runs.variant AS recipe, runs.model_name AS model,
    patients.name AS patient, volumes.name AS volume, volumes.eye, volumes.visit"""
_RESULT = "truth, predicted, confidence, review, quality, unfamiliarity"
_TABLES = """
    FROM predictions
    JOIN runs ON runs.id = predictions.run_id
    JOIN folds ON folds.id = predictions.fold_id
    JOIN volumes ON volumes.id = predictions.volume_id
    JOIN patients ON patients.id = volumes.patient_id
    JOIN datasets ON datasets.id = patients.dataset_id"""
_SPACINGS = ", ".join(
    f"CAST(geometry ->> '{name}' AS DOUBLE PRECISION) AS {name}"
    for name in ("depth_um", "lateral_um", "slice_um")
)
_VIEWS = {
    "scan_predictions": f"""
        SELECT {_PLACE}, scans.path AS scan, {_RESULT}, 'S' || scans.id AS pseudonym,
            exam_date AS date, slice, {_SPACINGS}, geometry ->> 'pattern' AS pattern {_TABLES}
        JOIN scans ON scans.id = predictions.scan_id""",
    "volume_predictions": f"""
        SELECT {_PLACE}, {_RESULT}, majority, 'V' || volumes.id AS pseudonym, exam_date AS date
        {_TABLES} WHERE level = 'volume'""",
    "run_metrics": """
        SELECT runs.id AS run, datasets.name AS dataset, runs.variant AS recipe,
            runs.model_name AS model, level, metrics.name AS metric, value, low, high, split_by
        FROM metrics JOIN runs ON runs.id = run_id JOIN datasets ON datasets.id = dataset_id""",
}
_FILL_SCANS = """
    UPDATE scans SET source_digest = substr(digest, 1, 48), slice = numbered.place
    FROM (SELECT id, row_number() OVER (PARTITION BY volume_id ORDER BY id) AS place FROM scans)
        AS numbered
    WHERE numbered.id = scans.id"""
_FILL_RUN_SCANS = """
    INSERT INTO run_scans (run_id, position, scan_id, state, error, artifact)
    SELECT run_id, row_number() OVER (PARTITION BY run_id ORDER BY scan_id) - 1, scan_id,
        CASE WHEN state IN ('done', 'failed') THEN state ELSE 'pending' END,
        CASE WHEN state = 'failed' THEN error END, artifact
    FROM work_items WHERE scan_id IS NOT NULL"""
_FILL_SPANS = """
    UPDATE work_items SET start = run_scans.position, stop = run_scans.position + 1 FROM run_scans
    WHERE run_scans.run_id = work_items.run_id AND run_scans.scan_id = work_items.scan_id"""
_FILL_SPLIT_BY = """
    UPDATE runs SET split_by = CASE
        WHEN CAST(protocol ->> 'by_image' AS TEXT) IN ('1', 'true') THEN 'image'
        WHEN (SELECT patients_known FROM datasets WHERE id = runs.dataset_id) THEN 'patient'
        WHEN EXISTS (
            SELECT 1 FROM scans JOIN volumes ON volumes.id = volume_id
            JOIN patients ON patients.id = patient_id
            WHERE patients.dataset_id = runs.dataset_id AND slice > 1
        ) THEN 'volume' ELSE 'image' END
    WHERE kind = 'evaluate'"""
_LISTING = """
    SELECT volumes.id, volumes.name, patients.name, label, eye, visit, path, source_digest,
        fingerprint
    FROM scans JOIN volumes ON volumes.id = volume_id JOIN patients ON patients.id = patient_id
    WHERE dataset_id = :dataset ORDER BY scans.id"""
_LABELLED = """
    SELECT truth, predicted, scores, probabilities, COALESCE(linked_to, patients.name), number,
        repeat, COALESCE(scan_id, volume_id)
    FROM predictions JOIN folds ON folds.id = fold_id JOIN volumes ON volumes.id = volume_id
    JOIN patients ON patients.id = patient_id
    WHERE predictions.run_id = :run AND level = :level AND truth IS NOT NULL
    ORDER BY volume_id, scan_id, number"""
_WITHOUT_INTERVALS = (
    "SELECT run_id, level FROM metrics GROUP BY run_id, level HAVING count(low) = 0"
)
_RUNS = sa.table(
    "runs",
    sa.column("id"),
    sa.column("kind"),
    *(sa.column(name, sa.JSON) for name in ("classes", "protocol", "versions")),
)
_METRICS = sa.table("metrics", *map(sa.column, ("run_id", "level", "name", "value", "low", "high")))


def upgrade() -> None:
    connection = op.get_bind()
    on_sqlite = connection.dialect.name == "sqlite"
    if not on_sqlite:
        op.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
    op.add_column("volumes", sa.Column("exam_date", sa.Date))
    op.add_column("scans", sa.Column("source_digest", sa.Text))
    op.add_column("scans", sa.Column("slice", sa.Integer))
    op.add_column("scans", sa.Column("geometry", sa.JSON))
    op.add_column("scans", sa.Column("slice_label", sa.Text))
    op.add_column("scans", sa.Column("attributes", sa.JSON))
    op.add_column("runs", sa.Column("split_by", sa.Text))
    # Every earlier digest began with that of its file, or for a frame with that of its copy.
    op.execute(_FILL_SCANS)
    _move_outcomes_out_of_the_ledger()
    _complete_runs(connection)
    _name_datasets_by_their_files(connection)
    _add_intervals(connection)
    _add_tables_and_indexes()
    for table in ("datasets", "patients", "volumes", "scans") if on_sqlite else ():
        with op.batch_alter_table(table, recreate="always", table_kwargs=_LASTING_IDS):
            pass
    for name, query in _VIEWS.items():
        if on_sqlite:
            op.execute(f"DROP VIEW {name}")
        op.execute(f"CREATE {'' if on_sqlite else 'OR REPLACE'} VIEW {name} AS {query}")


def _add_tables_and_indexes() -> None:
    op.create_table(
        "stamps",
        sa.Column("token", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("token", name="pk_stamps"),
    )
    op.create_table(
        "readings",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("request", sa.Text, nullable=False),
        sa.Column("lease_until", sa.Double),
        sa.Column("result", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_readings"),
        sqlite_autoincrement=True,
    )
    for table, column in (("runs", "dataset_id"), ("models", "run_id"), ("folds", "model_id")):
        op.create_index(f"ix_{table}_{column}", table, [column])
    op.create_index(
        "ix_predictions_run_id_level_volume_id", "predictions", ["run_id", "level", "volume_id"]
    )
    for name, table, columns, where in (
        ("ix_run_scans_failed", "run_scans", ["run_id"], sa.text("state = 'failed'")),
        (
            "ix_predictions_marked",
            "predictions",
            ["run_id", "level"],
            sa.text("review IS NOT NULL"),
        ),
    ):
        op.create_index(name, table, columns, sqlite_where=where, postgresql_where=where)


def _move_outcomes_out_of_the_ledger() -> None:
    op.create_table(
        "run_scans",
        sa.Column("run_id", sa.Integer, nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("scan_id", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("error", sa.Text),
        sa.Column("artifact", sa.Text),
        sa.ForeignKeyConstraint(["run_id"], ["runs.id"], name="fk_run_scans_run_id"),
        sa.ForeignKeyConstraint(["scan_id"], ["scans.id"], name="fk_run_scans_scan_id"),
        sa.PrimaryKeyConstraint("run_id", "position", name="pk_run_scans"),
        sa.UniqueConstraint("scan_id", "run_id", name="uq_run_scans_scan_id_run_id"),
    )
    op.execute(_FILL_RUN_SCANS)
    op.execute(_FILL_SPANS)
    with op.batch_alter_table("work_items", table_kwargs=_LASTING_IDS) as items:
        items.drop_constraint("uq_work_items_scan_id_run_id", type_="unique")
        items.drop_constraint("fk_work_items_scan_id", type_="foreignkey")
        items.drop_column("scan_id")
        items.alter_column("start", nullable=False)
        items.alter_column("stop", nullable=False)


def _complete_runs(connection: sa.Connection) -> None:
    folds: dict[int, int] = dict(
        connection.execute(sa.text("SELECT run_id, count(*) FROM folds GROUP BY run_id")).all()
    )
    for run in connection.execute(sa.select(_RUNS)).all():
        values = {"versions": {name: v for name, v in run.versions.items() if name != "steps"}}
        if run.kind == "evaluate" and not run.protocol:
            only = {"name": "folds", "folds": folds[run.id], "repeats": 1, "by_image": False}
            values["protocol"] = only
        connection.execute(sa.update(_RUNS).where(_RUNS.c.id == run.id).values(values))
    op.execute("UPDATE runs SET variant = recipe ->> 'name' WHERE variant IS NULL")
    op.execute(_FILL_SPLIT_BY)


def _name_datasets_by_their_files(connection: sa.Connection) -> None:
    """So that submitting the same data again finds the dataset, and adds its geometry."""
    datasets = connection.execute(sa.text("SELECT id, source, patients_known FROM datasets")).all()
    for dataset, source, patients_known in datasets:
        volumes = defaultdict(list)
        for row in connection.execute(sa.text(_LISTING), {"dataset": dataset}):
            volumes[row[:6]].append(row[6:])
        listing = [(*volume[1:], scans) for volume, scans in volumes.items()]
        values = {"id": dataset, "digest": digest_values(source, bool(patients_known), listing)}
        connection.execute(sa.text("UPDATE datasets SET digest = :digest WHERE id = :id"), values)


def _add_intervals(connection: sa.Connection) -> None:
    """Version 0.1 stored fewer metrics, and no intervals."""
    classes = dict(connection.execute(sa.select(_RUNS.c.id, _RUNS.c.classes)).all())
    labelled = sa.text(_LABELLED).columns(scores=sa.JSON, probabilities=sa.JSON)
    for run, level in connection.execute(sa.text(_WITHOUT_INTERVALS)).all():
        rows = connection.execute(labelled, {"run": run, "level": level})
        outcomes = outcomes_of(classes[run], rows)
        for name, estimate in (estimates(outcomes) if outcomes else {}).items():
            key = {"run_id": run, "level": level, "name": name}
            connection.execute(sa.delete(_METRICS).filter_by(**key))
            connection.execute(sa.insert(_METRICS).values(key | estimate._asdict()))
