"""Holds the model against captures."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, Unpack

from waitsim.api.result import Result, frame
from waitsim.api.timeline import HasTimeline, check_pictures
from waitsim.base.files import StrPath, write_atomic
from waitsim.base.progress import as_messages
from waitsim.sim.asm.inputs import Input
from waitsim.sim.launch.options import Options
from waitsim.validation.baseline import read_baseline
from waitsim.validation.gates import DEFAULT_TOLERANCE, Gates
from waitsim.validation.records import ValidationRecord, ValidationsRecord
from waitsim.validation.replay import (
    Captures,
    check_replay_options,
    find,
)
from waitsim.validation.validation import validate_captures
from waitsim.views.validate import report, summary

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

    from waitsim.views.timeline.model import Scene


class Validation(Result, HasTimeline, ValidationRecord):
    def to_json(self) -> dict[str, Any]:
        tables = ("workgroups", "loops", "causes", "rows")
        return (
            self.summary()
            | {
                "failures": self.failures,
                "per_instruction_only": self.measured_cycles is None,
                "predicted_range": self.predicted_range,
                "spread_percent": self.spread_percent,
                "waves": self.waves,
                "instructions": self.instructions,
                "simulated_instructions": self.simulated_instructions,
                "traced": self.traced.to_json(),
                "notes": list(self.notes),
            }
            | self.setup.to_json()
            | {name: [asdict(row) for row in getattr(self, name)] for name in tables}
            | {"waits": [wait.to_json() for wait in self.waits]}
        )

    def to_frame(self) -> pd.DataFrame:
        """The rows that ran, with their cycles summed over waves."""
        return frame([asdict(row) for row in self.rows])

    def _scene(self) -> Scene:
        from waitsim.views.timeline.scenes import of_validation

        return of_validation(self)

    def __str__(self) -> str:
        return report(self)


class Validations(Result, ValidationsRecord):
    def to_json(self) -> list[dict[str, Any]]:
        return [entry.to_json() for entry in self.entries]

    def to_frame(self) -> pd.DataFrame:
        """One line for each capture."""
        return frame([entry.summary() for entry in self.entries])

    def plot(self) -> Figure:
        """Each capture's error and overlap. Each entry's own `plot` has its waves."""
        from waitsim.views.validate_plot import plot_validations

        return plot_validations(self)

    def to_html(self, path: StrPath) -> None:
        """Write one page with a table of the captures, and each one's timeline and listing."""
        from waitsim.views.timeline.page import page_of_several

        kernels = [validation.setup.input for validation in self.compared]
        check_pictures([path], [*kernels, *(entry.path for entry in self.entries)])
        write_atomic(path, page_of_several(self))

    def __str__(self) -> str:
        return summary(self)


def validate(
    *captures: Captures,
    kernel_file: Input | None = None,
    exact: bool = False,
    max_error: float | None = None,
    min_overlap: float | None = None,
    baseline: StrPath | None = None,
    tolerance: float = DEFAULT_TOLERANCE,
    progress: Callable[[str], None] | None = None,
    **options: Unpack[Options],
) -> Validation | Validations:
    """Replay captures through the model, and compare with what was measured.

    One capture gives a `Validation`; several, or a tree of them, give a list of entries with a summary.
    `max_error` (percent), `min_overlap` and `baseline` are gates, whose outcome is `.passed` and `.failures`.
    `kernel_file` is the assembly that was traced. `exact` runs every trip even of a very long capture.
    """
    check_replay_options(options)
    gates = Gates(max_error, min_overlap, None if baseline is None else read_baseline(baseline), tolerance)
    found = find(captures, options.get("dispatch"))
    record = validate_captures(found, options, gates, kernel_file, exact, as_messages(progress))
    if isinstance(record, ValidationRecord):
        return Validation.of(record)
    return Validations(
        tuple(Validation.of(entry) if isinstance(entry, ValidationRecord) else entry for entry in record)
    )
