"""Names for content."""

import hashlib
import json
from collections.abc import Iterable, Sequence


def digest_bytes(content: bytes) -> str:
    """Return the SHA-256 of `content`, in hexadecimal."""
    return hashlib.sha256(content).hexdigest()


def digest_values(*values: object) -> str:
    """Return the digest of values that JSON can hold."""
    return digest_bytes(json.dumps(values, sort_keys=True).encode())


def digest_of_list(first: Sequence[object], items: Iterable[object]) -> str:
    """Return `digest_values(*first, list(items))`, without holding all the items.

    >>> digest_of_list(["a"], iter([1, (2, 3)])) == digest_values("a", [1, (2, 3)])
    True
    """
    digest = hashlib.sha256(json.dumps([*first, []], sort_keys=True).removesuffix("]]").encode())
    for at, item in enumerate(items):
        digest.update(f"{', ' * bool(at)}{json.dumps(item, sort_keys=True)}".encode())
    digest.update(b"]]")
    return digest.hexdigest()
