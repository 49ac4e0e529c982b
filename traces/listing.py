"""The listing, from code.json or from a stats CSV."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass
from typing import Any

from waitsim.base.documents import brief, whole
from waitsim.base.errors import WaitsimError
from waitsim.traces.documents import AGAIN, AS_WRITTEN, Table, column_key, parse_json
from waitsim.traces.records import ListingRow

_COLUMNS = ("isa", "", "linenumber", "source", "codeobj", "vaddr", "hit", "latency", "stall", "idle")
_NUMBERS = ("linenumber", "vaddr", "hit", "latency", "stall", "idle")
_PC_SAMPLING_COLUMNS = 13
PC_SAMPLING = (
    "this is PC sampling, which records no waves and no times; record a thread trace with `rocprofv3 --att`"
)
NO_WAVE_RAN = (
    "no wave of the launch ran on the traced CU; launch more workgroups, or trace more shader engines "
    "(--att-shader-engine-mask 0x11111111) or another CU (--att-target-cu)"
)
_EMPTY = f"the listing is empty (null): {NO_WAVE_RAN}"


class EmptyListingError(WaitsimError):
    """code.json is whole but lists nothing."""


@dataclass(frozen=True)
class TraceListing:
    rows: tuple[ListingRow, ...]
    numbers: tuple[
        int, ...
    ]  # what wave files call each row; it is the index only if the first row is a symbol


def parse_code(data: bytes, path: str) -> TraceListing:
    document = parse_json(data, path)
    if not isinstance(document, dict) or "code" not in document:
        raise WaitsimError('this is not a thread trace\'s code.json: it has no "code"', path)
    code = document["code"]
    if code is None or code == []:
        raise EmptyListingError(_EMPTY, path)
    if not isinstance(code, list) or not isinstance(code[0], list):
        raise WaitsimError(f'"code" is {brief(code)}, not a list of rows; {AGAIN}', path)
    columns = _columns(document, len(code[0]), path)
    cells = [_cells(index, row, columns, path) for index, row in enumerate(code)]
    rows = [
        ListingRow(
            i, c["isa"], c["vaddr"], c["source"], c["hit"], c["latency"], c.get("stall"), c.get("idle")
        )
        for i, c in enumerate(cells)
    ]
    return TraceListing(_checked(rows, path), tuple(c["linenumber"] for c in cells))


def _columns(document: dict[str, Any], width: int, path: str) -> tuple[str, ...]:
    header = document.get("header")
    names = header.split(",") if isinstance(header, str) else header if isinstance(header, list) else []
    keys = tuple(column_key(str(name)) for name in names)
    if width == _PC_SAMPLING_COLUMNS:
        raise WaitsimError(PC_SAMPLING, path)
    if len(keys) == width >= 8 and set(keys) >= set(_COLUMNS[:width]):
        return keys
    if width not in (8, 10):
        raise WaitsimError(f"the listing has {width} columns, and rocprofv3 writes 8 or 10; {AGAIN}", path)
    return _COLUMNS[:width]


def _cells(index: int, row: object, columns: tuple[str, ...], path: str) -> dict[str, Any]:
    if not isinstance(row, list) or len(row) != len(columns):
        raise WaitsimError(f"row {index} is {brief(row)}, not {len(columns)} columns; {AGAIN}", path)
    cells = dict(zip(columns, row, strict=True))
    for name in ("isa", "source"):
        text = "" if name == "source" and cells[name] is None else cells[name]
        if not isinstance(text, str):
            raise WaitsimError(f"row {index}: {name} is {brief(text)}, not text; {AGAIN}", path)
        cells[name] = _one_line(text)
    for name in _NUMBERS:
        if name in cells:
            if (number := whole(cells[name])) is None:
                cause = f"row {index}: {name} is {brief(cells[name])}, not a whole number"
                raise WaitsimError(f"{cause}; {AGAIN}", path)
            cells[name] = number
    return cells


def _one_line(text: str) -> str:
    return " ".join(text.encode(errors="replace").decode().split())


def parse_stats(data: bytes, path: str) -> TraceListing:
    if b"Kernel_Name" in data[:4096].partition(b"\n")[0]:
        raise WaitsimError(
            "this CSV lists launches, not instructions; name the folder that holds the trace", path
        )
    table = Table(data, path, "Instruction")
    if "sampletimestamp" in table.columns:
        raise WaitsimError(PC_SAMPLING, path)
    table.require("Vaddr", "Hitcount", "Latency")
    by_place: dict[tuple[int, int, bool], ListingRow] = {}
    for line, cells in table:
        code_object, address, hits, cycles, stall, idle = (
            table.number(line, cells, name)
            for name in ("CodeObj", "Vaddr", "Hitcount", "Latency", "Stall", "Idle")
        )
        text, source = _one_line(cells["instruction"]), _one_line(cells.get("source", ""))
        if not text:
            raise WaitsimError(f"the line has no instruction; {AS_WRITTEN}", path, line)
        row = ListingRow(0, text, address, source, hits or 0, cycles or 0, stall, idle)
        if by_place.setdefault((code_object or 0, address or 0, row.is_instruction), row) is not row:
            raise WaitsimError(f"a second line for the address {address}; {AS_WRITTEN}", path, line)
    # rocprofv3 writes the rows by address. This undoes a spreadsheet's sort by latency.
    rows = [dataclasses.replace(by_place[place], row=index) for index, place in enumerate(sorted(by_place))]
    return TraceListing(_checked(rows, path), tuple(range(len(rows))))


def _checked(rows: list[ListingRow], path: str) -> tuple[ListingRow, ...]:
    alignments = {(row.address or 0) % 4 for row in rows if row.is_instruction}
    if not alignments:
        raise EmptyListingError(_EMPTY, path)
    if len(alignments) > 1:  # instructions are dword-aligned: rocprofv2 counts rows in this column
        return tuple(dataclasses.replace(row, address=None) for row in rows)
    return tuple(rows)
