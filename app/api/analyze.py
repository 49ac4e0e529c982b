"""`waitsim.analyze`: how long a kernel takes, what limits it, and what to change."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, Unpack

from waitsim.api.result import Result, frame
from waitsim.api.simulate import Simulation
from waitsim.api.timeline import HasTimeline
from waitsim.base.errors import WaitsimError
from waitsim.sim.advice.analysis import AnalysisRecord, analysis_of
from waitsim.sim.asm.inputs import GivenInput, as_input
from waitsim.sim.launch.folders import holds_kernels
from waitsim.sim.launch.options import Options
from waitsim.sim.timing.waits import ADVICE_KEYS
from waitsim.validation.traced_cycles import open_measured
from waitsim.views.analyze import report
from waitsim.views.steps import StepLine

if TYPE_CHECKING:
    import pandas as pd

    from waitsim.api.several import Survey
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


def analyze(
    input: GivenInput | Sequence[GivenInput],
    *more: GivenInput,
    progress: bool = False,
    executor: Executor | None = None,
    jobs: int | None = None,
    **options: Unpack[Options],
) -> Analysis | Survey:
    """Say how long a kernel takes, what limits it, and what each change would gain.

    It also simulates conservative, written and counted waits, and proves how loose each wait can be.
    With `progress`, work that takes long says on standard error what it is doing.

    Several inputs, a list, or a folder or IREE module with several kernels give a table of them, the
    costliest first. It is made on `jobs` processes, or on any `executor`.
    """
    is_list = isinstance(input, list | tuple)
    given: list[Any] = [*(input if isinstance(input, list | tuple) else [input]), *more]
    inputs = [as_input(one) for one in given]
    if not inputs:
        raise WaitsimError("there is no input to analyze")
    if is_list or more or holds_kernels(inputs[0]):
        from waitsim.api import several

        kernels = several.kernels_in(inputs, options)
        if is_list or more or len(kernels) > 1:
            return several.survey(inputs, kernels, options, executor, jobs, progress)
    with StepLine("analyze", progress) as line:
        line("reading")
        subject, measured = open_measured(inputs[0], options)
        record = analysis_of(subject, measured, line)
    return Analysis.of(record, runs={mode: Simulation.of(run) for mode, run in record.runs.items()})
