"""The tables. A change here needs a migration, and docs/database.md describes them to users."""

from datetime import UTC, date, datetime
from typing import Annotated, Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    DateTime,
    Double,
    ForeignKey,
    Index,
    MetaData,
    Text,
    UniqueConstraint,
    text,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from foveal.datasets.audit.record import Audit
from foveal.datasets.findings import Finding
from foveal.evaluation.protocols import ProtocolRecord
from foveal.oct.measuring import quantities


def utc_now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def timestamp(moment: datetime) -> str:
    """Return a stored time in ISO 8601."""
    return moment.replace(tzinfo=UTC).isoformat(timespec="seconds")


Id = Annotated[int, mapped_column(primary_key=True)]
Created = Annotated[datetime, mapped_column(default=utc_now)]
# Pseudonyms, messages and users' notes name rows by id, so SQLite must not hand one out twice.
_JSON = JSON(none_as_null=True)
_IDS_NEVER_RETURN = {"sqlite_autoincrement": True}


def _partial_index(name: str, where: str, *columns: str, unique: bool = False) -> Index:
    return Index(
        name, *columns, unique=unique, sqlite_where=text(where), postgresql_where=text(where)
    )


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map = {str: Text, float: Double, datetime: DateTime}  # noqa: RUF012


class Dataset(Base):
    __tablename__ = "datasets"
    __table_args__ = _IDS_NEVER_RETURN

    id: Mapped[Id]
    name: Mapped[str]
    source: Mapped[str]
    digest: Mapped[str] = mapped_column(index=True)
    patients_known: Mapped[bool]
    audit: Mapped[Audit | None] = mapped_column(_JSON)
    origin: Mapped[str | None]
    """An `Origin`, or null for an ordinary submission."""
    created_at: Mapped[Created]


class Patient(Base):
    __tablename__ = "patients"
    __table_args__ = (UniqueConstraint("dataset_id", "name"), _IDS_NEVER_RETURN)

    id: Mapped[Id]
    dataset_id: Mapped[int] = mapped_column(ForeignKey("datasets.id"))
    name: Mapped[str] = mapped_column(index=True)
    linked_to: Mapped[str | None]
    """The patient whose fold this one shares, because they have an image in common."""


class Volume(Base):
    __tablename__ = "volumes"
    __table_args__ = _IDS_NEVER_RETURN

    id: Mapped[Id]
    patient_id: Mapped[int] = mapped_column(ForeignKey("patients.id"), index=True)
    name: Mapped[str]
    label: Mapped[str | None]
    eye: Mapped[str | None]
    visit: Mapped[str | None]
    exam_date: Mapped[date | None]
    content: Mapped[str | None] = mapped_column(index=True)
    """Names its pictures, in any order. Null if none could be read."""


class Scan(Base):
    __tablename__ = "scans"
    __table_args__ = _IDS_NEVER_RETURN

    id: Mapped[Id]
    volume_id: Mapped[int] = mapped_column(ForeignKey("volumes.id"), index=True)
    path: Mapped[str]
    digest: Mapped[str | None] = mapped_column(index=True)
    fingerprint: Mapped[str | None]
    source_digest: Mapped[str | None]
    slice: Mapped[int | None]
    """Its place in its volume, from 1."""
    geometry: Mapped[dict[str, object] | None] = mapped_column(_JSON)
    """Null if it could not be read, or was stored before schema 0004."""
    slice_label: Mapped[str | None]
    """Null unless it differs from its volume's."""
    attributes: Mapped[dict[str, str] | None] = mapped_column(_JSON)
    """The other cells of its line in a manifest."""


class Run(Base):
    __tablename__ = "runs"
    __table_args__ = _IDS_NEVER_RETURN

    id: Mapped[Id]
    kind: Mapped[str]
    state: Mapped[str] = mapped_column(index=True)
    dataset_id: Mapped[int] = mapped_column(ForeignKey("datasets.id"), index=True)
    recipe: Mapped[dict[str, object]] = mapped_column(_JSON)
    seed: Mapped[int] = mapped_column(BigInteger)
    versions: Mapped[dict[str, str]] = mapped_column(_JSON)
    classes: Mapped[list[str]] = mapped_column(_JSON)
    label_map: Mapped[dict[str, str]] = mapped_column(_JSON)
    """The class that each of the dataset's labels stands for."""
    model_name: Mapped[str | None]
    """The model that the run trains, or predicts with."""
    replaces_model: Mapped[bool]
    protocol: Mapped[ProtocolRecord | None] = mapped_column(_JSON)
    split_by: Mapped[str | None]
    comparison: Mapped[int | None]
    """Runs submitted together, on the same folds, share the number of the first."""
    variant: Mapped[str | None]
    """The recipe's name with the settings that were changed."""
    positive: Mapped[str | None]
    findings: Mapped[list[Finding] | None] = mapped_column(_JSON)
    """What the run's training and test scans have in common."""
    segmenter: Mapped[str | None]
    """The digest of the network that measures its scans; null if it does not measure."""
    name: Mapped[str | None]
    request: Mapped[dict[str, Any] | None] = mapped_column(_JSON)
    """What was asked, with the `command` that asks it. Null if it cannot be asked again."""
    data_digest: Mapped[str | None]
    """Of the pictures, their labels and their grouping, wherever the files lie."""
    salt: Mapped[str | None]
    """Goes into the names of its artifacts, so that a repeated run takes none from the cache."""
    error: Mapped[str | None]
    created_at: Mapped[Created]
    finished_at: Mapped[datetime | None]
    driven_at: Mapped[float]
    """When an orchestrator last looked after the run, on the database's clock."""

    @property
    def release(self) -> str:
        """The version of Foveal whose workers may take its work."""
        return self.versions["foveal"]


class RunScan(Base):
    """A scan's outcome in a run: pending until its picture has been used, then done or failed."""

    __tablename__ = "run_scans"
    __table_args__ = (
        UniqueConstraint("scan_id", "run_id"),
        _partial_index("ix_run_scans_failed", "state = 'failed'", "run_id"),
    )

    run_id: Mapped[int] = mapped_column(ForeignKey("runs.id"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    scan_id: Mapped[int] = mapped_column(ForeignKey("scans.id"))
    state: Mapped[str]
    error: Mapped[str | None]
    artifact: Mapped[str | None]
    """The key of its cached description or result."""


class StoredModel(Base):
    __tablename__ = "models"
    __table_args__ = _IDS_NEVER_RETURN

    id: Mapped[Id]
    name: Mapped[str | None] = mapped_column(unique=True)
    run_id: Mapped[int | None] = mapped_column(ForeignKey("runs.id"), index=True)
    recipe: Mapped[dict[str, object]] = mapped_column(_JSON)
    classes: Mapped[list[str]] = mapped_column(_JSON)
    artifact: Mapped[str]
    details: Mapped[dict[str, list[str]] | None] = mapped_column(_JSON)
    """What fitting chose, such as features."""
    created_at: Mapped[Created]


class Fold(Base):
    """One split of a run's scans. A run that trains or predicts has a single one."""

    __tablename__ = "folds"
    __table_args__ = (UniqueConstraint("run_id", "number"), _IDS_NEVER_RETURN)

    id: Mapped[Id]
    run_id: Mapped[int] = mapped_column(ForeignKey("runs.id"))
    number: Mapped[int]
    repeat: Mapped[int] = mapped_column(server_default="1")
    """Within one repeat, no scan is tested twice."""
    model_id: Mapped[int | None] = mapped_column(ForeignKey("models.id"), index=True)


class FoldScan(Base):
    """A fold's scans: training ones first, each volume's together."""

    __tablename__ = "fold_scans"

    fold_id: Mapped[int] = mapped_column(ForeignKey("folds.id"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    scan_id: Mapped[int] = mapped_column(ForeignKey("scans.id"), index=True)
    role: Mapped[str]


class WorkItem(Base):
    """One task's worth of work: the positions start..stop of a fold's scans, or of its run's."""

    __tablename__ = "work_items"
    __table_args__ = (
        Index(None, "run_id", "state", "stage", "fold_id"),
        Index(None, "fold_id", "stage", "start"),
        _IDS_NEVER_RETURN,
    )

    id: Mapped[Id]
    run_id: Mapped[int] = mapped_column(ForeignKey("runs.id"))
    stage: Mapped[str]
    state: Mapped[str]
    fold_id: Mapped[int | None] = mapped_column(ForeignKey("folds.id"))
    start: Mapped[int]
    stop: Mapped[int]
    sent_at: Mapped[float | None]
    lease_until: Mapped[float | None]
    lost_leases: Mapped[int] = mapped_column(default=0)
    artifact: Mapped[str | None]
    error: Mapped[str | None]
    cpu_seconds: Mapped[float | None]
    peak_bytes: Mapped[int | None] = mapped_column(BigInteger)
    """The most memory that the worker process held during this item."""


class Prediction(Base):
    __tablename__ = "predictions"
    __table_args__ = (
        UniqueConstraint("fold_id", "scan_id"),
        _partial_index(
            "uq_predictions_voted", "scan_id IS NULL", "fold_id", "volume_id", unique=True
        ),
        _partial_index("ix_predictions_marked", "review IS NOT NULL", "run_id", "level"),
        _partial_index(
            "ix_predictions_urgent", "scan_id IS NULL", "run_id", "urgency", "volume_id"
        ),
        _partial_index("ix_predictions_of_volume", "scan_id IS NULL", "volume_id", "id"),
        Index(None, "run_id", "level", "volume_id"),
        Index(None, "run_id", "level", "truth", "predicted"),
    )

    id: Mapped[Id]
    run_id: Mapped[int] = mapped_column(ForeignKey("runs.id"))
    fold_id: Mapped[int] = mapped_column(ForeignKey("folds.id"))
    level: Mapped[str]
    volume_id: Mapped[int] = mapped_column(ForeignKey("volumes.id"), index=True)
    scan_id: Mapped[int | None] = mapped_column(ForeignKey("scans.id"), index=True)
    truth: Mapped[str | None]
    predicted: Mapped[str]
    review: Mapped[str | None]
    scores: Mapped[dict[str, float]] = mapped_column(_JSON)
    probabilities: Mapped[dict[str, float] | None] = mapped_column(_JSON)
    confidence: Mapped[float | None]
    """The probability of the predicted class."""
    quality: Mapped[float | None]
    unfamiliarity: Mapped[float | None]
    majority: Mapped[str | None]
    """For a volume, the class of most of its scans, whatever rule gave `predicted`."""
    urgency: Mapped[float | None]
    """For a volume: the worklist begins with the highest."""


class Measurement(Base):
    """A scan's measurements, or with no scan its volume's."""

    __tablename__ = "measurements"
    __table_args__ = (
        *(
            Column(name.lower(), Double)
            for name in dict.fromkeys(quantities.OF_VOLUME + quantities.OF_SCAN)
        ),
        Index(None, "volume_id", "run_id", "scan_id"),
    )

    id: Mapped[Id]
    run_id: Mapped[int] = mapped_column(ForeignKey("runs.id"), index=True)
    volume_id: Mapped[int] = mapped_column(ForeignKey("volumes.id"))
    scan_id: Mapped[int | None] = mapped_column(ForeignKey("scans.id"), index=True)
    side: Mapped[str | None]
    """OD or OS, however the volume's eye is spelled."""
    pattern: Mapped[str | None]
    review: Mapped[str | None]
    arrays: Mapped[bytes | None]
    """A scan's lines and lesions, or a volume's thickness map."""


class Metric(Base):
    __tablename__ = "metrics"

    run_id: Mapped[int] = mapped_column(ForeignKey("runs.id"), primary_key=True)
    level: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[float]
    low: Mapped[float | None]
    high: Mapped[float | None]


class Service(Base):
    """A process that has lately said that it is alive."""

    __tablename__ = "services"

    host: Mapped[str] = mapped_column(primary_key=True)
    pid: Mapped[int] = mapped_column(primary_key=True)
    part: Mapped[str] = mapped_column(primary_key=True)
    release: Mapped[str]
    alive_until: Mapped[float]


class Site(Base):
    """One row, whose id tells this database's store from another's."""

    __tablename__ = "site"

    id: Mapped[str] = mapped_column(primary_key=True)


class Stamp(Base):
    """A value that this database has given to its mark in the store."""

    __tablename__ = "stamps"

    token: Mapped[str] = mapped_column(primary_key=True)


class Reading(Base):
    """Files that a submitter wants a worker to read. The row goes once it has the result."""

    __tablename__ = "readings"
    __table_args__ = _IDS_NEVER_RETURN

    id: Mapped[Id]
    request: Mapped[str]
    lease_until: Mapped[float | None]
    result: Mapped[str | None]


class Verdict(Base):
    """A person's label for a picture or a volume, in whichever dataset. None is ever changed."""

    __tablename__ = "verdicts"
    __table_args__ = (
        UniqueConstraint("grader", "request"),
        Index(None, "content", "grader"),
        _IDS_NEVER_RETURN,
    )

    id: Mapped[Id]
    level: Mapped[str]
    content: Mapped[str]
    """A scan's `digest`, or a volume's `content`."""
    grader: Mapped[str]
    label: Mapped[str]
    request: Mapped[str]
    """Chosen by the sender, so that a verdict that is sent again is stored once."""
    comment: Mapped[str | None]
    masked: Mapped[bool]
    given_at: Mapped[Created]


class Arrival(Base):
    """A file in a watched folder that has been dealt with."""

    __tablename__ = "arrivals"

    dataset_id: Mapped[int] = mapped_column(ForeignKey("datasets.id"), primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    version: Mapped[str]
    is_whole: Mapped[bool]
    """Whether no file that comes later can belong to its volumes."""


class User(Base):
    __tablename__ = "users"

    name: Mapped[str] = mapped_column(primary_key=True)
    role: Mapped[str]
    password_hash: Mapped[str | None]
    """Null until they have followed their invitation."""
    masked: Mapped[bool]
    created_at: Mapped[Created]


class Credential(Base):
    """The hash of a session's, a script's or an invitation's secret."""

    __tablename__ = "credentials"

    digest: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[str]
    user_name: Mapped[str | None] = mapped_column(ForeignKey("users.name"))
    """Null for the invitation of the first user."""
    expires_at: Mapped[float]


class LoginTry(Base):
    """Counts the tries since the last good one. A name is hashed: it may be a mistyped password."""

    __tablename__ = "login_tries"

    digest: Mapped[str] = mapped_column(primary_key=True)
    count: Mapped[int]
    last_at: Mapped[float]
