"""The words that the tables use for stages and states."""

from enum import StrEnum


class Stage(StrEnum):
    """In the order in which they run."""

    DESCRIBE = "describe"
    DICTIONARY = "dictionary"
    ENCODE = "encode"
    TRAIN = "train"
    VOTE = "vote"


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
