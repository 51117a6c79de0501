"""Audits, protocols, comparisons, probabilities and intervals. Earlier rows have none of them."""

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


def upgrade() -> None:
    for table, columns in _COLUMNS.items():
        for name, kind in columns.items():
            op.add_column(table, sa.Column(name, kind))
    op.add_column("folds", sa.Column("repeat", sa.Integer, nullable=False, server_default="1"))
