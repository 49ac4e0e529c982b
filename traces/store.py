"""A folder, a zip or a tar as one read-only tree of files.

No member of an archive is ever written under its own name, so none can land outside a folder.
"""

from __future__ import annotations

import lzma
import os
import re
import shutil
import stat
import tarfile
import tempfile
import weakref
import zipfile
import zlib
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from textwrap import shorten
from typing import Any

from waitsim.base import limits
from waitsim.base.errors import WaitsimError

StorePath = PurePosixPath  # relative to the store's root
ROOT = StorePath()
_MB = 2**20
_ZIP_MAGIC = (b"PK\x03\x04", b"PK\x05\x06")
_COMPRESSED_MAGIC = (b"\x1f\x8b", b"BZh", b"\xfd7zXZ")
_UNREADABLE_MAGIC = {b"\x28\xb5\x2f\xfd": "zstd", b"7z\xbc\xaf": "7z", b"Rar!": "RAR"}
_DAMAGE = (
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    ValueError,
    OverflowError,
    RuntimeError,  # zipfile's word for a password or an unknown compression method
)


class Store(ABC):
    def __init__(self, root: Path) -> None:
        self.root = root

    @abstractmethod
    def entries(self, folder: StorePath) -> tuple[list[str], list[str]]:
        """The sorted names of a folder's subfolders, and of its files."""

    @abstractmethod
    def read(self, file: StorePath) -> bytes: ...

    def files(self, folder: StorePath) -> list[str]:
        return self.entries(folder)[1]

    def shown(self, place: StorePath) -> str:
        """The path that messages give."""
        return str(self.root / place)


class Folder(Store):
    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self._entries: dict[StorePath, tuple[list[str], list[str]]] = {}
        self._followed: set[Path] = set()

    def entries(self, folder: StorePath) -> tuple[list[str], list[str]]:
        if folder not in self._entries:
            try:
                with os.scandir(self.root / folder) as scan:
                    found = sorted(scan, key=lambda entry: natural_order(entry.name))
            except OSError:
                found = []
            found = [entry for entry in found if not _is_litter(entry.name)]
            folders = [entry.name for entry in found if self._enters(entry)]
            self._entries[folder] = folders, [entry.name for entry in found if os.path.isfile(entry)]
        return self._entries[folder]

    def _enters(self, entry: os.DirEntry[str]) -> bool:
        """Whether it is a folder that is reached in no other way, so that links neither loop nor double."""
        if not os.path.isdir(entry):
            return False
        if not entry.is_symlink():
            return True
        target, root = Path(entry).resolve(), self.root.resolve()
        if target in self._followed or target.is_relative_to(root) or root.is_relative_to(target):
            return False
        self._followed.add(target)
        return True

    def read(self, file: StorePath) -> bytes:
        path = self.root / file
        try:
            limits.enforce("max_file_mb", path.stat().st_size / _MB, path)
            return path.read_bytes()
        except OSError as error:
            raise WaitsimError(f"cannot read it: {error.strerror}", path) from None


class _Archive(Store):
    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self._folders: dict[StorePath, set[str]] = defaultdict(set)
        self._files: dict[StorePath, set[str]] = defaultdict(set)
        self._members = self._bytes = 0

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.root,)  # another process opens the archive for itself

    def entries(self, folder: StorePath) -> tuple[list[str], list[str]]:
        return sorted(self._folders[folder], key=natural_order), sorted(
            self._files[folder], key=natural_order
        )

    def _admit(self, name: str, size: int, is_file: bool) -> StorePath | None:
        """Count a member against the limits, and enter it in the tree unless it is of no use."""
        self._members += 1
        self._bytes += size
        limits.enforce("max_archive_files", self._members, self.root)
        limits.enforce("max_archive_mb", self._bytes / _MB, self.root)
        place = _member_place(name)
        if not is_file or place == ROOT or any(map(_is_litter, place.parts)):
            return None
        self._files[place.parent].add(place.name)
        for folder in place.parents[:-1]:
            self._folders[folder.parent].add(folder.name)
        return place

    @contextmanager
    def _reporting_damage(self) -> Iterator[None]:
        try:
            yield
        except _DAMAGE as error:
            if "password" in str(error):
                raise WaitsimError("the archive needs a password; unpack it first", self.root) from None
            cause = f"cannot read the archive, which may be cut off or damaged ({shorten(str(error), 80)})"
            raise WaitsimError(
                f"{cause}; copy it again, or unpack it and name the folder", self.root
            ) from None


class Zip(_Archive):
    def __init__(self, root: Path) -> None:
        super().__init__(root)
        with self._reporting_damage():
            self._zip = zipfile.ZipFile(root)
        weakref.finalize(self, self._zip.close)
        self._infos: dict[StorePath, zipfile.ZipInfo] = {}
        for info in self._zip.infolist():
            is_file = not info.filename.endswith(("/", "\\")) and not stat.S_ISLNK(info.external_attr >> 16)
            if place := self._admit(info.filename, info.file_size, is_file):
                self._infos[place] = info

    def read(self, file: StorePath) -> bytes:
        info = self._infos[file]
        limits.enforce("max_file_mb", info.file_size / _MB, self.shown(file))
        with self._reporting_damage(), self._zip.open(info) as member:
            return member.read(info.file_size + 1)  # bounded, even if the header understates the size


class Tar(_Archive):
    """A compressed tar cannot seek, so one pass copies its JSON and CSV into a nameless temporary file."""

    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self._spool = tempfile.TemporaryFile()  # noqa: SIM115 (lives as long as the store)
        weakref.finalize(self, self._spool.close)
        self._spans: dict[StorePath, tuple[int, int]] = {}
        with self._reporting_damage(), tarfile.open(root) as tar:
            for member in tar:
                self._copy(tar, member)
            # A compressed stream's checksum comes last, and tarfile stops short of it.
            while tar.fileobj is not None and (tail := tar.fileobj.read(_MB)):
                self._bytes += len(tail)
                limits.enforce("max_archive_mb", self._bytes / _MB, root)

    def _copy(self, tar: tarfile.TarFile, member: tarfile.TarInfo) -> None:
        twin = self._spans.get(_member_place(member.linkname)) if member.islnk() else None
        place = self._admit(member.name, max(member.size, 0), member.isfile() or twin is not None)
        if place is None:
            return
        start = self._spool.tell()
        if twin is None and place.suffix.lower() in (".json", ".csv") and (data := tar.extractfile(member)):
            shutil.copyfileobj(data, self._spool, _MB)
        self._spans[place] = twin or (start, self._spool.tell() - start)

    def read(self, file: StorePath) -> bytes:
        start, size = self._spans[file]
        limits.enforce("max_file_mb", size / _MB, self.shown(file))
        self._spool.seek(start)
        return self._spool.read(size)


def is_archive(head: bytes) -> bool:
    """Whether a file that starts with these 512 bytes is an archive."""
    return head.startswith((*_ZIP_MAGIC, *_COMPRESSED_MAGIC, *_UNREADABLE_MAGIC)) or head[257:262] == b"ustar"


def open_archive(path: Path, head: bytes) -> Store:
    if kind := _UNREADABLE_MAGIC.get(head[:4]):
        raise WaitsimError(f"{kind} archives are not read; unpack it and name the folder", path)
    return Zip(path) if head.startswith(_ZIP_MAGIC) else Tar(path)


def natural_order(name: str) -> list[str]:
    """A sort key that puts dispatch_2 before dispatch_10."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", name)]


def _member_place(name: str) -> StorePath:
    return StorePath(*(part for part in re.split(r"[/\\]", name) if part not in ("", ".", "..")))


def _is_litter(name: str) -> bool:
    return name in ("__MACOSX", ".git", ".ipynb_checkpoints") or name.startswith("._")
