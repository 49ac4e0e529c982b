"""Reads rocprofv3's thread traces as they lie on disk."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath
from waitsim.traces.diagnosis import LEFT_EARLY
from waitsim.traces.dispatches import find_dispatch, same_kernel
from waitsim.traces.documents import AGAIN, parse_json
from waitsim.traces.gpus import find_gpu, stated_arch
from waitsim.traces.layout import CODE, FILENAMES, CaptureLocation, locate, looks_like_capture
from waitsim.traces.listing import NO_WAVE_RAN, EmptyListingError, TraceListing, parse_code, parse_stats
from waitsim.traces.manifest import MANIFEST_NAME, Manifest, parse_manifest
from waitsim.traces.occupancy import OCCUPANCY, WaveLog
from waitsim.traces.realtime import REALTIME, parse_clock_mhz
from waitsim.traces.records import Capture, TracedLaunch, Wave
from waitsim.traces.waves import WAVE_NAME, Anomaly, WaveFile, WaveReader, listed_waves, named_waves

_ROWS_ONLY = "so it can be compared only per instruction, not by wave"
_MOST_NAMED = 8
_Parsed = TypeVar("_Parsed")


@dataclass(frozen=True, repr=False)
class CaptureRef:
    """A capture that has been found but not read. It can be pickled."""

    location: CaptureLocation

    @property
    def name(self) -> str:
        """Its path within the tree that was searched."""
        return self.location.name

    @property
    def path(self) -> str:
        return self.location.path

    @property
    def dispatch(self) -> int | None:
        return self.location.dispatch

    def is_empty(self) -> bool:
        """Whether rocprofv3 traced this launch but saw no wave, as it does for a small helper kernel."""
        if any(map(WAVE_NAME.fullmatch, self.location.files())):
            return False
        try:
            return not any(row.hits for row in self._listing().rows)
        except WaitsimError as error:
            return isinstance(error, EmptyListingError)

    def engines(self) -> list[int]:
        """The shader engines that have wave files, without reading any."""
        present = set(self.location.files())
        return sorted({file.engine for file in self._wave_files(self._filenames()) if file.name in present})

    def read_listing(self) -> Capture:
        """Everything but the waves."""
        return self._capture(self._listing(), self._filenames(), {}, [])

    def launches(self) -> tuple[TracedLaunch, ...]:
        """What ran on the traced engines. An empty trace has this too."""
        occupancy = self._optional(OCCUPANCY, WaveLog, [])
        return occupancy.launches if occupancy else ()

    def read(self, engine: int | None = None) -> Capture:
        """The capture, with the waves of one shader engine or of all."""
        listing, filenames = self._listing(), self._filenames()
        waves, notes = self._waves(listing, filenames, engine) if CODE in self.location.files() else ({}, [])
        if not waves:
            notes.insert(0, self._why_no_waves(listing))
        capture = self._capture(listing, filenames, waves, notes)
        return _noted(capture, LEFT_EARLY) if capture.left_early() else capture

    def _listing(self) -> TraceListing:
        store, code = self.location.store, self.location.place / CODE
        if CODE in self.location.files():
            return parse_code(store.read(code), store.shown(code))
        if stats := self.location.stats():
            return parse_stats(store.read(stats), store.shown(stats))
        raise WaitsimError(f"the listing, {CODE}, is missing; {AGAIN}", self.path)

    def _filenames(self) -> dict[str, Any] | None:
        if FILENAMES not in self.location.files():
            return None
        store, file = self.location.store, self.location.place / FILENAMES
        document = parse_json(
            store.read(file), store.shown(file), f"{AGAIN}; or delete it to read every wave"
        )
        if not isinstance(document, dict) or "wave_filenames" not in document:
            raise WaitsimError(f'it has no "wave_filenames"; {AGAIN}', store.shown(file))
        return document

    def _wave_files(self, filenames: dict[str, Any] | None) -> list[WaveFile]:
        if filenames is None:
            return named_waves(self.location.files())
        return listed_waves(
            filenames["wave_filenames"], self.location.store.shown(self.location.place / FILENAMES)
        )

    def _waves(
        self, listing: TraceListing, filenames: dict[str, Any] | None, engine: int | None
    ) -> tuple[dict[WaveFile, Wave], list[str]]:
        store, folder = self.location.store, self.location.place
        files, present = self._wave_files(filenames), set(self.location.files())
        engines = sorted({file.engine for file in files})
        if engines and engine not in (None, *engines):
            choices = ", ".join(map(str, engines))
            raise WaitsimError(
                f"shader engine {engine} was not traced; pick --engine from {choices}", self.path
            )
        reader, waves = WaveReader(listing), {}
        stale = present - {file.name for file in files}
        reader.anomalies[Anomaly.STALE] = sorted(filter(WAVE_NAME.fullmatch, stale))
        for file in (file for file in files if engine in (None, file.engine)):
            if file.name not in present:
                reader.anomalies[Anomaly.MISSING].append(file.name)
            elif wave := reader.read(store.read(folder / file.name), file, store.shown(folder / file.name)):
                waves[file] = wave
        notes = reader.notes()
        if waves and filenames is None:
            notes.append(f"{FILENAMES} is missing, so every wave file was read, even one from an earlier run")
        return waves, notes

    def _why_no_waves(self, listing: TraceListing) -> str:
        if not any(row.hits for row in listing.rows):
            return f"no instruction was traced: {NO_WAVE_RAN}"
        if not self.location.is_folder:
            return f"a stats CSV has only sums, {_ROWS_ONLY}; for waves, name the ui_output folder"
        if CODE not in self.location.files():
            return f"{CODE} is missing and the stats CSV has only sums, {_ROWS_ONLY}; {AGAIN}"
        return (
            f"the capture has no waves, {_ROWS_ONLY}; copy the se*_wv*.json files with the ui_output folder"
        )

    def _manifest(self) -> Manifest | None:
        store, file = self.location.store, self.location.nearest(MANIFEST_NAME)
        return None if file is None else parse_manifest(store.read(file), store.shown(file))

    def _optional(
        self, name: str, parse: Callable[[bytes, str], _Parsed], notes: list[str]
    ) -> _Parsed | None:
        """A file that the capture can do without, so a bad one is a note and no error."""
        if name not in self.location.files():
            return None
        store, file = self.location.store, self.location.place / name
        try:
            return parse(store.read(file), store.shown(file))
        except WaitsimError as error:
            notes.append(f"{name} is not used: {error.cause}")
            return None

    def _capture(
        self,
        listing: TraceListing,
        filenames: dict[str, Any] | None,
        by_file: dict[WaveFile, Wave],
        notes: list[str],
    ) -> Capture:
        stated, manifest = stated_arch(filenames or {}, self.path), self._manifest()
        arch, gpu = find_gpu(self.location)
        if manifest is not None:
            arch, gpu = arch or manifest.arch, gpu or manifest.gpu
        waves, occupancy = list(by_file.values()), self._optional(OCCUPANCY, WaveLog, notes)
        if occupancy:
            waves = occupancy.ordered(waves, [file.number for file in by_file])
            if waves and not any(wave.order for wave in waves):
                notes.append(f"{OCCUPANCY} is not used: it has none of these waves; copy it from their run")
                occupancy = None
        waves.sort(key=lambda wave: (wave.engine, wave.begin, wave.simd, wave.slot))
        capture = Capture(
            self.path,
            self.name,
            stated or arch,
            listing.rows,
            tuple(waves),
            gpu=gpu,
            launches=occupancy.launches if occupancy else (),
            clock_mhz=self._optional(REALTIME, parse_clock_mhz, notes),
        )
        kernel = capture.kernel
        if manifest and manifest.kernel and kernel and not same_kernel(kernel, manifest.kernel):
            notes = [*notes, f"{MANIFEST_NAME} is not used: it is for another kernel, {manifest.kernel}"]
            manifest = None
        dispatch, more = find_dispatch(self.location, kernel)
        return dataclasses.replace(capture, dispatch=dispatch, manifest=manifest, notes=(*notes, *more))

    def __repr__(self) -> str:
        return f"<CaptureRef {self.name}>"


def is_capture(path: StrPath) -> bool:
    """Whether `path` is for this reader and not for assembly's: a folder, an archive or a trace's file."""
    return looks_like_capture(Path(path))


def find_captures(path: StrPath, dispatch: int | None = None) -> list[CaptureRef]:
    """The captures under `path`, or those of one dispatch. Finding none is an error."""
    found = [CaptureRef(location) for location in locate(Path(path))]
    chosen = [ref for ref in found if dispatch in (None, ref.dispatch)]
    if chosen:
        return chosen
    if numbers := sorted({ref.dispatch for ref in found if ref.dispatch is not None}):
        choices = _some([str(number) for number in numbers])
        raise WaitsimError(f"dispatch {dispatch} was not traced; pick --dispatch from {choices}", path)
    raise WaitsimError("no folder here is named ui_output_*_dispatch_N; leave out --dispatch", path)


def read_capture(path: StrPath, engine: int | None = None, dispatch: int | None = None) -> Capture:
    """Read one thread trace.

    `path` is a `ui_output_*` folder, a tree or archive that holds some, or a stats CSV. `engine` keeps the
    waves of one shader engine, and `dispatch` picks a launch among several. See `.notes` for what is missing.
    """
    ref, notes = _the_one(path, dispatch)
    return _noted(ref.read(engine), *notes)


def read_listing(path: StrPath, dispatch: int | None = None) -> Capture:
    """As `read_capture`, but no wave file is read."""
    ref, notes = _the_one(path, dispatch)
    return _noted(ref.read_listing(), *notes)


def _the_one(path: StrPath, dispatch: int | None) -> tuple[CaptureRef, list[str]]:
    found = find_captures(path, dispatch)
    if len(found) == 1:
        return found[0], []
    traced = [ref for ref in found if not ref.is_empty()]
    if not traced:
        raise WaitsimError(f"all {len(found)} captures here are empty: {NO_WAVE_RAN}", path)
    if len(traced) == 1:
        return traced[0], [f"of {len(found)} captures, only {traced[0].name} traced any instruction"]
    numbers = {ref.dispatch for ref in traced} - {None}
    how = (
        "pick one with --dispatch N, or name its folder"
        if len(numbers) == len(traced)
        else "name one's folder"
    )
    raise WaitsimError(f"{len(traced)} captures are here; {how}: {_some([ref.name for ref in traced])}", path)


def _some(names: list[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + (", ..." if len(names) > _MOST_NAMED else "")


def _noted(capture: Capture, *notes: str) -> Capture:
    return dataclasses.replace(capture, notes=(*notes, *capture.notes))
