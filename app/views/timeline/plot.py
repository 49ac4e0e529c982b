"""A scene as a matplotlib figure: the whole run on the left, and a few trips of it on the right."""

from __future__ import annotations

import textwrap
from enum import Enum, auto

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import to_rgba_array
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator, StrMethodFormatter
from matplotlib.transforms import blended_transform_factory

from waitsim.base.arrays import Floats, Integers
from waitsim.sim.timing.account import CAUSES
from waitsim.views.colours import CAUSE_COLOURS, FAINT, INK, LOADS_COLOUR, PHASE_COLOURS, RULE
from waitsim.views.figures import literal, new_figure
from waitsim.views.simulate import MEANINGS, cycles
from waitsim.views.text import count, shorten
from waitsim.views.timeline.lds import Phase, merged
from waitsim.views.timeline.model import Basis, Panel, Scene

Window = tuple[float, float]

_WIDTH_INCHES = 11
_MARGIN = 0.005  # of the width
_BINS = 700
_LINES_A_ROW = 12  # of the picture of one wave, in which the causes of a bin are stacked
_MOST_ROWS_WITH_GAPS = 16
_MOST_INSTRUCTIONS = 2_000_000
_PALETTE = to_rgba_array([*(CAUSE_COLOURS[cause] for cause in CAUSES), "white"])[:, :3]


class _Strip(Enum):
    CAPTION = auto()
    WAVES = auto()
    LOADS = auto()
    LDS = auto()


def plot_scene(scene: Scene, window: Window | None = None) -> Figure:
    scene = scene.within(_MOST_INSTRUCTIONS)
    panels = [panel for panel in scene.panels if panel.tracks]
    if not panels:
        return _bars(scene)
    close_up = None if window else scene.close_up
    windows = [window or (0, scene.end), *filter(None, [close_up])]
    strips = [(panel, *item) for panel in panels for item in _strip_inches(panel).items()]
    conditions = _conditions(scene)
    inches = [0.14 * len(conditions), *(height for _, _, height in strips)]
    figure = _titled_figure(scene, sum(inches) + 0.1 * len(strips) + 1.2)
    grid = figure.add_gridspec(
        len(inches), len(windows), height_ratios=inches, width_ratios=[3, 2][: len(windows)], hspace=0
    )
    top = figure.add_subplot(grid[0, :])
    top.set_axis_off()
    placement = blended_transform_factory(figure.transFigure, top.transAxes)
    top.text(
        _MARGIN,
        1,
        "\n".join(conditions),
        transform=placement,
        va="top",
        fontsize=8,
        color=FAINT,
        in_layout=False,
    )
    most_loads = max(map(_most_loads, panels))
    for row, (panel, strip, _) in enumerate(strips, 1):
        if strip is _Strip.CAPTION:
            _caption(figure.add_subplot(grid[row, :]), panel)
            continue
        for column, shown in enumerate(windows):
            axes = figure.add_subplot(grid[row, column])
            _draw(axes, strip, panel, shown, most_loads)
            _style(axes, shown, is_left=column == 0, is_bottom=row == len(strips))
            if close_up and column == 0:
                axes.axvspan(*close_up, fill=False, color=INK, linewidth=0.8, zorder=5, clip_on=False)
    return figure


def _conditions(scene: Scene) -> list[str]:
    lines = [
        *scene.conditions[:-1],
        scene.conditions[-1] + f"; verdict: {scene.verdict}" * bool(scene.verdict),
    ]
    return [literal(part) for line in lines for part in textwrap.wrap(line, 185)]


def _titled_figure(scene: Scene, inches: float) -> Figure:
    """With the answer above and the legend below."""
    heading = [literal(line) for line in textwrap.wrap(f"{shorten(scene.title, 50)}: {scene.answer}", 118)]
    figure = new_figure(_WIDTH_INCHES, inches + 0.2 * len(heading))
    figure.suptitle("\n".join(heading), x=_MARGIN, ha="left", fontsize=11, fontweight="bold", color=INK)
    handles = [
        Patch(color=CAUSE_COLOURS[cause], label=f"{cause}: {MEANINGS[cause]}") for cause in scene.causes
    ]
    if any(panel.slots for panel in scene.panels):
        handles += [Patch(color=colour, label=f"LDS {phase}") for phase, colour in PHASE_COLOURS.items()]
    figure.legend(
        handles=handles, loc="outside lower center", ncols=3, fontsize=8.5, frameon=False, labelcolor=INK
    )
    return figure


def _most_loads(panel: Panel) -> int:
    return int(panel.loads_in_flight[1].max()) if panel.basis is Basis.PREDICTED else 0


def _strip_inches(panel: Panel) -> dict[_Strip, float]:
    strips = {
        _Strip.CAPTION: 0.42 if panel.omissions else 0.26,
        _Strip.WAVES: min(0.25 + 0.07 * (max(panel.rows) + 1), 1.6),
    }
    if _most_loads(panel):
        strips[_Strip.LOADS] = 0.35
    if panel.slots:
        strips[_Strip.LDS] = 0.5
    return strips


def _caption(axes: Axes, panel: Panel) -> None:
    axes.set_axis_off()
    text = literal(f"{shorten(panel.title, 70)}: a wave lives {cycles(panel.cycles)} cycles")
    note = "; ".join(panel.omissions)
    axes.text(0, 0.38 if note else 0, text, fontsize=9.5, fontweight="bold", color=INK, va="bottom")
    axes.text(0, 0, note, fontsize=8, color=FAINT, va="bottom", in_layout=False)


def _draw(axes: Axes, strip: _Strip, panel: Panel, window: Window, most_loads: int) -> None:
    if strip is _Strip.WAVES:
        _waves(axes, panel, window)
    elif strip is _Strip.LOADS:
        times, counts = panel.loads_in_flight
        axes.fill_between(times, counts, step="post", color=LOADS_COLOUR, linewidth=0, rasterized=True)
        axes.set(ylim=(0, 1.15 * most_loads), yticks=[most_loads], ylabel="loads in flight\n(top wave)")
    else:
        _lds(axes, panel, window)


def _waves(axes: Axes, panel: Panel, window: Window) -> None:
    edges, rows = np.linspace(*window, _BINS + 1), max(panel.rows) + 1
    shares = np.zeros((rows, len(CAUSES), _BINS))
    for row, track in zip(panel.rows, panel.tracks, strict=True):
        shares[row] += track.cycles_between(edges) / (edges[1] - edges[0])
    stalls = sum(np.count_nonzero(t.stalled[slice(*np.searchsorted(t.issued, window))]) for t in panel.tracks)
    picture = _stacked_shares(shares) if stalls > rows * _BINS else _blended_shares(shares)
    if rows <= _MOST_ROWS_WITH_GAPS:
        picture = np.concatenate([picture, np.ones((rows, 2, _BINS, 3))], axis=1)
    axes.imshow(picture.reshape(-1, _BINS, 3), aspect="auto", extent=(*window, rows, 0))
    axes.set(yticks=[], ylabel=count(len(panel.tracks), "wave"))


def _blended_shares(shares: Floats) -> Floats:
    colours = np.clip(1 + np.einsum("rcb,ck->rbk", shares, _PALETTE[:-1] - 1), 0, 1)
    return np.repeat(colours[:, None], _LINES_A_ROW, axis=1)


def _stacked_shares(shares: Floats) -> Floats:
    """With several stalls in each bin, blending would give colours that are in no legend."""
    levels = (np.arange(_LINES_A_ROW) + 0.5) / _LINES_A_ROW
    # A line takes the cause whose share it falls in; past them all, no wave is there.
    causes: Integers = (np.cumsum(shares, axis=1)[:, None] < levels[:, None, None]).sum(axis=2)
    return _PALETTE[causes]


def _lds(axes: Axes, panel: Panel, window: Window) -> None:
    for phase in Phase:
        rectangles = [
            [
                (start, slot.low_bytes),
                (stop, slot.low_bytes),
                (stop, slot.high_bytes),
                (start, slot.high_bytes),
            ]
            for slot in panel.slots
            for start, stop in _visible(slot.phases[phase], window).tolist()
        ]
        corners = np.array(rectangles, float).reshape(-1, 4, 2) / (1, 1024)
        axes.add_collection(
            PolyCollection(list(corners), color=PHASE_COLOURS[phase], linewidth=0.2, rasterized=True)
        )
    top = panel.slots[-1].high_bytes / 1024
    axes.set(ylim=(0, top), yticks=[top], yticklabels=[f"{top:.3g}"], ylabel="LDS, KiB")


def _visible(intervals: Integers, window: Window) -> Integers:
    """Those in the window, joined where less than half a bin lies between them."""
    shown = intervals[(intervals[:, 1] > window[0]) & (intervals[:, 0] < window[1])]
    return merged(shown, (window[1] - window[0]) / _BINS / 2)


def _style(axes: Axes, window: Window, is_left: bool, is_bottom: bool) -> None:
    axes.set_xlim(*window)
    axes.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10], integer=True))
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.tick_params(
        labelsize=8,
        colors=FAINT,
        length=2,
        bottom=is_bottom,
        labelbottom=is_bottom,
        left=is_left,
        labelleft=is_left,
    )
    if is_bottom:
        axes.set_xlabel("cycles" if is_left else "cycles (the framed part)", fontsize=9, color=FAINT)
    axes.set_ylabel(
        axes.get_ylabel() if is_left else "", rotation=0, ha="right", va="center", fontsize=8.5, color=FAINT
    )
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.spines["bottom"].set_color(RULE)


def _bars(scene: Scene) -> Figure:
    """For a scene that has kept no waves."""
    figure = _titled_figure(scene, 2.6)
    axes, titles = figure.subplots(), [panel.title for panel in scene.panels]
    left = np.zeros(len(titles))
    for cause in CAUSES:
        widths = np.array([panel.stalls[cause] for panel in scene.panels])
        axes.barh(titles, widths, left=left, color=CAUSE_COLOURS[cause])
        left += widths
    axes.invert_yaxis()
    axes.set_xlabel(f"cycles of a wave ({scene.panels[0].omissions[0]})")
    return figure
