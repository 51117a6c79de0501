"""Live services, the database's own name, and the indexes that deleting needs."""

import uuid

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "services",
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("pid", sa.Integer(), nullable=False),
        sa.Column("part", sa.Text(), nullable=False),
        sa.Column("release", sa.Text(), nullable=False),
        sa.Column("alive_until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("host", "pid", "part", name="pk_services"),
    )
    site = op.create_table(
        "site",
        sa.Column("id", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_site"),
    )
    op.bulk_insert(site, [{"id": uuid.uuid4().hex}])
    for table, column in (
        ("scans", "digest"),
        ("fold_scans", "scan_id"),
        ("predictions", "scan_id"),
        ("predictions", "volume_id"),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])
