"""A sweep as a picture."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import StrMethodFormatter

from waitsim.base.errors import WaitsimError, suggest
from waitsim.models.parameters import ParameterValue, find_name, spelling
from waitsim.models.sweep.ranking import SweepRecord
from waitsim.models.sweep.rows import SweepRow
from waitsim.views.colours import CAUSE_COLOURS
from waitsim.views.figures import literal, new_figure
from waitsim.views.sweep import METRICS, label, microseconds
from waitsim.views.text import shorten

_MOST_BARS = 40
_MOST_LINES = 12
_THOUSANDS = "{x:,g}"


def plot_sweep(sweep: SweepRecord, x: str | None) -> Figure:
    if x is None:
        return _bars(sweep)
    name = find_name(x, sweep.axes)
    if name is None:
        raise WaitsimError(f"'{x}' was not swept; {suggest(x, sweep.axes)}")
    return _lines(sweep, name)


def _title(sweep: SweepRecord, shown: int, total: int) -> str:
    gpus = ", ".join(sweep.gpus)
    part = f", the first {shown} of {total}" if shown < total else ""
    return literal(f"{shorten(sweep.title, 60)}{f' on {gpus}' if gpus else ''} (simulated{part})")


def _bars(sweep: SweepRecord) -> Figure:
    """A bar is as long as the point's score, and split as a wave's life is."""
    rows = [row for group in sweep.problems() for row in group][:_MOST_BARS]
    figure = new_figure(10, 1.8 + 0.3 * len(rows))
    axes = figure.subplots()
    ends = [0.0] * len(rows)
    for cause, colour in CAUSE_COLOURS.items():
        widths = [sweep.score(row) * row.stalls[cause] / row.cycles if row.cycles else 0 for row in rows]
        if any(widths):
            axes.barh(range(len(rows)), widths, left=ends, color=colour, label=cause)
            ends = [end + width for end, width in zip(ends, widths, strict=True)]
    for place, (row, end) in enumerate(zip(rows, ends, strict=True)):
        axes.text(end, place, f" {_remark(sweep, row)}", va="center", fontsize=8, clip_on=True)
    names = [literal(shorten(label(row, sweep.varied) or sweep.title, 70)) for row in rows]
    axes.set_yticks(range(len(rows)), names, fontsize=9)
    axes.set(xlim=(0, 1.2 * (max(ends) or 1)), ylim=(len(rows) - 0.4, -0.6))
    axes.set(
        xlabel=f"{METRICS[sweep.metric]}, split as a wave's time is",
        title=_title(sweep, len(rows), len(sweep)),
    )
    axes.xaxis.set_major_formatter(StrMethodFormatter(_THOUSANDS))
    axes.locator_params(axis="x", nbins=6)
    if any(ends):
        figure.legend(loc="outside lower center", ncols=len(CAUSE_COLOURS), frameon=False, fontsize=9)
    return figure


def _remark(sweep: SweepRecord, row: SweepRow) -> str:
    if not row.fits:
        return literal(shorten(row.reason or "", 100))
    return microseconds(sweep.score(row)) + ("" if row.verdict == "safe" else f" ({row.verdict})")


def _lines(sweep: SweepRecord, x: str) -> Figure:
    others = [name for name in sweep.varied if name != x]
    series: dict[str, dict[ParameterValue, float]] = {}
    for row in sweep.rows:
        if row.fits:
            name = label(row, others) + (" (unsafe)" if row.verdict == "unsafe" else "")
            series.setdefault(name, {})[row.parameters[x]] = sweep.score(row)
    figure = new_figure(9, 4.2)
    axes = figure.subplots()
    places = _x_axis(axes, sweep.axes[x])
    for number, name in enumerate(sorted(list(series)[:_MOST_LINES])):
        scores = [series[name].get(value, math.nan) for value in places]
        # Hollow markers of several shapes keep lines visible where they coincide.
        axes.plot(
            [*places.values()],
            scores,
            marker="os^Dv"[number % 5],
            fillstyle="none",
            label=literal(f" {name}"),
        )
    axes.set(xlabel=x, ylabel=METRICS[sweep.metric], title=_title(sweep, _MOST_LINES, len(series)))
    axes.set_ylim(0, 1.05 * axes.get_ylim()[1])
    axes.yaxis.set_major_formatter(StrMethodFormatter(_THOUSANDS))
    axes.grid(alpha=0.3)
    if any(series):
        figure.legend(loc="outside right upper", frameon=False, fontsize=9)
    return figure


def _x_axis(axes: Axes, values: Sequence[ParameterValue]) -> dict[ParameterValue, float]:
    """Where each value goes: numbers to scale, anything else in the order given."""
    numbers = sorted(
        value for value in values if isinstance(value, int | float) and not isinstance(value, bool)
    )
    places: dict[ParameterValue, float] = {value: place for place, value in enumerate(values)}
    if len(numbers) == len(values):
        places = {number: number for number in numbers}
        if len(numbers) > 2 and numbers[0] > 0 and all(b == 2 * a for a, b in itertools.pairwise(numbers)):
            axes.set_xscale("log", base=2)
    if len(places) <= 16 or not numbers:
        axes.set_xticks([*places.values()], [literal(shorten(spelling(value), 24)) for value in places])
    return places
