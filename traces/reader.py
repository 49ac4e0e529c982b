"""Reads rocprofv3's thread traces as they lie on disk."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath
from waitsim.traces.documents import parse_json
from waitsim.traces.layout import CODE, FILENAMES, Location, locate, looks_like_capture
from waitsim.traces.listing import parse_code, parse_stats
from waitsim.traces.records import Capture
from waitsim.traces.waves import WaveReader, listed_waves


@dataclass(frozen=True)
class CaptureRef:
    """A capture that has been found but not read."""

    location: Location

    @property
    def name(self) -> str:
        return self.location.name

    @property
    def path(self) -> str:
        return self.location.path

    @property
    def dispatch(self) -> int | None:
        return self.location.dispatch

    def read(self, engine: int | None = None) -> Capture:
        store, place = self.location.store, self.location.place
        if not self.location.is_folder:
            return Capture(self.path, self.name, None, parse_stats(store.read(place), self.path).rows)
        listing = parse_code(store.read(place / CODE), store.shown(place / CODE))
        files = listed_waves(parse_json(store.read(place / FILENAMES), self.path), self.path)
        reader = WaveReader(listing)
        waves = [
            reader.read(store.read(place / file.name), file, store.shown(place / file.name))
            for file in files
            if file.name in store.files(place) and engine in (None, file.engine)
        ]
        waves.sort(key=lambda wave: (wave.engine, wave.begin, wave.simd, wave.slot))
        return Capture(self.path, self.name, None, listing.rows, tuple(waves))


def find_captures(path: StrPath) -> list[CaptureRef]:
    return [CaptureRef(location) for location in locate(Path(path))]


def is_capture(path: StrPath) -> bool:
    return looks_like_capture(Path(path))


def read_capture(path: StrPath, engine: int | None = None, dispatch: int | None = None) -> Capture:
    found = [ref for ref in find_captures(path) if dispatch in (None, ref.dispatch)]
    if len(found) != 1:
        raise WaitsimError(f"{len(found)} captures match; pick one with --dispatch", path)
    return found[0].read(engine)


def read_listing(path: StrPath, dispatch: int | None = None) -> Capture:
    return read_capture(path, -1, dispatch)
