"""Logins, verdicts and the inbox; each volume's content, and how urgent it is to read."""

from itertools import groupby

import sqlalchemy as sa
from alembic import op

from foveal.digest import digest_values

revision = "0006"
down_revision = "0005"

_OF_VOLUMES = sa.text("scan_id IS NULL")
_FILL_URGENCY = """
    UPDATE predictions SET urgency = CASE
        WHEN lower(predicted) NOT IN ('normal', 'no', 'nor', 'healthy', 'control')
            THEN 2 + 0.99 * COALESCE(confidence, 0)
        WHEN review IS NOT NULL THEN 1.99 - 0.99 * COALESCE(confidence, 0)
        ELSE 0.99 - 0.99 * COALESCE(confidence, 0) END
    WHERE scan_id IS NULL"""
_VERDICT = """
    verdicts.id AS verdict, datasets.name AS dataset, patients.name AS patient,
    volumes.name AS volume, volumes.eye, volumes.visit, volumes.exam_date AS date, grader,
    verdicts.label, comment, masked, given_at, NOT EXISTS (
        SELECT 1 FROM verdicts AS later WHERE later.content = verdicts.content
            AND later.grader = verdicts.grader AND later.id > verdicts.id
    ) AS is_latest"""
_OWNERS = """
    JOIN patients ON patients.id = volumes.patient_id
    JOIN datasets ON datasets.id = patients.dataset_id"""


def upgrade() -> None:
    connection = op.get_bind()
    if connection.dialect.name != "sqlite":
        op.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
    op.add_column("datasets", sa.Column("origin", sa.Text))
    op.add_column("volumes", sa.Column("content", sa.Text))
    op.add_column("predictions", sa.Column("urgency", sa.Double))
    _fill_contents(connection)
    op.execute(_FILL_URGENCY)
    op.create_index("ix_volumes_content", "volumes", ["content"])
    op.create_index("ix_patients_name", "patients", ["name"])
    for name, columns in (
        ("ix_predictions_urgent", ["run_id", "urgency", "volume_id"]),
        ("ix_predictions_of_volume", ["volume_id", "id"]),
    ):
        where = {"sqlite_where": _OF_VOLUMES, "postgresql_where": _OF_VOLUMES}
        op.create_index(name, "predictions", columns, **where)  # type: ignore[arg-type]
    _add_logins()
    _add_verdicts()
    op.create_table(
        "arrivals",
        sa.Column("dataset_id", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("version", sa.Text, nullable=False),
        sa.Column("is_whole", sa.Boolean, nullable=False),
        sa.ForeignKeyConstraint(["dataset_id"], ["datasets.id"], "fk_arrivals_dataset_id"),
        sa.PrimaryKeyConstraint("dataset_id", "name", name="pk_arrivals"),
    )


def _fill_contents(connection: sa.Connection) -> None:
    listing = "SELECT volume_id, digest FROM scans WHERE digest IS NOT NULL ORDER BY volume_id"
    rows = [
        {"id": volume, "content": digest_values(sorted(row[1] for row in scans))}
        for volume, scans in groupby(connection.execute(sa.text(listing)), lambda row: row[0])
    ]
    if rows:
        connection.execute(sa.text("UPDATE volumes SET content = :content WHERE id = :id"), rows)


def _add_logins() -> None:
    op.create_table(
        "users",
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("password_hash", sa.Text),
        sa.Column("masked", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_users"),
    )
    op.create_table(
        "credentials",
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("user_name", sa.Text),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.ForeignKeyConstraint(["user_name"], ["users.name"], "fk_credentials_user_name"),
        sa.PrimaryKeyConstraint("digest", name="pk_credentials"),
    )
    op.create_table(
        "login_tries",
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("count", sa.Integer, nullable=False),
        sa.Column("last_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_login_tries"),
    )


def _add_verdicts() -> None:
    op.create_table(
        "verdicts",
        sa.Column("id", sa.Integer, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("level", "content", "grader")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("label", "request")),
        sa.Column("comment", sa.Text),
        sa.Column("masked", sa.Boolean, nullable=False),
        sa.Column("given_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_verdicts"),
        sa.UniqueConstraint("grader", "request", name="uq_verdicts_grader_request"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_verdicts_content_grader", "verdicts", ["content", "grader"])
    op.execute(f"""
        CREATE VIEW volume_verdicts AS SELECT {_VERDICT}, 'V' || volumes.id AS pseudonym
        FROM verdicts JOIN volumes ON volumes.content = verdicts.content {_OWNERS}""")
    op.execute(f"""
        CREATE VIEW scan_verdicts AS
        SELECT {_VERDICT}, 'S' || scans.id AS pseudonym, scans.path AS scan, scans.slice
        FROM verdicts JOIN scans ON scans.digest = verdicts.content
        JOIN volumes ON volumes.id = scans.volume_id {_OWNERS}""")
