"""The listing, from code.json or from a stats CSV."""

from __future__ import annotations

import dataclasses
from collections import Counter
from dataclasses import dataclass
from typing import Any

from waitsim.base.errors import WaitsimError
from waitsim.traces.documents import AGAIN, Table, brief, column_key, parse_json, whole
from waitsim.traces.records import ListingRow

_COLUMNS = ("isa", "", "linenumber", "source", "codeobj", "vaddr", "hit", "latency", "stall", "idle")
_NUMBERS = ("linenumber", "vaddr", "hit", "latency", "stall", "idle")
_PC_SAMPLING_COLUMNS = 13
PC_SAMPLING = (
    "this is PC sampling, which records no waves and no times; record a thread trace with `rocprofv3 --att`"
)
NULL_LISTING = (
    "the listing is empty: no wave of this launch ran on the traced CU, or the decoder found no code object; "
    "launch more workgroups, trace more shader engines (--att-shader-engine-mask) or another CU "
    "(--att-target-cu), and check --kernel-include-regex"
)


class EmptyListingError(WaitsimError):
    """code.json is whole but lists nothing."""


@dataclass(frozen=True)
class Listing:
    rows: tuple[ListingRow, ...]
    numbers: tuple[
        int, ...
    ]  # what wave files call each row; it is the index only if the first row is a symbol


def parse_code(data: bytes, path: str) -> Listing:
    document = parse_json(data, path)
    if not isinstance(document, dict) or "code" not in document:
        raise WaitsimError('this is not a thread trace\'s code.json: it has no "code"', path)
    code = document["code"]
    if code is None or code == []:
        raise EmptyListingError(NULL_LISTING, path)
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
    return Listing(_checked(rows, path), tuple(c["linenumber"] for c in cells))


def _columns(document: dict[str, Any], width: int, path: str) -> tuple[str, ...]:
    header = document.get("header")
    names = header.split(",") if isinstance(header, str) else header if isinstance(header, list) else []
    keys = tuple(column_key(str(name)) for name in names)
    if width == _PC_SAMPLING_COLUMNS and (len(keys) != width or keys[:10] != _COLUMNS or _sampled(keys)):
        raise WaitsimError(PC_SAMPLING, path)
    if len(keys) == width and set(keys) >= set(_COLUMNS[:8]) - {""}:
        return keys
    if width not in (8, 10):
        raise WaitsimError(f"the listing has {width} columns, and rocprofv3 writes 8 or 10; {AGAIN}", path)
    return _COLUMNS[:width]


def _sampled(keys: tuple[str, ...]) -> bool:
    return any(word in key for key in keys for word in ("pc", "sampl", "reason"))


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


def parse_stats(data: bytes, path: str) -> Listing:
    table = Table(data, path, "Instruction")
    if any(name in table.columns for name in ("sampletimestamp", "execmask")):
        raise WaitsimError(PC_SAMPLING, path)
    table.require("Hitcount")
    latency = "Cycles" if "cycles" in table.columns else "Latency"  # rocprofv2's name, then rocprofv3's
    table.require(latency)
    rows: list[ListingRow] = []
    for line, cells in table:
        address, hits, cycles, stall, idle = (
            table.number(line, cells, name) for name in ("Vaddr", "Hitcount", latency, "Stall", "Idle")
        )
        text, source = _one_line(cells["instruction"]), _one_line(cells.get("source", ""))
        if not text:
            raise WaitsimError("the line has no instruction; use the CSV as rocprofv3 wrote it", path, line)
        rows.append(ListingRow(len(rows), text, address, source, hits or 0, cycles or 0, stall, idle))
    if not rows:
        raise EmptyListingError(NULL_LISTING, path)
    return Listing(_checked(rows, path), tuple(range(len(rows))))


def _checked(rows: list[ListingRow], path: str) -> tuple[ListingRow, ...]:
    addresses = Counter(row.address % 4 for row in rows if row.is_instruction and row.address is not None)
    if not any(row.is_instruction for row in rows):
        raise EmptyListingError(NULL_LISTING, path)
    if len(addresses) > 1:  # instructions are dword-aligned: rocprofv2 counts rows in this column
        return tuple(dataclasses.replace(row, address=None) for row in rows)
    return tuple(rows)
