"""The picture of several validations."""

from __future__ import annotations

import numpy as np
from matplotlib.figure import Figure

from waitsim.validation.records import CLOSE_PERCENT, ValidationsRecord
from waitsim.views.colours import CAUSE_COLOURS, RULE
from waitsim.views.figures import literal, new_figure
from waitsim.views.text import shorten


def plot_validations(result: ValidationsRecord) -> Figure:
    compared = result.compared
    figure = new_figure(10, 1.2 + 0.22 * len(compared))
    errors, overlaps = figure.subplots(1, 2, sharey=True, width_ratios=[2, 1])
    places = range(len(compared))
    errors.axvspan(-CLOSE_PERCENT, CLOSE_PERCENT, color=RULE, alpha=0.4, linewidth=0)
    errors.barh(
        places,
        [np.nan if validation.error_percent is None else validation.error_percent for validation in compared],
        color=CAUSE_COLOURS["matrix"],
    )
    errors.set_yticks(
        places, [literal(shorten(validation.name, 40)) for validation in compared], fontsize=8.5
    )
    errors.set(xlabel=f"predicted against measured lifetime, % (shaded: within {CLOSE_PERCENT}%)")
    errors.set_ylim(len(compared), -1)
    overlaps.barh(
        places, [validation.profile_overlap for validation in compared], color=CAUSE_COLOURS["valu"]
    )
    overlaps.set(xlim=(0, 1), xlabel="profile overlap")
    for axes in (errors, overlaps):
        axes.spines[["top", "right"]].set_visible(False)
    return figure
