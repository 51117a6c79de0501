"""S3: naming and reaching objects, and telling an outage from a lasting error."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from foveal.errors import FovealError, InputError, Unreachable

SCHEME = "s3://"
_OPTIONS = {
    "use_listings_cache": False,
    "max_concurrency": 1,  # or each read is preceded by a request for the size
    "config_kwargs": {"connect_timeout": 5, "read_timeout": 15, "retries": {"max_attempts": 1}},
}
_PASSING = ("RequestTimeout", "SlowDown", "Throttling", "OperationAborted", "IncompleteBody")
_BUSY, _LASTING = (408, 429), (501, 507)  # HTTP statuses, beside all others of the 400s


def connect() -> Any:
    """Return the file system that the usual AWS_ variables describe. Each process has one."""
    import fsspec

    try:
        return fsspec.filesystem("s3", **_OPTIONS)
    except ImportError:
        raise InputError("S3 needs a package: install Foveal with its s3 extra") from None


def will_last(error: BaseException) -> bool:
    """Say whether the server has refused for good, or the request could not even be made."""
    from botocore import exceptions

    cause: BaseException | None = error
    while cause and not isinstance(cause, exceptions.ClientError):
        cause = cause.__cause__ or cause.__context__
    if not isinstance(cause, exceptions.ClientError):
        of_setup = (exceptions.NoCredentialsError, exceptions.PartialCredentialsError)
        return isinstance(
            error,
            (
                *of_setup,
                PermissionError,
                FileNotFoundError,
                ValueError,
                exceptions.ParamValidationError,
            ),
        )
    code = str(cause.response.get("Error", {}).get("Code"))
    status = cause.response.get("ResponseMetadata", {}).get("HTTPStatusCode", 0)
    if code.startswith(_PASSING) or status in _BUSY:
        return False
    return status in range(300, 500) or status in _LASTING or "Quota" in code or "Full" in code


def located(name: str | Path, folder: Path | None = None) -> Path:
    """Return a whole path. That of an object has lost a slash, as in `s3:/bucket/key`."""
    if key_of(Path(name)):
        return Path(name)
    return Path(os.path.normpath(folder / name if folder else Path(name).absolute()))


def key_of(path: Path) -> str | None:
    """Return `bucket/key` if the path is of an object."""
    return text[4:] if (text := str(path)).startswith("s3:/") else None


def shown(path: Path) -> str:
    return SCHEME + key if (key := key_of(path)) else str(path)


@contextmanager
def reaching(key: str) -> Iterator[Any]:
    """Lend the file system, for users' data."""
    files = connect()
    try:
        yield files
    except (MemoryError, FileNotFoundError, FovealError):
        raise
    except Exception as error:
        kind = InputError if will_last(error) else Unreachable
        raise kind(f"{SCHEME}{key} cannot be read: {error}") from None
