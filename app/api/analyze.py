"""`waitsim.analyze`: how long a kernel takes, what limits it, and what to change."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING, Any, Unpack

from waitsim.api.result import Result, frame
from waitsim.api.simulate import Simulation
from waitsim.api.timeline import HasTimeline
from waitsim.sim.advice.analysis import AnalysisRecord, analysis_of
from waitsim.sim.asm.inputs import Input
from waitsim.sim.launch.options import Options
from waitsim.sim.timing.waits import ADVICE_KEYS
from waitsim.validation.traced_cycles import open_measured
from waitsim.views.analyze import report
from waitsim.views.steps import StepLine

if TYPE_CHECKING:
    import pandas as pd

    from waitsim.views.timeline.model import Scene

_BY_MODE = (
    "cycles",
    "cycles_per_workgroup",
    "launch_cycles",
    "launch_us",
    "clock_mhz",
    "tflops",
    "hit_rates",
    "noise_percent",
    "stalls",
    "loops",
)


class Analysis(Result, HasTimeline, AnalysisRecord):
    runs: dict[str, Simulation]

    def to_json(self) -> dict[str, Any]:
        runs, check = {mode: run.to_json() for mode, run in self.runs.items()}, self.check
        return self.setup.to_json() | {
            "verdict": self.verdict,
            **{key: {mode: run[key] for mode, run in runs.items()} for key in _BY_MODE},
            "utilisation": self.utilisation,
            "advice": [item.to_json() for item in self.advice],
            "by_source": [row.to_json() for row in self.by_source],
            "measured": self.measured and self.measured.to_json(),
            "lds_conflict_cycles": self.runs["written"].lds_conflict_cycles,
            "waits": [wait.to_json() for wait in self.waits],
            "by_memory": {name: asdict(lives) for name, lives in self.by_memory.items()},
            "by_workgroups_per_cu": {str(n): asdict(lives) for n, lives in self.by_workgroups_per_cu.items()},
            "hazards": list(map(check.finding_json, check.proof.hazards)),
            "doubts": list(map(check.finding_json, check.proof.doubts)),
        }

    def to_frame(self) -> pd.DataFrame:
        """One row for each wait; `held_by` lists the lines of the operations that held it."""
        rows = [wait.to_json() | {"held_by": [holder.line for holder in wait.held_by]} for wait in self.waits]
        return frame(rows, list(ADVICE_KEYS))

    def _scene(self) -> Scene:
        from waitsim.views.timeline.scenes import of_analysis

        return of_analysis(self)

    def __str__(self) -> str:
        return report(self)


def analyze(input: Input, *, progress: bool = False, **options: Unpack[Options]) -> Analysis:
    """Say how long a kernel takes, what limits it, and what each change would gain.

    It also simulates conservative, written and counted waits, and proves how loose each wait can be.
    With `progress`, work that takes long says on standard error what it is doing.
    """
    with StepLine("analyze", progress) as line:
        line("reading")
        subject, measured = open_measured(input, options)
        record = analysis_of(subject, measured, line)
    return Analysis.of(record, runs={mode: Simulation.of(run) for mode, run in record.runs.items()})
