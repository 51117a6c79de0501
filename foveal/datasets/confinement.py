"""Keeping a submission within the folders that it may read."""

from collections.abc import Sequence
from pathlib import Path

from foveal.errors import Forbidden
from foveal.io import remote


class Confinement:
    """With None for `folders`, everything is allowed."""

    def __init__(self, folders: Sequence[Path] | None = None) -> None:
        self._folders = None if folders is None else [folder.resolve() for folder in folders]

    def allows(self, path: Path) -> bool:
        """Links and `..` are followed first."""
        if self._folders is None:
            return True
        try:
            return not remote.key_of(path) and any(
                map(path.resolve().is_relative_to, self._folders)
            )
        except (OSError, RuntimeError, ValueError):  # a circle of links, or no name for a file
            return False

    def require(self, path: Path) -> None:
        """The error names the link that leads out, and nothing that lies behind it."""
        if not self.allows(path):
            inside = [at for at, parent in enumerate(path.parents) if self.allows(parent)]
            link = (path, *path.parents)[inside[0]] if inside else path
            raise Forbidden(f"{link} is, or leads, outside the folders that may be read")
