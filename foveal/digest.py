"""Names for content."""

import hashlib
import json
from pathlib import Path


def digest_bytes(content: bytes) -> str:
    """Return the SHA-256 of `content`, in hexadecimal."""
    return hashlib.sha256(content).hexdigest()


def digest_file(path: Path) -> str:
    """Return what `digest_bytes` would for the file's content, without holding it in memory."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def digest_values(*values: object) -> str:
    """Return the digest of values that JSON can hold."""
    return digest_bytes(json.dumps(values, sort_keys=True).encode())
