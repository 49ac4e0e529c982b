"""The terminal report of a calibration."""

from __future__ import annotations

import shlex

from waitsim.validation.calibration import CalibrationRecord
from waitsim.validation.score import error_percent
from waitsim.views.simulate import cycles
from waitsim.views.text import count, table, wrap
from waitsim.views.validate import signed_percent

_POOR_FIT_PERCENT = 10


def report(result: CalibrationRecord) -> str:
    before = result.start.values()
    values = [(key, f"{before[key]:g}", f"{value:g}") for key, value in result.values.items()]
    fits = [
        (
            fit.name,
            cycles(fit.measured_cycles),
            signed_percent(error_percent(fit.cycles_before, fit.measured_cycles)),
            signed_percent(fit.error_percent),
            f"{fit.overlap_before:.2f}",
            f"{fit.fitted_overlap:.2f}",
        )
        for fit in result.captures
    ]
    lines = [
        f"A memory profile for {result.arch}, fitted on {count(len(fits), 'capture')}.",
        "",
        *table(("", result.start.name, "fitted"), values, "<>>"),
        "",
        *table(("capture", "measured", "error before", "fitted", "overlap before", "fitted"), fits, "<>>>>>"),
        "",
        "These errors are of a fit, not of a prediction: validate another capture to test the profile.",
    ]
    if any(abs(fit.error_percent) > _POOR_FIT_PERCENT for fit in result.captures):
        why = "the captures need different profiles, or " if len(fits) > 1 else ""
        lines += wrap(
            f"An error above {_POOR_FIT_PERCENT}% is left: {why}memory is not what the model gets wrong. "
            "`waitsim validate` shows the rows that disagree."
        )
    for name, reason in result.left_out.items():
        lines += wrap(f"{name}: {reason}", "  ", "Left out: ")
    if result.output is not None:
        lines.append(f"Wrote {result.output}; use it with --memory {shlex.quote(result.output)}")
    return "\n".join(lines)
