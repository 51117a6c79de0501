"""What a manifest, a folder or a file's name says about a file."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from foveal.datasets.statements import Dimensions

# Kermany's CNV-103044-1.jpeg and OCTDL's amd_1084498_1.jpg. The class names are spelled out
# because in a name such as scan_001_2.png the first number need not be a patient.
_PUBLIC_SET_NAME = re.compile(
    r"(?:CNV|DME|DRUSEN|NORMAL)-(\d+)-\d+|(?:amd|dme|erm|no|rao|rvo|vid)_(\d+)_\d+"
)
SPLITS = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("val", "valid", "validation"), "val"),
    **dict.fromkeys(("test", "testing"), "test"),
}


@dataclass(frozen=True, slots=True)
class Entry:
    """The place of some scans in a dataset. An empty string stands for what is not known."""

    label: str = ""
    patient: str = ""
    volume: str = ""
    eye: str = ""
    visit: str = ""
    split: str = ""
    stand_in: str = ""
    """What takes the patient's place if none is known; by default, the volume."""
    numbered_in: str = ""
    """The class whose folder holds the patient's, as numbers may start anew in each."""
    slice_label: str = ""
    """What the file's name says, if its volume's other slices may differ."""
    attributes: Mapping[str, str] | None = None
    date: str = ""
    """The exam's day; once a manifest has been read, in ISO 8601."""
    dimensions: Dimensions | None = None


def patient_in_name(path: Path) -> str:
    """Return the patient id in a file name of the Kermany or OCTDL sets, or an empty string.

    >>> patient_in_name(Path("CNV-103044-12.jpeg")), patient_in_name(Path("scan_001_2.png"))
    ('103044', '')
    """
    match = _PUBLIC_SET_NAME.fullmatch(path.stem)
    return (match[1] or match[2]) if match else ""
