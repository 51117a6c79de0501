"""The model that comes with Foveal. Its card is docs/macula.md."""

from importlib.resources import files
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from foveal.model import Model

NAME = "macula"
FILE = files(__name__) / f"{NAME}.npz"


def bundled_model() -> "Model":
    """Return `macula`, which classifies macular B-scans.

    >>> bundled_model().classes
    ('AMD', 'DME', 'NORMAL')
    """
    from foveal.model import Model

    return Model.from_bytes(FILE.read_bytes())
