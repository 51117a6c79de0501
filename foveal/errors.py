"""The errors that Foveal raises on purpose. Their messages are written for users."""


class FovealError(Exception):
    """Something went wrong that the message explains in full."""


class InputError(FovealError, ValueError):
    """A dataset, parameter or setting is wrong."""


class NotFound(InputError):
    """What was asked for by its number or name is not there."""


class Forbidden(InputError):
    """This person may not do that."""


class ScanError(FovealError, ValueError):
    """One image cannot be used. A run goes on without it."""


class Unreachable(FovealError):
    """The database, the store or the broker does not answer. Trying again later may succeed."""


class DatabaseFull(FovealError):
    """Not even the failure can be recorded, so lasting processes wait for room."""
