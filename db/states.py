"""The words that the tables use for stages, kinds of run, states, roles and levels."""

from enum import StrEnum


class Stage(StrEnum):
    """In the order in which they run."""

    DESCRIBE = "describe"
    PREDICT = "predict"
    DICTIONARY = "dictionary"
    ENCODE = "encode"
    TRAIN = "train"
    VOTE = "vote"
    METRICS = "metrics"

    @property
    def reads_pictures(self) -> bool:
        """Whether it is a run's first, in which each scan succeeds or fails on its own."""
        return self in (Stage.DESCRIBE, Stage.PREDICT)

    @property
    def is_cached(self) -> bool:
        """Whether what it makes is kept in the cache, for other runs to use."""
        return self.reads_pictures or self in (Stage.DICTIONARY, Stage.ENCODE)


class RunKind(StrEnum):
    EVALUATE = "evaluate"
    TRAIN = "train"
    PREDICT = "predict"


class RunState(StrEnum):
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"
    INTERRUPTED = "interrupted"


class WorkState(StrEnum):
    PENDING = "pending"
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


class Role(StrEnum):
    TRAIN = "train"
    TEST = "test"


class Level(StrEnum):
    SCAN = "scan"
    VOLUME = "volume"


class Origin(StrEnum):
    """Of a dataset that is no ordinary submission."""

    INBOX = "inbox"
    VERDICTS = "verdicts"


class UserRole(StrEnum):
    MANAGER = "manager"
    """May also submit, stop and train, see names, and invite."""
    GRADER = "grader"
    MASKED = "masked"
    """A grader who cannot leave the masked mode."""
