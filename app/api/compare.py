"""`waitsim.compare`: two builds of a kernel, or two captures, side by side."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, Unpack

from waitsim.api.result import Result, frame
from waitsim.api.simulate import Simulation
from waitsim.api.timeline import HasTimeline
from waitsim.sim.asm.inputs import GivenInput, as_input
from waitsim.sim.launch.folders import holds_kernels
from waitsim.sim.launch.opening import check_options
from waitsim.sim.launch.options import Options
from waitsim.sim.timing.summary import Work
from waitsim.traces.records import Capture
from waitsim.validation.comparison import ComparisonRecord, Measured, comparison_of, sides_of
from waitsim.validation.gates import check_limit
from waitsim.views.compare import report

if TYPE_CHECKING:
    import pandas as pd

    from waitsim.api.several import FolderComparison
    from waitsim.views.timeline.model import Scene

_KEYS = ("cycles", "cycles_per_workgroup", "launch_cycles")
_LAUNCH_KEYS = ("launch_us", "clock_mhz", "tflops", "noise_percent")


class Comparison(Result, HasTimeline, ComparisonRecord):
    a: Simulation
    b: Simulation

    def _sides(self) -> Iterator[tuple[str, Simulation, Measured | None, Work]]:
        return zip("ab", (self.a, self.b), self.measured, self.work, strict=True)

    def to_json(self) -> dict[str, Any]:
        return {
            "judged_by": self.judged_by,
            "is_measured": self.is_measured,
            "change_percent": self.change_percent,
            "faster": self.faster,
            "is_tie": self.is_tie,
            "differences": [difference.to_json() for difference in self.differences],
            "work_differs": bool(self.work_differences),
            "data_flow_changes": [asdict(change) for change in self.data_flow_changes],
            "passed": self.passed,
        } | {
            name: side.to_json() | {"measured": measured and asdict(measured), "work": asdict(work)}
            for name, side, measured, work in self._sides()
        }

    def to_frame(self) -> pd.DataFrame:
        """One row for each side."""
        return frame(
            [
                {"side": name, "input": side.setup.input, "workgroups_per_cu": side.workgroups_per_cu}
                | {key: getattr(side, key) for key in (*_KEYS, *_LAUNCH_KEYS)}
                | {f"measured_{key}": getattr(measured, key) for key in _KEYS if measured}
                | asdict(work)
                | side.stalls
                for name, side, measured, work in self._sides()
            ]
        )

    def _scene(self) -> Scene:
        from waitsim.views.timeline.scenes import of_comparison

        return of_comparison(self)

    def __str__(self) -> str:
        return report(self)


def compare(
    a: GivenInput | Capture,
    b: GivenInput | Capture,
    *,
    max_regression: float | None = None,
    exact: bool = False,
    b_options: Options | None = None,
    progress: bool = False,
    executor: Executor | None = None,
    jobs: int | None = None,
    **options: Unpack[Options],
) -> Comparison | FolderComparison:
    """Compare B with A, by the launch's time if both have a grid and else by a CU's time for a workgroup.

    Two captures are judged by what was measured. `options` apply to both, and `b_options` replace some of
    them for B. `.passed` says whether B takes at most `max_regression` percent longer.

    Two folders of kernels, or two IREE modules, are compared kernel by kernel, on `jobs` processes or any
    `executor`. The result then has `.pairs`, and passes if each pair does.
    """
    check_limit(max_regression, "--max-regression")
    options_of_b = options | (b_options or {})
    check_options(options_of_b)
    first, second = as_input(a), as_input(b)
    if holds_kernels(first) and holds_kernels(second):
        from waitsim.api import several

        kernels = several.kernels_in([first], options), several.kernels_in([second], options_of_b)
        if options.get("kernel") is None or max(map(len, kernels)) > 1:
            both = options, options_of_b
            return several.folder_comparison(
                (first, second), kernels, both, exact, max_regression, executor, jobs, progress
            )
    record = comparison_of(*sides_of(first, second, options, options_of_b, exact), max_regression)
    return Comparison.of(record, a=Simulation.of(record.a), b=Simulation.of(record.b))
