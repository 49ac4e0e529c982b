"""filenames.json, and each wave's file as a `Wave`."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass
from enum import Enum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from waitsim.base.documents import brief, whole
from waitsim.base.errors import WaitsimError
from waitsim.traces.documents import AGAIN
from waitsim.traces.listing import TraceListing
from waitsim.traces.records import Wave
from waitsim.traces.wave_json import parse_wave

WAVE_NAME = re.compile(r"se(\d{1,6})_sm(\d{1,6})_sl(\d{1,6})_wv(\d{1,9})\.json")
_IMMEDIATE = 9  # the decoder's category for what no unit runs
_CONTEXT = 10  # and for a context switch
_UNPLACED = -1
_BIGGER_BUFFER = "raise --att-buffer-size or trace fewer shader engines, and record again"
_SEE_WARNINGS = (
    "rocprofv3's warnings tell why: 'Stitch Incomplete' is a fault of the decoder, 'Data Lost' needs fewer "
    "shader engines, and a full buffer a larger --att-buffer-size"
)
_ALONE = "record again with no other process on the GPU"
_EMPTY_FOLDER = "record into an empty folder"


class Anomaly(Enum):
    """A defect of a wave file that leaves the capture usable: its description, then the remedy."""

    MISSING = ("listed in filenames.json but missing", "copy the whole ui_output folder")
    STALE = ("not listed in filenames.json, so left by an earlier run, and ignored", _EMPTY_FOLDER)
    OTHER_SPAN = ("with another begin or end than filenames.json gives", _EMPTY_FOLDER)
    EMPTY = ("without instructions, and ignored", _BIGGER_BUFFER)
    UNFINISHED = ("in which the trace stops before the wave ends", _BIGGER_BUFFER)
    UNPLACED = ("with instructions that the decoder could not place, which are left out", _SEE_WARNINGS)
    SWITCHED = ("in which the wave was switched out, so its times include the pause", _ALONE)
    BACKWARDS = ("with times that go backwards, so their cycles by row are unreliable", "record again")

    def note(self, names: list[str]) -> str:
        finding, remedy = self.value
        files = "1 wave file" if len(names) == 1 else f"{len(names):,} wave files"
        return f"{files} {finding} ({names[0]}{', ...' if len(names) > 1 else ''}); {remedy}"


@dataclass(frozen=True)
class WaveFile:
    name: str
    engine: int
    span: tuple[int, int] | None = None  # begin and end, if filenames.json gives them

    @property
    def number(self) -> int | None:
        """How many waves its slot had before it."""
        return int(found.group(4)) if (found := WAVE_NAME.fullmatch(self.name)) else None


def named_waves(names: list[str]) -> list[WaveFile]:
    """The wave files among these names."""
    return [WaveFile(name, int(found.group(1))) for name in names if (found := WAVE_NAME.fullmatch(name))]


def listed_waves(table: Any, path: str) -> list[WaveFile]:
    """The files that filenames.json lists, under engine, SIMD, slot and number."""
    level = [("", table)]
    for _ in range(4):
        if strays := [node for _, node in level if not isinstance(node, dict | None)]:
            raise WaitsimError(
                f'"wave_filenames" holds {brief(strays[0])} in place of a table; {AGAIN}', path
            )
        level = [(engine or key, child) for engine, node in level for key, child in (node or {}).items()]
    files = [_wave_file(engine, entry, path) for engine, entry in level]
    return list({file.name: file for file in files}.values())


def _wave_file(key: str, entry: object, path: str) -> WaveFile:
    engine = whole(key)
    match entry:
        case [str(name), begin, end, *_] if engine is not None:
            first, last = whole(begin), whole(end)
            return WaveFile(name, engine, None if first is None or last is None else (first, last))
        case str(name) | [str(name)] if engine is not None:
            return WaveFile(name, engine)
    raise WaitsimError(f"engine {brief(key)} lists {brief(entry)}, not [file, begin, end]; {AGAIN}", path)


class WaveReader:
    """Reads wave files against one listing, and collects what is odd about them."""

    def __init__(self, listing: TraceListing) -> None:
        self.anomalies: dict[Anomaly, list[str]] = defaultdict(list)
        instructions = [row.row for row in listing.rows if row.is_instruction]
        numbers = [listing.numbers[index] for index in instructions]
        if len(set(numbers)) < len(numbers):
            numbers = instructions
        # The decoder calls an instruction row 0 when it cannot find its address.
        row_by_number = {0: _UNPLACED} | dict(zip(numbers, instructions, strict=True))
        self._numbers = np.array(sorted(row_by_number), np.int64)
        self._rows = np.array([row for _, row in sorted(row_by_number.items())], np.int32)
        opcodes = [row.opcode for row in listing.rows]
        self._waits = np.array([opcode.startswith(("s_waitcnt", "s_barrier")) for opcode in opcodes])
        self._barriers = np.array([opcode == "s_barrier" for opcode in opcodes])
        self._ends = np.array([opcode.startswith("s_endpgm") for opcode in opcodes])

    def notes(self) -> list[str]:
        return [anomaly.note(names) for anomaly in Anomaly if (names := self.anomalies[anomaly])]

    def read(self, data: bytes, file: WaveFile, path: str) -> Wave | None:
        """The wave, or None if it has no instructions."""
        document, batches = parse_wave(data, path)
        header = document["wave"]
        begin, end, simd, slot = (_field(header, name, path) for name in ("begin", "end", "simd", "slot"))
        if end < begin:
            raise WaitsimError(f"the wave ends at {end}, before it begins at {begin}; {AGAIN}", path)
        *columns, switches = [
            np.concatenate(parts) for parts in zip(*(self._columns(b, path) for b in batches), strict=True)
        ] or [np.zeros(0, bool)]
        if not columns or columns[0].max() == _UNPLACED:
            self.anomalies[Anomaly.EMPTY].append(file.name)
            return None
        all_placed = not ((columns[0] == _UNPLACED) & ~switches).any()
        rows, offered, stall, duration, held = self._normalised(*columns)
        if "cu" in header:
            cu, complete = _field(header, "cu", path), bool(self._ends[rows[-1]])
        else:  # rocprofv2 records neither the CU nor s_endpgm
            cu, complete = 0, document.get("num_stitched") == document.get("num_insts")
        wave = Wave(file.engine, cu, simd, slot, begin, end, rows, offered, stall, duration, held, complete)
        for anomaly, found in (
            (Anomaly.OTHER_SPAN, file.span not in (None, (begin, end))),
            (Anomaly.UNFINISHED, not complete),
            (Anomaly.UNPLACED, not all_placed),
            (Anomaly.SWITCHED, switches.any()),
            (Anomaly.BACKWARDS, offered[0] < begin or (offered[1:] < offered[:-1]).any()),
        ):
            if found:
                self.anomalies[anomaly].append(file.name)
        return wave

    def _columns(self, records: NDArray[np.int64], path: str) -> tuple[NDArray[Any], ...]:
        offered, category, stall, duration, numbers = records.T
        at = np.minimum(np.searchsorted(self._numbers, numbers), len(self._numbers) - 1)
        if (unknown := numbers[self._numbers[at] != numbers]).size:
            cause = f"the wave runs row {unknown[0]}, which is not an instruction of code.json"
            raise WaitsimError(f"{cause}: the files are from different runs; {_EMPTY_FOLDER}", path)
        if max(stall.max(), duration.max()) >= 2**31:
            raise WaitsimError(f"an instruction lasts over 2^31 cycles; {AGAIN}", path)
        rows = self._rows[at]
        held = (category == _IMMEDIATE) | self._waits[rows]
        return (
            rows,
            offered.copy(),
            stall.astype(np.int32),
            duration.astype(np.int32),
            held,
            category == _CONTEXT,
        )

    def _normalised(self, *columns: NDArray[Any]) -> list[NDArray[Any]]:
        """Without unplaced instructions, and with one record for each barrier."""
        rows, offered, stall, duration, _ = columns
        # A barrier cannot follow itself, so two records are its arrival and its release. Counting both
        # would put this wave one barrier ahead of the rest of its workgroup.
        keep = rows != _UNPLACED
        for later in np.flatnonzero((rows[1:] == rows[:-1]) & self._barriers[rows[1:]] & keep[1:])[::-1] + 1:
            whole_cycles = np.clip(offered[later] + duration[later] - offered[later - 1], 0, 2**31 - 1)
            stall[later - 1] = duration[later - 1] = whole_cycles
            keep[later] = False
        return list(columns) if keep.all() else [column[keep] for column in columns]


def _field(header: dict[str, Any], name: str, path: str) -> int:
    if (value := whole(header.get(name))) is None:
        found = f"is {brief(header[name])}, not a whole number" if name in header else "is missing"
        raise WaitsimError(f'the wave\'s "{name}" {found}; {AGAIN}', path)
    return value
