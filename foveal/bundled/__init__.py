"""The model that comes with Foveal. Its card is docs/macula.md."""

from importlib.resources import files

from foveal.models.model import Model
from foveal.recipes import load_model

NAME = "macula"
FILE = files(__name__) / f"{NAME}.npz"


def bundled_model() -> Model:
    """Return `macula`, which classifies macular B-scans.

    >>> bundled_model().classes
    ('AMD', 'DME', 'NORMAL')
    """
    return load_model(FILE.read_bytes())
