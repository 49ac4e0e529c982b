"""A budget as a picture."""

from __future__ import annotations

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from waitsim.models.budget import BudgetRecord
from waitsim.models.parameters import spelling
from waitsim.views.colours import CAUSE_COLOURS
from waitsim.views.figures import literal, new_figure


def plot_budget(budget: BudgetRecord) -> Figure:
    depths = budget.depths.values()
    panels = {
        "LDS, KiB": [usage.lds_bytes / 1024 for usage in depths],
        "registers a lane (estimated)": [usage.vgprs for usage in depths],
        "workgroups a CU": [usage.workgroups_per_cu for usage in depths],
    }
    colours = [CAUSE_COLOURS["vmcnt" if usage.reason else "matrix"] for usage in depths]
    figure = new_figure(10, 3.2)
    for axes, (title, heights) in zip(figure.subplots(1, len(panels)), panels.items(), strict=True):
        axes.bar(list(budget.depths), heights, color=colours)
        axes.set(title=title, xlabel="stages")
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_locator(MaxNLocator(nbins=8, integer=True, min_n_ticks=1))
    figure.axes[0].axhline(budget.machine.lds_bytes / 1024, color="black", linestyle="--", linewidth=1)
    tile = f"{spelling(budget.tile.tile)} {budget.tile.dtype}, load={budget.footprint.load}"
    figure.suptitle(literal(f"{tile} on {budget.machine.name}; red does not fit"))
    return figure
