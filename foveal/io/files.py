"""A file to read, on disk, on S3 or in a zip archive. An archive is never unpacked to disk."""

import io
import os
import re
import stat
import zipfile
import zlib
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from posixpath import dirname, join
from typing import Any, BinaryIO, NamedTuple, Self

from foveal.errors import InputError, ScanError
from foveal.io import remote
from foveal.io.limits import MAX_FILE_BYTES, MAX_UNPACKED_BYTES, check_bytes

_VOXEL_FILE = re.compile(rb"^ElementDataFile *= *+(?!LOCAL\b)(?:.*[/\\])?([^\0\n]+)", re.M | re.I)
_MAX_HEADER_BYTES, _SAMPLE_BYTES = 2**16, 2**10
_ENCRYPTED, _DEFLATE64 = 1, 9
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)


class Version(NamedTuple):
    size: int
    mark: str

    @classmethod
    def of_object(cls, details: dict[str, Any]) -> Self:
        return cls(details["size"], str(details.get("ETag")))


@dataclass(frozen=True, slots=True)
class File:
    path: Path
    """For a member of an archive, as if the archive were a folder."""
    name: str
    """The path as the user knows it: relative to the dataset, or as the manifest has it."""
    member: tuple[zipfile.ZipFile, zipfile.ZipInfo] | None = field(default=None, compare=False)
    listed: Version | None = field(default=None, compare=False)
    """Of an object on S3, as its listing gave it."""

    def version(self) -> Version | None:
        """Return what tells this file from another of its name. None if it cannot be read."""
        with suppress(OSError, ScanError):
            own = self._own_version()
            other = voxels._own_version() if (voxels := self.voxel_file()) else None
            return Version(own.size + other.size, own.mark + other.mark) if other else own
        return None

    def _own_version(self) -> Version:
        if self.member:
            return Version(self.member[1].file_size, str(self.member[1].CRC))
        if key := remote.key_of(self.path):
            with remote.reaching(key) as files:
                return self.listed or Version.of_object(files.info(key))
        with self._open() as file:
            details, samples = os.fstat(file.fileno()), 0
            for start in (0, details.st_size // 2):
                samples = zlib.crc32(os.pread(file.fileno(), _SAMPLE_BYTES, start), samples)
        return Version(details.st_size, f"{details.st_mtime_ns} {samples}")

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

    def _head_of_object(self, key: str, size: int) -> bytes:
        try:
            whole = self._own_version().size
            check_bytes(min(size, whole), MAX_UNPACKED_BYTES)
            with remote.reaching(key) as files:
                return bytes(files.cat_file(key, *((0, size) if size < whole else ())))
        except FileNotFoundError:
            raise ScanError("there is no such object") from None

    def _open(self) -> BinaryIO:
        if self.member:
            check_bytes(self.member[1].file_size, MAX_UNPACKED_BYTES)
            return io.BytesIO(self.head(self.member[1].file_size))
        if remote.key_of(self.path):
            return io.BytesIO(self.head(MAX_UNPACKED_BYTES + 1))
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
        if key := remote.key_of(self.path):
            return self._head_of_object(key, size)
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
