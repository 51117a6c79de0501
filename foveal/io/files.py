"""A file to read, on disk or in a zip archive. An archive is never unpacked to disk."""

import io
import os
import re
import stat
import zipfile
from dataclasses import dataclass, field, replace
from pathlib import Path
from posixpath import dirname, join
from typing import BinaryIO

from foveal.errors import InputError, ScanError
from foveal.io.limits import MAX_FILE_BYTES, MAX_UNPACKED_BYTES, check_bytes

_VOXEL_FILE = re.compile(rb"^ElementDataFile *= *+(?!LOCAL\b)(?:.*[/\\])?([^\0\n]+)", re.M | re.I)
_MAX_HEADER_BYTES = 2**16
_ENCRYPTED, _DEFLATE64 = 1, 9
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)


@dataclass(frozen=True, slots=True)
class File:
    path: Path
    """For a member of an archive, as if the archive were a folder."""
    name: str
    """The path as the user knows it: relative to the dataset, or as the manifest has it."""
    member: tuple[zipfile.ZipFile, zipfile.ZipInfo] | None = field(default=None, compare=False)

    def open(self) -> BinaryIO:
        """Raises `ScanError` if it cannot. A MetaImage header is followed by its voxels."""
        if not (voxels := self.voxel_file()):
            return self._open()
        header = self.head(_MAX_HEADER_BYTES).rstrip()
        try:
            return io.BytesIO(header + b"\n" + voxels.head(MAX_UNPACKED_BYTES + 1))
        except ScanError as error:
            raise ScanError(f"its voxels' file {voxels.path.name}: {error}") from None

    def voxel_file(self) -> "File | None":
        """Return the file that a .mhd file names. Only its own folder is looked in."""
        is_header = self.path.suffix.lower() == ".mhd"
        if not (is_header and (found := _VOXEL_FILE.search(self.head(_MAX_HEADER_BYTES)))):
            return None
        name = os.fsdecode(found[1].strip())
        beside = File(self.path.parent / name, join(dirname(self.name), name))
        if not self.member:
            return beside
        archive, own = self.member
        member = archive.NameToInfo.get(own.filename.removesuffix(self.path.name) + name)
        return replace(beside, member=(archive, member)) if member else beside

    def _open(self) -> BinaryIO:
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
            with self._open() as file:
                return file.read(size)
        archive, member = self.member
        if member.flag_bits & _ENCRYPTED:
            raise InputError(f"{archive.filename} is encrypted: unpack it, and give the folder")
        if member.compress_type not in _METHODS:
            method = "Deflate64" if member.compress_type == _DEFLATE64 else "a rare method"
            raise InputError(
                f"{archive.filename} is packed by {method}, which is not read: "
                "unpack it, and give the folder"
            )
        try:
            with archive.open(member) as packed:
                return packed.read(size)
        except Exception:  # each method of compression has errors of its own
            raise InputError(
                f"{archive.filename} is damaged: {self.name} cannot be unpacked"
            ) from None
