"""The networks that come with Foveal. Their cards are docs/macula.md and docs/measuring.md."""

from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from foveal.digest import digest_bytes
from foveal.io.fingerprint import BITS
from foveal.models.model import Model
from foveal.recipes import load_model

if TYPE_CHECKING:
    from foveal.models.pipeline import FittedClassifier
    from foveal.oct.measuring.segmenter import Segmenter

NAME = "macula"
FILE = files(__name__) / f"{NAME}.npz"
SEGMENTER_FILE = files(__name__) / "segmenter.onnx"
FINGERPRINTS_FILE = files(__name__) / "fingerprints.bin"


def bundled_model() -> Model:
    """Return `macula`, which classifies macular B-scans.

    >>> bundled_model().classes
    ('AMD', 'DME', 'ERM', 'NORMAL', 'RVO', 'VID')
    """
    return load_model(FILE.read_bytes())


def bundled_classifier() -> "FittedClassifier":
    """Return `macula` as a scikit-learn classifier."""
    from foveal.models.pipeline import FittedClassifier

    return FittedClassifier(bundled_model())


def training_fingerprints() -> list[str]:
    """Return those of the scans that `macula` has learnt from, or was calibrated on."""
    return FINGERPRINTS_FILE.read_bytes().hex(" ", BITS // 8).split()


@cache
def bundled_segmenter() -> "Segmenter":
    """Return the network that finds a B-scan's lines and lesions."""
    from foveal.oct.measuring.segmenter import Segmenter

    return Segmenter(SEGMENTER_FILE.read_bytes())


def segmenter_digest() -> str:
    return digest_bytes(SEGMENTER_FILE.read_bytes())[:16]
