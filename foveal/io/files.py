"""A file to read, on disk or in a zip archive. An archive is never unpacked to disk."""

import io
import stat
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from foveal.errors import InputError, ScanError
from foveal.io.limits import MAX_FILE_BYTES, MAX_UNPACKED_BYTES, check_bytes


@dataclass(frozen=True, slots=True)
class File:
    path: Path
    """For a member of an archive, as if the archive were a folder."""
    name: str
    """The path as the user knows it: relative to the dataset, or as the manifest has it."""
    member: tuple[zipfile.ZipFile, zipfile.ZipInfo] | None = field(default=None, compare=False)

    def open(self) -> BinaryIO:
        """Raises `ScanError` if it cannot."""
        if self.member:
            check_bytes(self.member[1].file_size, MAX_UNPACKED_BYTES)
            return io.BytesIO(self.head(self.member[1].file_size))
        try:
            details = self.path.stat()
            if not stat.S_ISREG(details.st_mode):
                raise ScanError("not a file")
            check_bytes(details.st_size, MAX_FILE_BYTES)
            return self.path.open("rb")
        except OSError as error:
            raise ScanError(error.strerror) from None

    def head(self, size: int) -> bytes:
        """Return the first bytes. Raises `ScanError` if it cannot."""
        if not self.member:
            with self.open() as file:
                return file.read(size)
        archive, member = self.member
        try:
            with archive.open(member) as packed:
                return packed.read(size)
        except Exception:  # each method of compression has errors of its own
            raise InputError(
                f"{archive.filename} is damaged, encrypted or packed by a rare method: "
                f"{self.name} cannot be unpacked"
            ) from None
