"""Measurements of scans and volumes, with a view of each."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_ZONES = "C0", "S1", "N1", "I1", "T1", "S2", "N2", "I2", "T2"
_OF_BOTH = (
    *("thickness_mean_um", "thickness_centre_um", "thickness_mean_px", "thickness_centre_px"),
    *("irf_px", "srf_px", "drusen_px", "traced"),
)
_OF_SCAN = *_OF_BOTH, "irf_mm2", "srf_mm2", "drusen_mm2"
_OF_VOLUME = (
    *(f"thickness_{zone}_um" for zone in _ZONES),
    *("volume_mm3", "irf_nl", "srf_nl", "drusen_nl", "scanned_volume_mm3", "fovea_offset_um"),
    *_OF_BOTH,
    *(f"covered_{zone}" for zone in _ZONES),
)
_FOLLOWED = "thickness_C0_um", "volume_mm3", "irf_nl", "srf_nl", "drusen_nl"
_PLACE = """
    own.run_id AS run, datasets.name AS dataset, patients.name AS patient, volumes.name AS volume,
    volumes.eye, volumes.visit, volumes.exam_date AS date"""
_TABLES = """
    FROM measurements AS own
    JOIN volumes ON volumes.id = own.volume_id
    JOIN patients ON patients.id = volumes.patient_id
    JOIN datasets ON datasets.id = patients.dataset_id"""
_EARLIER = """
    LEFT JOIN measurements AS {which}_visit ON {which}_visit.id = (
        SELECT other.id FROM volumes AS earlier
        JOIN measurements AS other ON other.volume_id = earlier.id
        WHERE earlier.patient_id = volumes.patient_id AND earlier.exam_date < volumes.exam_date
            AND other.scan_id IS NULL AND other.side = own.side
            AND COALESCE(other.pattern, '') = COALESCE(own.pattern, '')
            AND (other.run_id = own.run_id OR NOT EXISTS (
                SELECT 1 FROM measurements AS together
                WHERE together.volume_id = earlier.id AND together.run_id = own.run_id
            ))
        ORDER BY earlier.exam_date {order}, earlier.id, other.id DESC
        LIMIT 1
    )"""


def _listed(names: tuple[str, ...]) -> str:
    return ", ".join(f"own.{name} AS {name}" for name in names)


def upgrade() -> None:
    op.add_column("runs", sa.Column("segmenter", sa.Text))
    op.create_table(
        "measurements",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("run_id", sa.Integer, nullable=False),
        sa.Column("volume_id", sa.Integer, nullable=False),
        sa.Column("scan_id", sa.Integer),
        sa.Column("side", sa.Text),
        sa.Column("pattern", sa.Text),
        sa.Column("review", sa.Text),
        *(sa.Column(name.lower(), sa.Double) for name in dict.fromkeys(_OF_VOLUME + _OF_SCAN)),
        sa.Column("arrays", sa.LargeBinary),
        *(
            sa.ForeignKeyConstraint([f"{row}_id"], [f"{row}s.id"], f"fk_measurements_{row}_id")
            for row in ("run", "volume", "scan")
        ),
        sa.PrimaryKeyConstraint("id", name="pk_measurements"),
    )
    op.create_index("ix_measurements_run_id", "measurements", ["run_id"])
    op.create_index("ix_measurements_scan_id", "measurements", ["scan_id"])
    place = ["volume_id", "run_id", "scan_id"]
    op.create_index("ix_measurements_volume_id_run_id_scan_id", "measurements", place)
    op.execute(f"""
        CREATE VIEW scan_measurements AS
        SELECT {_PLACE}, scans.path AS scan, scans.slice, {_listed(_OF_SCAN)}, own.review,
            'S' || scans.id AS pseudonym, own.scan_id, own.side
        {_TABLES} JOIN scans ON scans.id = own.scan_id""")
    changes = ", ".join(
        f"own.{name} - {which}_visit.{name} AS {name}_since_{which}"
        for which in ("last", "first")
        for name in _FOLLOWED
    )
    op.execute(f"""
        CREATE VIEW volume_measurements AS
        SELECT {_PLACE}, own.pattern, {_listed(_OF_VOLUME)}, {changes}, own.review,
            'V' || volumes.id AS pseudonym, own.volume_id, own.side
        {_TABLES}
        {_EARLIER.format(which="last", order="DESC")}
        {_EARLIER.format(which="first", order="ASC")}
        WHERE own.scan_id IS NULL""")
