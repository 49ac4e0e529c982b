"""`sweep`: a ranked what-if table over schedules, Triton's configs, compiled variants or machine values."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from typing import TYPE_CHECKING, Any

from waitsim.api.result import Result, frame
from waitsim.base.files import StrPath, write_atomic
from waitsim.base.progress import as_counts
from waitsim.models.sweep.axes import LAUNCH_AXES
from waitsim.models.sweep.jobs import SweepPlan
from waitsim.models.sweep.plan import Target, own_parameters, plan
from waitsim.models.sweep.ranking import SweepRecord, run_plan
from waitsim.sim.launch.options import Options
from waitsim.validation.inputs import open_subject
from waitsim.views import sweep as view
from waitsim.views.progress import ProgressLine

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

Counts = Callable[[int, int], None]


class Sweep(Result, SweepRecord):
    """The rows are best first. Unsafe points follow, and those that were not simulated come last."""

    def to_json(self) -> list[dict[str, Any]]:
        return [row.to_json() for row in self.rows]

    def to_frame(self) -> pd.DataFrame:
        """A row for each point. Each stall cause is a column, such as `stall_vmcnt_cycles`."""
        return frame(view.flat_rows(self.rows))

    def to_csv(self, path: StrPath) -> None:
        write_atomic(path, view.as_csv(self), self.inputs)

    def plot(self, x: str | None = None) -> Figure:
        """A bar for each point, split by stall cause; or with `x`, lines against that parameter."""
        from waitsim.views.sweep_plot import plot_sweep

        return plot_sweep(self, x)

    def __str__(self) -> str:
        return view.render(self)


def plan_sweep(target: Target, given: Mapping[str, object], options: Options, exact: bool) -> SweepPlan:
    return plan(target, given, options, exact, open_subject)


def run_sweep(
    planned: SweepPlan, executor: Executor | None, jobs: int | None, progress: bool | Counts
) -> Sweep:
    with ProgressLine("sweep", enabled=progress is True) as line:
        counts = progress if callable(progress) else line.update
        return Sweep.of(run_plan(planned, executor, jobs, as_counts(counts)))


def sweep(
    target: Target,
    /,
    *,
    executor: Executor | None = None,
    jobs: int | None = None,
    progress: bool | Counts = False,
    exact: bool = False,
    **axes: Any,
) -> Sweep:
    """Simulate and prove every combination of the given values, and rank them.

    `target` is a schedule's name; a function `f(gpu, **parameters)` that returns a `ScheduleBuilder`; a
    kernel; a list of kernels; or a folder of them. Each other keyword is a value or a list of values: a
    parameter, a machine or memory-profile value, `gpu`, `memory` or `workgroups_per_cu`. A compiled kernel
    also takes the common options, such as `grid` and `args`. For example:

        sweep("gemm", stages=[2, 3, 4], waits=["conservative", "counted"], gpu="gfx950")
        sweep("kernel.s", latency=range(400, 2000, 200), workgroups_per_cu=1)

    `target` may also be a `@triton.jit`, `@triton.autotune` or Gluon function. `configs` defaults to the
    autotuner's. `args` are by name: numbers, tensors or types. `grid` is a tuple, or a function of them:

        sweep(matmul, configs=configs, args={"a": "*fp16", "K": 4096, ...}, grid=lambda meta: ...)

    The points run on `jobs` processes (default: all cores), or on any `executor`, such as a Dask client's.
    `progress` is True for a line on standard error, or a function of the points done and in all.
    """
    names = (axes.keys() & Options.__annotations__.keys()) - {*LAUNCH_AXES, *own_parameters(target)}
    options: Any = {name: axes.pop(name) for name in names}
    given = {name: values for name, values in axes.items() if values is not None or name not in LAUNCH_AXES}
    return run_sweep(plan_sweep(target, given, options, exact), executor, jobs, progress)
