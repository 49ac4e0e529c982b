"""Fits a memory profile to captures."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict
from os import PathLike
from typing import TYPE_CHECKING, Any, Unpack

from waitsim.api.result import Result, frame
from waitsim.base.files import StrPath
from waitsim.base.progress import as_messages
from waitsim.sim.asm.inputs import Input
from waitsim.sim.launch.options import Options
from waitsim.traces.outputs import check_outputs
from waitsim.validation import holdout
from waitsim.validation.calibration import CalibrationRecord, calibrate_on
from waitsim.validation.replay import (
    Captures,
    check_replay_options,
    find,
)
from waitsim.views.calibrate import report

if TYPE_CHECKING:
    import pandas as pd


class Calibration(Result, CalibrationRecord):
    def to_json(self) -> dict[str, Any]:
        return {
            "output": self.output,
            "arch": self.arch,
            "standing": str(holdout.PredictionKind.FIT),
            "values": self.values,
            "values_before": self.start.values(),
            "captures": self._rows(),
            "left_out": self.left_out,
        }

    def _rows(self) -> list[dict[str, Any]]:
        return [asdict(fit) | {"error_percent": fit.error_percent} for fit in self.captures]

    def to_frame(self) -> pd.DataFrame:
        """One line for each capture."""
        return frame(self._rows())

    def __str__(self) -> str:
        return report(self)


def calibrate(
    *captures: Captures,
    output: StrPath | None = None,
    kernel_file: Input | None = None,
    progress: Callable[[str], None] | None = None,
    **options: Unpack[Options],
) -> Calibration:
    """Fit one memory profile to the captures, starting from `memory`, and write it to `output` if given."""
    check_replay_options(options)
    found = find(captures, options.get("dispatch"))
    others = kernel_file, options.get("gpu"), options.get("memory")
    inputs = [path for path in others if isinstance(path, str | PathLike)]
    check_outputs([output], [capture.source.path for capture in found], inputs)
    return Calibration.of(calibrate_on(found, options, kernel_file, output, as_messages(progress)))
