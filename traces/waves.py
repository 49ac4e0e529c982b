"""filenames.json, and each wave's file as compact arrays."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from waitsim.base.errors import WaitsimError
from waitsim.traces.documents import AGAIN, brief, parse_json, whole
from waitsim.traces.listing import Listing
from waitsim.traces.records import Wave

WAVE_NAME = re.compile(r"se(\d{1,6})_sm(\d{1,6})_sl(\d{1,6})_wv(\d{1,9})\.json")
_IMMEDIATE = 9  # the decoder's category for what the wave's own sequencer runs
_FIELDS = 5  # time, category, stall, duration, row
_BATCH = 4096
_NUMBER = rb"\s*+\d{1,18}+\s*+"
_RECORD = rb"\s*+\[" + b",".join([_NUMBER] * _FIELDS) + rb"\]\s*+"
_RECORDS = re.compile(rb"%s(?:,%s){0,%d}" % (_RECORD, _RECORD, _BATCH))
_INSTRUCTIONS = re.compile(rb'"instructions"\s*:\s*\[')
_UNUSED = re.compile(rb'"(timeline|waitcnt)"\s*:\s*(\[[-\d\s,\[\]]*\])')
_BRACKETS_TO_SPACES = bytes.maketrans(b"[]", b"  ")
_TAKEN = "taken out by the reader"


@dataclass(frozen=True)
class WaveFile:
    name: str
    engine: int
    span: tuple[int, int] | None = None  # begin and end, if filenames.json gives them


def listed_waves(document: Any, path: str) -> list[WaveFile]:
    """The files that filenames.json lists, under engine, SIMD, slot and number."""
    if not isinstance(document, dict):
        raise WaitsimError(f"this is not a thread trace's filenames.json; {AGAIN}", path)
    level = [("", document.get("wave_filenames"))]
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
    """Reads wave files against one listing."""

    def __init__(self, listing: Listing) -> None:
        instructions = [row.row for row in listing.rows if row.is_instruction]
        numbers = [listing.numbers[index] for index in instructions]
        if len(set(numbers)) < len(numbers):
            numbers = instructions
        order = np.argsort(numbers)
        self._numbers = np.array(numbers, np.int64)[order]
        self._rows = np.array(instructions, np.int32)[order]
        opcodes = [row.opcode for row in listing.rows]
        self._barriers = np.array([opcode == "s_barrier" for opcode in opcodes])
        self._waits = self._barriers | np.array([opcode.startswith("s_waitcnt") for opcode in opcodes])
        self._ends = np.array([opcode.startswith("s_endpgm") for opcode in opcodes])

    def read(self, data: bytes, file: WaveFile, path: str) -> Wave:
        header, batches = _split(data, path)
        begin, end, simd, slot = (_field(header, name, path) for name in ("begin", "end", "simd", "slot"))
        cu = _field(header, "cu", path) if "cu" in header else 0  # rocprofv2 does not say
        if end < begin:
            raise WaitsimError(f"the wave ends at {end}, before it begins at {begin}; {AGAIN}", path)
        columns = [self._columns(batch, path) for batch in batches]
        rows, offered, stall, duration, held = (np.concatenate(parts) for parts in zip(*columns, strict=True))
        complete = bool(len(rows) and self._ends[rows[-1]])
        return Wave(file.engine, cu, simd, slot, begin, end, rows, offered, stall, duration, held, complete)

    def _columns(self, records: NDArray[np.int64], path: str) -> tuple[NDArray[Any], ...]:
        offered, category, stall, duration, numbers = records.T
        at = np.minimum(np.searchsorted(self._numbers, numbers), len(self._numbers) - 1)
        if (unknown := numbers[self._numbers[at] != numbers]).size:
            cause = f"the wave runs row {unknown[0]}, which is not an instruction of code.json"
            raise WaitsimError(
                f"{cause}: the files are from different runs; record into an empty folder", path
            )
        if max(stall.max(initial=0), duration.max(initial=0)) >= 2**31:
            raise WaitsimError(f"an instruction lasts over 2^31 cycles; {AGAIN}", path)
        rows = self._rows[at]
        held = (category == _IMMEDIATE) | self._waits[rows]
        return rows, offered.copy(), stall.astype(np.int32), duration.astype(np.int32), held


def _field(header: dict[str, Any], name: str, path: str) -> int:
    if (value := whole(header.get(name))) is None:
        found = f"is {brief(header[name])}, not a whole number" if name in header else "is missing"
        raise WaitsimError(f'the wave\'s "{name}" {found}; {AGAIN}', path)
    return value


def _split(data: bytes, path: str) -> tuple[dict[str, Any], list[NDArray[np.int64]]]:
    document = parse_json(data, path)
    return document["wave"], [np.array(document["wave"]["instructions"], np.int64).reshape(-1, _FIELDS)]
