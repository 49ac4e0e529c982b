"""Finds the captures under a path, and the files that rocprofv3 left around each."""

from __future__ import annotations

import dataclasses
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from waitsim.base.errors import WaitsimError
from waitsim.base.files import encoding_of
from waitsim.traces.documents import find_header
from waitsim.traces.listing import PC_SAMPLING
from waitsim.traces.store import ROOT, Folder, Store, StorePath, is_archive, open_archive
from waitsim.traces.waves import WAVE_NAME

CODE, FILENAMES = "code.json", "filenames.json"
_LAUNCH = re.compile(r"ui_output_agent_(\d{1,18})_dispatch_(\d{1,18})")
_STATS_NAME = re.compile(r"stats(_ui_output.*)?\.csv")
_DEEPEST = 32
_COMPANION_DEPTH = 2  # as in pass_1/<host>/<pid>_counter_collection.csv


@dataclass(frozen=True)
class CaptureLocation:
    """Where one capture lies: a folder, or a stats CSV that has none."""

    store: Store
    place: StorePath
    name: str
    is_folder: bool = True
    reach: int = 0  # how many of the folders above it hold no other run

    @property
    def path(self) -> str:
        return self.store.shown(self.place)

    @property
    def agent(self) -> int | None:
        found = _LAUNCH.search(self.place.name)
        return int(found.group(1)) if found else None

    @property
    def dispatch(self) -> int | None:
        found = _LAUNCH.search(self.place.name)
        return int(found.group(2)) if found else None

    def files(self) -> list[str]:
        return self.store.files(self.place) if self.is_folder else []

    def stats(self) -> StorePath | None:
        if not self.is_folder:
            return self.place
        choices = [self.place.parent / f"stats_{self.place.name}.csv"]
        choices += [self.place / name for name in self.files() if _STATS_NAME.fullmatch(name)]
        return next((file for file in choices if file.name in self.store.files(file.parent)), None)

    def nearest(self, name: str) -> StorePath | None:
        """The file of this name in the capture's folder or the closest one above, within the store."""
        folders = (self.place, *self.place.parents) if self.is_folder else self.place.parents
        return next((folder / name for folder in folders if name in self.store.files(folder)), None)

    def companions(self) -> list[StorePath]:
        """The files that can only be from this capture's run, or from another pass over the same program."""
        folders = [self.place] if self.is_folder else []
        for above in self.place.parents[: self.reach]:
            folders += self._without_runs(above, _COMPANION_DEPTH)
        return [folder / name for folder in dict.fromkeys(folders) for name in self.store.files(folder)]

    def _without_runs(self, folder: StorePath, depth: int) -> Iterator[StorePath]:
        yield folder
        for name in self.store.entries(folder)[0] if depth else ():
            folders, files = self.store.entries(folder / name)
            if not any(_is_member(entry) or _LAUNCH.search(entry) for entry in (name, *folders, *files)):
                yield from self._without_runs(folder / name, depth - 1)


def locate(path: Path) -> list[CaptureLocation]:
    """Every capture under `path`; at least one."""
    if not os.path.isdir(path):
        head = _head(path)
        if is_archive(head):
            return _search(open_archive(path, head), ROOT, path.name)
        if not _is_member(path.name):
            if not _is_stats(path.name, head):
                cause = (
                    "this is not a capture; name a ui_output_* folder, a zip or tar of one, or a stats CSV"
                )
                raise WaitsimError(cause, path)
            reach = 1 if _LAUNCH.search(path.name) else 0
            return [
                CaptureLocation(
                    Folder(path.parent), StorePath(path.name), path.name, is_folder=False, reach=reach
                )
            ]
        path = path.parent
    name = Path(os.path.abspath(path)).name
    if _LAUNCH.search(name):  # its parent is rocprofv3's output folder, which holds the CSVs
        parent = path.parent if path.name == name else Path(os.path.abspath(path)).parent
        return _search(Folder(parent), StorePath(name), name)
    return _search(Folder(path), ROOT, name)


def looks_like_capture(path: Path) -> bool:
    if os.path.isdir(path):
        return True
    try:
        head = _head(path)
    except WaitsimError:
        return False
    if head[30:39] == b"module.fb":  # IREE's module is a ZIP file too
        return False
    return is_archive(head) or _is_member(path.name) or _is_stats(path.name, head)


def _head(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():  # reading would use up a pipe that holds assembly
            raise WaitsimError("a capture cannot come from a pipe or device; save it first", path)
        with path.open("rb") as file:
            return file.read(4096)
    except (OSError, ValueError) as error:
        raise WaitsimError(f"cannot read it: {getattr(error, 'strerror', error)}", path) from None


def _is_member(name: str) -> bool:
    return name in (CODE, FILENAMES) or WAVE_NAME.fullmatch(name) is not None


def _is_stats(name: str, head: bytes) -> bool:
    text = head.decode(encoding_of(head), errors="replace").replace("\r", "\n")
    header = find_header(text, "Hitcount")
    return name.lower().endswith(".csv") or (header is not None and "vaddr" in header[2])


def _search(store: Store, top: StorePath, top_name: str) -> list[CaptureLocation]:
    found, names = [], set()
    for folder in _walk(store, top):
        files = store.files(folder)
        names.update(files)
        if any(map(_is_member, files)):
            found.append(
                CaptureLocation(store, folder, top_name if folder == top else str(folder.relative_to(top)))
            )
            continue
        for name in filter(_STATS_NAME.fullmatch, files):
            owner = name.removeprefix("stats_").removesuffix(".csv")
            if not any(map(_is_member, store.files(folder / owner))):
                file = folder / name
                found.append(CaptureLocation(store, file, str(file.relative_to(top)), is_folder=False))
    if not found:
        raise WaitsimError(_why_none(names), store.shown(top))
    return _with_reach(found)


def _with_reach(found: list[CaptureLocation]) -> list[CaptureLocation]:
    """The launches in one folder are one run. A capture that was renamed is a run of its own."""
    runs: dict[StorePath, set[StorePath]] = defaultdict(set)
    for location in found:
        for above in location.place.parents:
            runs[above].add(location.place if location.dispatch is None else location.place.parent)
    alone = (sum(len(runs[above]) == 1 for above in location.place.parents) for location in found)
    return [
        dataclasses.replace(location, reach=reach if location.dispatch is None else max(reach, 1))
        for location, reach in zip(found, alone, strict=True)
    ]


def _walk(store: Store, folder: StorePath) -> Iterator[StorePath]:
    yield folder
    if len(folder.parts) < _DEEPEST:
        for name in store.entries(folder)[0]:
            yield from _walk(store, folder / name)


def _why_none(names: set[str]) -> str:
    if any("pc_sampling" in name for name in names):
        return PC_SAMPLING
    if any(name.endswith(".att") for name in names):
        return (
            "the thread trace (*.att) was recorded but not decoded; install rocprof-trace-decoder, "
            "or name its folder with --att-library-path, and record again"
        )
    if any(name.endswith(("kernel_trace.csv", "counter_collection.csv", "_results.db")) for name in names):
        return "rocprofv3 recorded no thread trace here; add --att, and check --kernel-include-regex"
    if packed := sorted(
        name for name in names if name.endswith((".zip", ".tar", ".tgz", ".tar.gz", ".tar.xz"))
    ):
        return f"no capture here, and archives within are not opened; name one, such as {packed[0]}"
    return "no capture here (no code.json or stats_ui_output_*.csv at any depth); use `rocprofv3 --att`"
