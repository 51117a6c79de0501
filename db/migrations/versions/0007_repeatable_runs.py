"""A run's name, and what it takes to repeat it."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("runs", sa.Column("name", sa.Text))
    op.add_column("runs", sa.Column("request", sa.JSON))
    op.add_column("runs", sa.Column("data_digest", sa.Text))
    op.add_column("runs", sa.Column("salt", sa.Text))
