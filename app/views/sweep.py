"""A sweep as a terminal table and as CSV."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Sequence
from typing import Any

from waitsim.models.parameters import spelling
from waitsim.models.sweep.ranking import SweepRecord
from waitsim.models.sweep.rows import SweepRow
from waitsim.sim.launch.settled import show_shape
from waitsim.views.text import count, table, wrap

_FORMULA_STARTS = ("=", "+", "-", "@")
_SHORT_NAMES = {"num_warps": "warps", "num_stages": "stages"}
METRICS = {"launch_us": "launch us", "us_per_workgroup": "us a workgroup", "us_per_gflop": "CU us a GFLOP"}


def microseconds(value: float | None) -> str:
    return "-" if value is None else f"{value:,.{0 if value >= 1000 else 1 if value >= 100 else 2}f}"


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
    ranks = [[row.rank for row in rows if row.rank] for rows in sweep.problems()]
    ties = ["Rows that share a rank are within the model's noise."] * any(
        len({*own}) < len(own) for own in ranks
    )
    for paragraphs in (sweep.findings, [*ties, *sweep.notes]):
        lines += [""] * bool(paragraphs) + [
            line for paragraph in paragraphs for line in wrap(paragraph, "  ", "")
        ]
    return "\n".join(lines)


def _table(sweep: SweepRecord) -> list[str]:
    names = [*sweep.problem, *(name for name in sweep.varied if name not in sweep.problem)]
    figures = {
        "MHz": "clock_mhz",
        "TFLOPS": "tflops",
        "LDS": "lds_bytes",
        "regs": "vgprs",
        "WG/CU": "workgroups_per_cu",
    }
    if not any(row.tflops for row in sweep.rows):
        del figures["TFLOPS"]
    header = [
        "#",
        *(_SHORT_NAMES.get(name, name) for name in names),
        METRICS[sweep.metric],
        "slower",
        *figures,
    ]
    body = []
    for rows in sweep.problems():
        best = sweep.score(rows[0]) if rows[0].fits else None
        body += [
            [
                str(row.rank or "-"),
                *(spelling(row.parameters[name]) for name in names),
                microseconds(getattr(row, sweep.metric)),
                f"{sweep.score(row) / best - 1:+.1%}" if best and row.fits and row is not rows[0] else "",
                *(_number(getattr(row, name)) for name in figures.values()),
                row.verdict or "-",
                row.reason or advice_text(row),
            ]
            for row in rows
        ]
    align = ">" + "<" * len(names) + ">" * (2 + len(figures)) + "<<"
    return table([*header, "verdict", "first advice, or reason"], body, align)


def advice_text(row: SweepRow) -> str:
    """Without advice, the main stalls."""
    if row.advice is None:
        return _main_stalls(row)
    return f"{row.advice.title} ({'' if row.advice.is_edit else 'up to '}{row.advice.gain_percent:.0f}%)"


def _number(value: float | None) -> str:
    return "-" if value is None else f"{value:,.0f}"


def _main_stalls(row: SweepRow) -> str:
    stalled = sorted(
        ((cycles, cause) for cause, cycles in row.stalls.items() if cause != "issue"), reverse=True
    )
    return ", ".join(f"{cause} {cycles / (row.cycles or 1):.0%}" for cycles, cause in stalled[:2] if cycles)


def flat_rows(rows: Sequence[SweepRow]) -> list[dict[str, Any]]:
    causes: Sequence[str] = list(dict.fromkeys(cause for row in rows for cause in row.stalls))
    return [
        {name: value for name, value in row.to_json().items() if name not in ("stalls", "hit_rates")}
        | ({} if "grid" in row.parameters else {"grid": row.grid and show_shape(row.grid)})
        | {"advice": row.advice and row.advice.title, "advice_kind": row.advice and str(row.advice.kind)}
        | {"advice_gain_percent": row.advice and round(row.advice.gain_percent, 1)}
        | {f"{level}_hit_rate": (row.hit_rates or {}).get(level) for level in ("l1", "l2", "mall")}
        | {f"stall_{cause}_cycles": row.stalls.get(cause) for cause in causes}
        for row in rows
    ]


def _cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula, so such text gets a leading apostrophe."""
    if isinstance(value, str) and (
        value.lstrip().startswith(_FORMULA_STARTS) or value.startswith(("\t", "\r"))
    ):
        return f"'{value}"
    return str(value).lower() if isinstance(value, bool) else value


def as_csv(sweep: SweepRecord) -> str:
    rows, text = flat_rows(sweep.rows), io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_cell, rows[0]))
    writer.writerows([_cell(row[name]) for name in rows[0]] for row in rows)
    return text.getvalue()
