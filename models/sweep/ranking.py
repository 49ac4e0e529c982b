"""Runs a sweep's plan, and ranks its rows."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path

from waitsim.base.errors import WaitsimError
from waitsim.base.pool import worker_count
from waitsim.base.progress import Progress, silent
from waitsim.models.parameters import ParameterValue
from waitsim.models.schedule import TimedPoint
from waitsim.models.sweep.axes import COMMON_AXES
from waitsim.models.sweep.jobs import ScheduleJob, SweepPlan
from waitsim.models.sweep.pool import run_jobs
from waitsim.models.sweep.rows import PointStatus, SweepRow
from waitsim.sim.launch.table import LAUNCH_FILE
from waitsim.sim.timing.noise import is_tie

_SAME_WORK = 0.98
# Advice takes more runs than the ranking does, and nobody acts on it for the losers of a large sweep.
# Advice costs several runs, so of more points than the first number only as many as the second get it.
_ADVISED, _ADVISED_OF_SCHEDULE = (64, 10), (3, 1)


@dataclass(frozen=True)
class SweepRecord:
    """The rows are best first."""

    title: str
    rows: tuple[SweepRow, ...]
    axes: Mapping[str, Sequence[ParameterValue]]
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

    def score(self, row: SweepRow) -> float:
        return _score(row, self.metric)

    def problems(self) -> list[list[SweepRow]]:
        """The rows of each problem, in the order that the problems were given."""
        groups = _grouped(self.rows, self.problem)
        order = sorted(
            groups, key=lambda key: [self.axes[n].index(v) for n, v in zip(self.problem, key, strict=True)]
        )
        return [groups[key] for key in order]

    def __iter__(self) -> Iterator[SweepRow]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)


def _score(row: SweepRow, metric: str) -> float:
    value = getattr(row, metric)
    return math.inf if value is None else float(value)


def _grouped(
    rows: Sequence[SweepRow], names: Sequence[str]
) -> dict[tuple[ParameterValue, ...], list[SweepRow]]:
    groups: dict[tuple[ParameterValue, ...], list[SweepRow]] = {}
    for row in rows:
        groups.setdefault(tuple(row.parameters[name] for name in names), []).append(row)
    return groups


def _ties(a: SweepRow, b: SweepRow, metric: str) -> bool:
    return is_tie(_score(a, metric), _score(b, metric), a.noise_percent or 0, b.noise_percent or 0)


def _ranked(rows: Sequence[SweepRow], metric: str, problem: Sequence[str]) -> tuple[SweepRow, ...]:
    """As in 1, 1, 3. A row must tie with the best of a rank to share it, so that ties do not chain."""
    ordered = sorted(rows, key=lambda row: (not row.fits, row.verdict == "unsafe", _score(row, metric)))
    ranks: dict[int, int] = {}
    for group in _grouped(ordered, problem).values():
        leader = None
        for place, row in enumerate((row for row in group if row.fits and row.verdict != "unsafe"), 1):
            if leader is None or not _ties(leader, row, metric):
                leader, ranks[id(row)] = row, place
            ranks[id(row)] = ranks[id(leader)]
    return tuple(dataclasses.replace(row, rank=ranks.get(id(row))) for row in ordered)


def contenders(sweep: SweepRecord, top: int) -> list[SweepRow]:
    """The `top` best, the rows that tie with one of them, and those that waitsim could not judge."""
    best = [row for row in sweep.rows if row.rank][:top]
    return [
        row
        for row in sweep.rows
        if row.status in (PointStatus.REFUSED, PointStatus.FAILED)
        or (row.rank and any(_ties(row, other, sweep.metric) for other in best))
    ]


def _metric(rows: Sequence[SweepRow], planned: SweepPlan) -> tuple[str, list[str]]:
    """Which time to rank by, with what the reader should know about that. Cycles differ in length."""
    has_grids = all(row.launch_us is not None for row in rows)
    compares_kernels = "variant" in planned.axes or len(planned.configs) > 1
    if has_grids and (planned.has_own_grids or not compares_kernels):
        return "launch_us", []
    flops = [row.matrix_flops or 0 for row in rows] or [0]
    remedy = "give grid=" if planned.configs else f"give each its own grid in {LAUNCH_FILE}"
    if compares_kernels and 0 < min(flops) < _SAME_WORK * max(flops):
        return "us_per_gflop", [
            "The variants do different amounts of matrix work, so they are ranked by a CU's time for the "
            f"same amount. To rank whole launches, {remedy}."
        ]
    if has_grids:
        return "launch_us", []
    caution = "Without a grid, the ranking is fair only if the variants' workgroups do the same work"
    caution += f"; {remedy}." if planned.configs else " (--grid)."
    return "us_per_workgroup", [caution] if compares_kernels and not min(flops) else []


def _problem(planned: SweepPlan) -> tuple[str, ...]:
    """Choices are compared for the same sizes on the same machine. With no choice to make, machines are."""
    varied = [name for name, values in planned.axes.items() if len(values) > 1]
    sizes = planned.family.PROBLEM if planned.family else tuple(planned.sizes)
    fixed = (*sizes, *COMMON_AXES) if set(varied) - {*sizes, *COMMON_AXES} else sizes
    return tuple(name for name in varied if name in fixed)


def _findings(planned: SweepPlan, rows: Sequence[SweepRow]) -> list[str]:
    timings = [
        TimedPoint(row.parameters, job.machine.name, job.machine.arch, row.launch_us)
        for job, row in zip(planned.jobs, rows, strict=True)
        if isinstance(job, ScheduleJob) and row.launch_us is not None and row.verdict == "safe"
    ]
    return planned.family.findings(timings) if planned.family else []


def _with_best_advised(
    planned: SweepPlan,
    rows: Sequence[SweepRow],
    ranked: Sequence[SweepRow],
    count: int,
    executor: Executor | None,
    workers: int,
) -> list[SweepRow]:
    numbers = {id(row.parameters): number for number, row in enumerate(rows)}
    by_rank = sorted((row for row in ranked if row.rank), key=lambda row: row.rank or 0)
    best = [numbers[id(row.parameters)] for row in by_rank[:count]]
    again = run_jobs([planned.jobs[number] for number in best], executor, workers, silent)
    advice = {number: row.advice for number, row in zip(best, again, strict=True)}
    return [dataclasses.replace(row, advice=advice.get(number)) for number, row in enumerate(rows)]


def run_plan(
    planned: SweepPlan, executor: Executor | None, jobs: int | None, progress: Progress
) -> SweepRecord:
    workers = worker_count(jobs)
    most_all_advised, advised = _ADVISED_OF_SCHEDULE if planned.family else _ADVISED
    is_large = len(planned.jobs) > most_all_advised and not planned.configs
    first_pass = [dataclasses.replace(job, is_advised=False) if is_large else job for job in planned.jobs]
    rows = run_jobs(first_pass, executor, workers, progress)
    if all(row.status is PointStatus.REFUSED for row in rows):
        raise WaitsimError(str(rows[0].reason))
    if planned.configs:
        rows = [dataclasses.replace(row, config=own) for row, own in zip(rows, planned.configs, strict=True)]
    metric, notes = _metric([row for row in rows if row.fits], planned)
    problem = _problem(planned)
    if is_large:
        rows = _with_best_advised(planned, rows, _ranked(rows, metric, problem), advised, executor, workers)
        best = "the best gets" if advised == 1 else f"the {advised} best get"
        notes.append(f"In a sweep of over {most_all_advised} points, only {best} advice.")
    return SweepRecord(
        planned.title,
        _ranked(rows, metric, problem),
        planned.axes,
        metric,
        problem,
        tuple(_findings(planned, rows)),
        (*planned.notes, *notes),
        tuple(planned.inputs),
    )
