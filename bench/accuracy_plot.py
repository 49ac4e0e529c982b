"""The picture of docs/accuracy.md: predicted against measured, with each family left out of the fit."""

from collections import defaultdict

import numpy as np
from evidence import INDEX, LOADS, TIMINGS

from waitsim.views import figures


def _panel(axes, groups, ends, title, unit):
    ends = np.array(ends)
    axes.fill_between(ends, 0.8 * ends, 1.2 * ends, color="#e4e8ec", label="within 20%")
    axes.plot(ends, ends, color="#888888", linewidth=0.8)
    for (label, points), marker in zip(groups.items(), "os+", strict=True):
        axes.scatter(*zip(*points, strict=True), marker=marker, s=14, label=label, zorder=3)
    axes.set(xscale="log", yscale="log", xlim=ends, ylim=ends, title=title)
    axes.set(xlabel=f"measured {unit}", ylabel=f"predicted {unit}")
    axes.legend(frameon=False)


def plot(captures, launches):
    lifetimes, times = defaultdict(list), defaultdict(list)
    for name, scores in captures.items():
        measured, group = (
            INDEX[name]["mean_wave_cycles"],
            "load microbenchmarks" if name in LOADS else INDEX[name]["arch"],
        )
        lifetimes[group].append((measured, measured * (1 + scores["left out"][0])))
    for row, errors in zip(TIMINGS, launches, strict=True):
        measured = float(row["measured_us"])
        times[row["family"]].append((measured, measured * (1 + errors["left out"])))
    figure = figures.new_figure(11, 5)
    left, right = figure.subplots(1, 2)
    _panel(left, times, (2, 1e5), "A launch's time, its family left out of the fit", "microseconds")
    _panel(right, lifetimes, (2e3, 2e7), "A wave's mean lifetime, likewise", "cycles")
    return figure
