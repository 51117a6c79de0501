"""Audits, protocols, comparisons, probabilities and intervals, which earlier rows lack; views."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_COLUMNS: dict[str, dict[str, Any]] = {
    "datasets": {"audit": sa.JSON},
    "scans": {"fingerprint": sa.Text},
    "runs": {
        "findings": sa.JSON,
        "protocol": sa.JSON,
        "comparison": sa.Integer,
        "variant": sa.Text,
        "positive": sa.Text,
    },
    "models": {"details": sa.JSON},
    "patients": {"linked_to": sa.Text},
    "predictions": {
        "probabilities": sa.JSON,
        "confidence": sa.Double,
        "quality": sa.Double,
        "unfamiliarity": sa.Double,
        "majority": sa.Text,
    },
    "metrics": {"low": sa.Double, "high": sa.Double},
}
_PLACE = """
    predictions.run_id AS run, folds.number AS fold, datasets.name AS dataset,
    COALESCE(runs.variant, runs.recipe ->> 'name') AS recipe, runs.model_name AS model,
    patients.name AS patient, volumes.name AS volume, volumes.eye, volumes.visit"""
_RESULT = "truth, predicted, confidence, review, quality, unfamiliarity"
_TABLES = """
    FROM predictions
    JOIN runs ON runs.id = predictions.run_id
    JOIN folds ON folds.id = predictions.fold_id
    JOIN volumes ON volumes.id = predictions.volume_id
    JOIN patients ON patients.id = volumes.patient_id
    JOIN datasets ON datasets.id = patients.dataset_id"""
_VIEWS = {
    "scan_predictions": f"""
        SELECT {_PLACE}, scans.path AS scan, {_RESULT}, 'S' || scans.id AS pseudonym {_TABLES}
        JOIN scans ON scans.id = predictions.scan_id""",
    "volume_predictions": f"""
        SELECT {_PLACE}, {_RESULT}, majority, 'V' || volumes.id AS pseudonym {_TABLES}
        WHERE level = 'volume'""",
    "class_scores": """
        SELECT predictions.run_id AS run, folds.number AS fold, level,
            COALESCE('S' || scan_id, 'V' || volume_id) AS pseudonym, score.key AS class,
            CAST(score.value AS DOUBLE PRECISION) AS score,
            (SELECT CAST(odds.value AS DOUBLE PRECISION) FROM {each}(probabilities) AS odds
                WHERE odds.key = score.key) AS probability
        FROM predictions JOIN folds ON folds.id = fold_id CROSS JOIN {each}(scores) AS score""",
    "run_metrics": """
        SELECT runs.id AS run, datasets.name AS dataset,
            COALESCE(runs.variant, runs.recipe ->> 'name') AS recipe, runs.model_name AS model,
            level, metrics.name AS metric, value, low, high,
            CASE WHEN runs.kind <> 'evaluate' THEN NULL
                WHEN CAST(runs.protocol ->> 'by_image' AS TEXT) IN ('1', 'true') THEN 'image'
                WHEN datasets.patients_known THEN 'patient' ELSE 'volume or image' END AS split_by
        FROM metrics JOIN runs ON runs.id = run_id JOIN datasets ON datasets.id = dataset_id""",
}


def upgrade() -> None:
    for table, columns in _COLUMNS.items():
        for name, kind in columns.items():
            op.add_column(table, sa.Column(name, kind))
    op.add_column("folds", sa.Column("repeat", sa.Integer, nullable=False, server_default="1"))
    each = "json_each" if op.get_bind().dialect.name == "sqlite" else "json_each_text"
    for name, query in _VIEWS.items():
        op.execute(f"CREATE VIEW {name} AS {query.format(each=each)}")
