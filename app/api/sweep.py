"""`sweep`: a ranked what-if table over a schedule's parameters, compiled variants or machine values."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from waitsim.api.result import Result, frame
from waitsim.api.sweep_axes import COMMON_AXES, LAUNCH_AXES
from waitsim.api.sweep_jobs import Row, ScheduleJob, Status
from waitsim.api.sweep_plan import LAUNCH_FILE, Plan, Target, own_parameters, plan
from waitsim.api.sweep_pool import Progress, cores, run_jobs
from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath, write_atomic
from waitsim.base.shapes import checked_count
from waitsim.models.parameters import Value
from waitsim.models.schedule import Timing
from waitsim.sim.launch.options import Options
from waitsim.views import sweep as view
from waitsim.views.progress import ProgressLine

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

_SAME_WORK = 0.98


@dataclass(frozen=True, repr=False)
class Sweep(Result):
    """The rows are best first. Unsafe points follow, and those that were not simulated come last."""

    title: str
    rows: tuple[Row, ...]
    axes: Mapping[str, Sequence[Value]]
    metric: str  # what the rows are ranked by
    problem: tuple[str, ...]  # the varied sizes and machine values; ranks count among rows that share them
    findings: tuple[str, ...]
    notes: tuple[str, ...]
    inputs: tuple[Path, ...] = ()

    @property
    def varied(self) -> list[str]:
        return [name for name, values in self.axes.items() if len(values) > 1]

    @property
    def gpus(self) -> list[str]:
        return sorted({row.gpu for row in self.rows if row.gpu})

    def score(self, row: Row) -> float:
        return _score(row, self.metric)

    def problems(self) -> list[list[Row]]:
        """The rows of each problem, in the order that the problems were given."""
        groups = _grouped(self.rows, self.problem)
        order = sorted(
            groups, key=lambda key: [self.axes[n].index(v) for n, v in zip(self.problem, key, strict=True)]
        )
        return [groups[key] for key in order]

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def to_json(self) -> list[dict[str, Any]]:
        return [row.to_json() for row in self.rows]

    def to_frame(self) -> pd.DataFrame:
        """A row for each point. Each stall cause is a column, such as `stall_vmcnt_cycles`."""
        return frame(view.flat_rows(self))

    def to_csv(self, path: StrPath) -> None:
        write_atomic(path, view.as_csv(self), self.inputs)

    def plot(self, x: str | None = None) -> Figure:
        """A bar for each point, split by stall cause; or with `x`, lines against that parameter."""
        from waitsim.views.sweep_plot import plot_sweep

        return plot_sweep(self, x)

    def __str__(self) -> str:
        return view.render(self)


def _score(row: Row, metric: str) -> float:
    value = getattr(row, metric)
    return math.inf if value is None else float(value)


def _grouped(rows: Sequence[Row], names: Sequence[str]) -> dict[tuple[Value, ...], list[Row]]:
    groups: dict[tuple[Value, ...], list[Row]] = {}
    for row in rows:
        groups.setdefault(tuple(row.parameters[name] for name in names), []).append(row)
    return groups


def _ranked(rows: Sequence[Row], metric: str, problem: Sequence[str]) -> tuple[Row, ...]:
    ordered = sorted(rows, key=lambda row: (not row.fits, row.verdict == "unsafe", _score(row, metric)))
    ranks = {
        id(row): rank
        for group in _grouped(ordered, problem).values()
        for rank, row in enumerate(group, 1)
        if row.fits and row.verdict != "unsafe"
    }
    return tuple(dataclasses.replace(row, rank=ranks.get(id(row))) for row in ordered)


def _metric(rows: Sequence[Row], of_variants: bool) -> tuple[str, list[str]]:
    """What to rank by, with what the reader should know about that."""
    flops = [row.matrix_flops or 0 for row in rows] or [0]
    if of_variants and 0 < min(flops) < _SAME_WORK * max(flops):
        return "cycles_per_gflop", [
            "The variants do different amounts of matrix work, so they are ranked by a CU's cycles for the "
            f"same amount. To rank whole launches, give each its own grid in {LAUNCH_FILE}."
        ]
    if all(row.launch_cycles is not None for row in rows):
        return "launch_cycles", []
    caution = (
        "Without a grid, the ranking is fair only if the variants' workgroups do the same work (--grid)."
    )
    return "cycles_per_workgroup", [caution] if of_variants and not min(flops) else []


def _problem(planned: Plan) -> tuple[str, ...]:
    """Choices are compared for the same sizes on the same machine. With no choice to make, machines are."""
    varied = [name for name, values in planned.axes.items() if len(values) > 1]
    sizes = planned.family.PROBLEM if planned.family else ()
    fixed = (*sizes, *COMMON_AXES) if set(varied) - {*sizes, *COMMON_AXES} else sizes
    return tuple(name for name in varied if name in fixed)


def _findings(planned: Plan, rows: Sequence[Row]) -> list[str]:
    timings = [
        Timing(row.parameters, job.machine.name, job.machine.arch, row.launch_cycles)
        for job, row in zip(planned.jobs, rows, strict=True)
        if isinstance(job, ScheduleJob) and row.launch_cycles is not None and row.verdict == "safe"
    ]
    return planned.family.findings(timings) if planned.family else []


def run_plan(planned: Plan, executor: Executor | None, jobs: int | None, progress: bool | Progress) -> Sweep:
    workers = cores() if jobs is None else checked_count(jobs, "--jobs", 1)
    with ProgressLine("sweep", enabled=progress is True) as line:
        rows = run_jobs(planned.jobs, executor, workers, progress if callable(progress) else line.update)
    if all(row.status is Status.REFUSED for row in rows):
        raise WaitsimError(str(rows[0].reason))
    metric, notes = _metric([row for row in rows if row.fits], "variant" in planned.axes)
    problem = _problem(planned)
    return Sweep(
        planned.title,
        _ranked(rows, metric, problem),
        planned.axes,
        metric,
        problem,
        tuple(_findings(planned, rows)),
        tuple(notes),
        tuple(planned.inputs),
    )


def sweep(
    target: Target,
    /,
    *,
    executor: Executor | None = None,
    jobs: int | None = None,
    progress: bool | Progress = False,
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

    The points run on `jobs` processes (default: all cores), or on any `executor`, such as a Dask client's.
    `progress` is True for a line on standard error, or a function of the points done and in all.
    """
    names = (axes.keys() & Options.__annotations__.keys()) - {*LAUNCH_AXES, *own_parameters(target)}
    options: Any = {name: axes.pop(name) for name in names}
    given = {name: values for name, values in axes.items() if values is not None or name not in LAUNCH_AXES}
    return run_plan(plan(target, given, options, exact), executor, jobs, progress)
