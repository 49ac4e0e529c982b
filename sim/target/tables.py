"""The tables of a machine file: costs, LDS bank phases, coalescing, latency jitter and added levels."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from waitsim.base.errors import WaitsimError, suggest
from waitsim.base.formats import Document
from waitsim.sim.target.counters import WAVE_SIZE
from waitsim.sim.target.sourced import Provenance, quoted

JITTER_PERIOD = 6  # in trips. It divides every window that stands in for a long loop.


class Column(NamedTuple):
    """The range of a cell, or of each item of a list of `length`. The type of `low` is the cell's."""

    low: float
    high: float
    length: int | None = None


class TableFormat(NamedTuple):
    meaning: str
    keys: str  # a regular expression
    example_key: str
    columns: Mapping[str, Column | None]  # None for a name


_CYCLES = Column(0, 100_000)
_FLAG = Column(False, True)
FORMATS = {
    "costs": TableFormat(
        "By opcode patterns: issue_cycles until the wave's next issue (4 by default), matrix_cycles in\n"
        "the matrix pipe, valu_blocked_cycles until a VALU instruction can issue. A later row wins.",
        r"[a-z0-9_*?\[\] ]*[a-z*][a-z0-9_*?\[\] ]*",
        "v_exp_* v_log_f32",
        {
            "issue_cycles": Column(4, 100_000),
            "matrix_cycles": _CYCLES,
            "narrow_matrix_cycles": _CYCLES,
            "valu_blocked_cycles": _CYCLES,
            "needs_idle_matrix": _FLAG,
        },
    ),
    "lds_phases": TableFormat(
        "The phase of each four lanes of an LDS access, on 32 banks. With lds_banks = 64, the accesses that\n"
        "have an _on_64_banks row use that.",
        r"(read|write)(_b(32|64|96|128)|2?_b(32|64|96|128)_on_64_banks)",
        "read_b128",
        {"quads": Column(0, WAVE_SIZE // 4 - 1, WAVE_SIZE // 4)},
    ),
    "coalescing": TableFormat(
        "The lanes that the address unit takes in a cycle, by the bits that each lane accesses.",
        r"b(32|64|96|128)",
        "b128",
        {"lanes_per_cycle": Column(1, WAVE_SIZE)},
    ),
    "latency_jitter": TableFormat(
        "A load's latency less the mean, in units of latency_spread: a repeating sequence by trip, which\n"
        "should start with 0 and average 0, and the most by which the loads of one trip differ from it.",
        r"loads",
        "loads",
        {"by_trip": Column(-100.0, 100.0, JITTER_PERIOD), "by_load": Column(0.0, 100.0)},
    ),
    "levels": TableFormat(
        "Caches and links that are added before l2, mall, hbm or an earlier row. Sizes and bandwidth are\n"
        "those of one instance, and latency_cycles is added for every line that reaches the level.",
        r"[a-z][a-z0-9_]*",
        "engine_cache",
        {
            "before": None,
            "instances": Column(1, 100_000),
            "capacity_bytes": Column(0, 2**40),
            "latency_cycles": _CYCLES,
            "bytes_per_cycle": Column(0.01, 1e9),
            "in_flight_bytes": Column(1, 2**40),
            "shader_clock": _FLAG,
            "keeps_data": _FLAG,
        },
    ),
}


@dataclass(frozen=True)
class TableRow:
    table: str
    key: str
    cells: Mapping[str, Any] = field(hash=False)
    provenance: Provenance = field(compare=False)
    document: Document = field(compare=False, repr=False)

    def error(self, cause: str) -> WaitsimError:
        return self.document.error(f"{self.table}.{quoted(self.key)}: {cause}", self.table, self.key)


def with_rows(
    inherited: Iterable[TableRow], tables: Mapping[str, Any], document: Document
) -> tuple[TableRow, ...]:
    """A row of the file sets cells of the inherited row with its key, or else follows the inherited rows."""
    rows = {(row.table, row.key): row for row in inherited}
    for table, entries in tables.items():
        if not isinstance(entries, dict):
            example = f"{table}.{quoted(FORMATS[table].example_key)} = {{ ... }}"
            raise document.error(f"{table} must be rows such as {example}", table)
        for key, entry in entries.items():
            try:
                cells, provenance = _parse_row(FORMATS[table], key, entry)
            except WaitsimError as error:
                raise TableRow(table, key, {}, Provenance(), document).error(error.cause) from None
            if (table, key) in rows:
                cells = {**rows[table, key].cells, **cells}
            rows[table, key] = TableRow(table, key, cells, provenance, document)
    return tuple(row for table in FORMATS for row in rows.values() if row.table == table)


def _parse_row(form: TableFormat, key: str, entry: object) -> tuple[dict[str, Any], Provenance]:
    if not re.fullmatch(form.keys, key):
        raise WaitsimError(f"this table has no such row; its keys look like {quoted(form.example_key)}")
    cells = {}
    for name, value in entry.items() if isinstance(entry, dict) else ():
        if name in form.columns:
            cells[name] = _checked(name, value, form.columns[name])
        elif name not in ("basis", "source"):
            raise WaitsimError(f"unknown key '{name}'; {suggest(name, [*form.columns, 'basis', 'source'])}")
    if not cells or not isinstance(entry, dict):
        raise WaitsimError(f"it must set a value by name, as in {{ {next(iter(form.columns))} = ... }}")
    return cells, Provenance.of(entry, "this row")


def _checked(name: str, value: Any, column: Column | None) -> Any:
    if column is None:
        if not isinstance(value, str):
            raise WaitsimError(f"{name} must be a name in quotes, not {value!r}")
        return value.strip().lower()
    low, high, length = column
    if length is not None:
        if not isinstance(value, list) or len(value) != length:
            raise WaitsimError(f"{name} must be a list of {length} numbers")
        return [_checked(f"each of {name}", item, Column(low, high)) for item in value]
    if type(value) not in ((int, float) if type(low) is float else (type(low),)) or not low <= value <= high:
        number = f"a {'whole ' * (type(low) is int)}number between {low:,} and {high:,}"
        raise WaitsimError(
            f"{name} must be {'true or false' if type(low) is bool else number}, not {value!r}"
        )
    return value


def toml_lines(rows: Iterable[TableRow]) -> Iterator[str]:
    """With dotted keys and no headers, so that a key added at the end of the file is a top-level one."""
    table = None
    for row in rows:
        if row.table != table:
            table = row.table
            yield "\n# " + FORMATS[table].meaning.replace("\n", "\n# ")
        cells = [f"{name} = {json.dumps(value)}" for name, value in row.cells.items()]
        yield f"{table}.{quoted(row.key)} = {{ {', '.join(cells)}, {row.provenance.to_toml()} }}"
