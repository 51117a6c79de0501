"""The names of what is measured. Each ends in its unit."""

from collections.abc import Sequence

ZONES = "C0", "S1", "N1", "I1", "T1", "S2", "N2", "I2", "T2"
"""The ETDRS zones: the centre, then superior, nasal, inferior and temporal in two rings."""
LESION_NAMES = "irf", "srf", "drusen"

_OF_BOTH = (
    "thickness_mean_um",
    "thickness_centre_um",
    "thickness_mean_px",
    "thickness_centre_px",
    *(f"{lesion}_px" for lesion in LESION_NAMES),
    "traced",
)
OF_SCAN = (*_OF_BOTH, *(f"{lesion}_mm2" for lesion in LESION_NAMES))
OF_VOLUME = (
    *(f"thickness_{zone}_um" for zone in ZONES),
    "volume_mm3",
    *(f"{lesion}_nl" for lesion in LESION_NAMES),
    "scanned_volume_mm3",
    "fovea_offset_um",
    *_OF_BOTH,
    *(f"covered_{zone}" for zone in ZONES),
)
FOLLOWED = "thickness_C0_um", "volume_mm3", *(f"{lesion}_nl" for lesion in LESION_NAMES)
"""Those that are compared with an eye's last and first visit."""

Values = dict[str, float]
"""By name. What cannot be measured is absent."""


def known(names: Sequence[str], values: Sequence[float | None]) -> Values:
    return {name: value for name, value in zip(names, values, strict=True) if value is not None}
