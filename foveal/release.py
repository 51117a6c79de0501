"""Which Foveal this is, so that no run mixes the results of two."""

import platform
from collections.abc import Mapping
from functools import cache
from importlib.metadata import version
from typing import Any

from foveal.digest import digest_values

# Raise a step's number when its output changes, so that its cached artifacts are not used again.
STEP_VERSIONS = {"describe": 2, "dictionary": 2, "encode": 2}
_PACKAGES = (
    "foveal",
    "numpy",
    "numba",
    "scipy",
    "opencv-python-headless",
    "pillow",
    "scikit-learn",
    "pywavelets",
)


def versions() -> dict[str, Any]:
    """Return the versions that a run records."""
    packages = {name: version(name) for name in _PACKAGES}
    return {"python": platform.python_version(), **packages, "steps": STEP_VERSIONS}


def release_of(recorded: Mapping[str, Any]) -> str:
    """Name what all workers of a run must share: Foveal's version and those of its steps."""
    return f"{recorded['foveal']}-{digest_values(recorded['steps'])[:6]}"


@cache
def this_release() -> str:
    return release_of({"foveal": version("foveal"), "steps": STEP_VERSIONS})
