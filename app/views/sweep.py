"""A sweep as a terminal table and as CSV."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Sequence
from typing import Any

from waitsim.models.parameters import spelling
from waitsim.models.sweep.jobs import SweepRow
from waitsim.models.sweep.ranking import SweepRecord
from waitsim.views.text import count, table, wrap

_FORMULA_STARTS = ("=", "+", "-", "@")
METRICS = {
    "launch_cycles": "launch cycles",
    "cycles_per_workgroup": "cycles a workgroup",
    "cycles_per_gflop": "cycles a GFLOP",
}


def label(row: SweepRow, names: Iterable[str]) -> str:
    return " ".join(
        str(row.parameters[name]) if name == "variant" else f"{name}={spelling(row.parameters[name])}"
        for name in names
    )


def render(sweep: SweepRecord) -> str:
    gpus = sweep.gpus
    fixed = label(sweep.rows[0], (name for name in sweep.axes if name not in sweep.varied and name != "gpu"))
    heading = " ".join(filter(None, [sweep.title, fixed, f"on {', '.join(gpus)}" if gpus else ""]))
    lines = wrap(f"{heading}: {count(len(sweep), 'point')}, simulated and ranked by {METRICS[sweep.metric]}")
    lines += ["", *_table(sweep)]
    for paragraphs in (sweep.findings, sweep.notes):
        lines += [""] * bool(paragraphs) + [
            line for paragraph in paragraphs for line in wrap(paragraph, "  ", "")
        ]
    return "\n".join(lines)


def _table(sweep: SweepRecord) -> list[str]:
    names = [*sweep.problem, *(name for name in sweep.varied if name not in sweep.problem)]
    header = ["#", *names, METRICS[sweep.metric], "slower", "wave cycles", "LDS", "regs", "WG/CU", "verdict"]
    body = []
    for rows in sweep.problems():
        best = sweep.score(rows[0]) if rows[0].fits else None
        body += [
            [
                str(row.rank or "-"),
                *(spelling(row.parameters[name]) for name in names),
                _number(getattr(row, sweep.metric)),
                f"{sweep.score(row) / best - 1:+.1%}" if best and row.fits and row is not rows[0] else "",
                *map(_number, (row.cycles, row.lds_bytes, row.vgprs, row.workgroups_per_cu)),
                row.verdict or "-",
                row.reason or _main_stalls(row),
            ]
            for row in rows
        ]
    return table([*header, "main stalls, or reason"], body, ">" + "<" * len(names) + ">>>>>><<")


def _number(value: float | None) -> str:
    return "-" if value is None else f"{value:,.0f}"


def _main_stalls(row: SweepRow) -> str:
    stalled = sorted(
        ((cycles, cause) for cause, cycles in row.stalls.items() if cause != "issue"), reverse=True
    )
    return ", ".join(f"{cause} {cycles / (row.cycles or 1):.0%}" for cycles, cause in stalled[:2] if cycles)


def flat_rows(sweep: SweepRecord) -> list[dict[str, Any]]:
    causes: Sequence[str] = list(dict.fromkeys(cause for row in sweep.rows for cause in row.stalls))
    return [
        {name: value for name, value in row.to_json().items() if name != "stalls"}
        | {f"stall_{cause}_cycles": row.stalls.get(cause) for cause in causes}
        for row in sweep.rows
    ]


def _cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula, so such text gets a leading apostrophe."""
    if isinstance(value, str) and (
        value.lstrip().startswith(_FORMULA_STARTS) or value.startswith(("\t", "\r"))
    ):
        return f"'{value}"
    return str(value).lower() if isinstance(value, bool) else value


def as_csv(sweep: SweepRecord) -> str:
    rows, text = flat_rows(sweep), io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_cell, rows[0]))
    writer.writerows([_cell(row[name]) for name in rows[0]] for row in rows)
    return text.getvalue()
