"""The group that a scan is in, by a manifest's column, its eye, its visit or its scanner."""

from collections.abc import Mapping, Sequence

_SCANNER_COLUMNS = "scanner", "device", "manufacturer"


def group_of(
    by: str,
    eye: str | None,
    visit: str | None,
    attributes: Mapping[str, str] | None,
    shape: Sequence[int] | None,
) -> str | None:
    """With no column for it, a scanner is known only by the size of its images.

    >>> group_of("Site", None, None, {"site": "north"}, None)
    'north'
    >>> group_of("scanner", None, None, None, (496, 512))
    '512 by 496 pixels'
    """
    # These load NumPy, and every command imports this module.
    from foveal.datasets.columns import column_key
    from foveal.io.frames import eye as side_of

    key, cells = column_key(by), {column_key(name): v for name, v in (attributes or {}).items()}
    if key == "scanner":
        named = next((cells[name] for name in _SCANNER_COLUMNS if name in cells), None)
        return named or (f"{shape[1]} by {shape[0]} pixels" if shape else None)
    return (cells | {"eye": side_of(eye or "") or eye, "visit": visit}).get(key)
