"""Which Foveal this is, so that no run mixes the results of two."""

import platform
from functools import cache
from importlib.metadata import version

_PACKAGES = (
    "foveal",
    "numpy",
    "numba",
    "scipy",
    "opencv-python-headless",
    "pillow",
    "scikit-image",
    "scikit-learn",
    "pywavelets",
)


def versions() -> dict[str, str]:
    """Return the versions that a run records."""
    return {"python": platform.python_version()} | {name: version(name) for name in _PACKAGES}


@cache
def this_release() -> str:
    """Return the version that all workers of a run must share."""
    return version("foveal")
