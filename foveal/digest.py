"""Names for content."""

import hashlib
import json


def digest_bytes(content: bytes) -> str:
    """Return the SHA-256 of `content`, in hexadecimal."""
    return hashlib.sha256(content).hexdigest()


def digest_values(*values: object) -> str:
    """Return the digest of values that JSON can hold."""
    return digest_bytes(json.dumps(values, sort_keys=True).encode())
