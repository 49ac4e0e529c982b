"""Two builds' folders of kernels, compared kernel by kernel."""

from __future__ import annotations

import contextlib
import dataclasses
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import PurePosixPath

from waitsim.base import limits
from waitsim.base.errors import WaitsimError
from waitsim.base.pool import as_finished
from waitsim.base.progress import Progress
from waitsim.sim.asm import selection
from waitsim.sim.launch.folders import NamedKernel
from waitsim.sim.launch.options import Options
from waitsim.validation.comparison import comparison_of, sides_of


@dataclass(frozen=True)
class KernelPair:
    kernel: str
    a_input: str
    b_input: str
    a_us: float | None = None
    b_us: float | None = None
    is_whole_launch: bool = False  # else the times are a CU's for one workgroup
    change_percent: float | None = None
    faster: str | None = None
    work_differs: bool = False
    difference: str | None = None  # the costliest, if the change is above the noise
    passed: bool = False
    error: str | None = None


@dataclass(frozen=True, repr=False)
class FolderComparisonRecord:
    a: str
    b: str
    pairs: tuple[KernelPair, ...]  # the worst regression first
    only_in_a: tuple[str, ...]
    only_in_b: tuple[str, ...]
    max_regression: float | None

    @property
    def change_percent(self) -> float | None:
        """Of one launch of each kernel that has a grid."""
        timed = [pair for pair in self.pairs if pair.is_whole_launch]
        before, after = sum(pair.a_us or 0 for pair in timed), sum(pair.b_us or 0 for pair in timed)
        return 100 * (after / before - 1) if before else None

    @property
    def passed(self) -> bool:
        return self.max_regression is None or all(pair.passed for pair in self.pairs)


@dataclass(frozen=True)
class _PairJob:
    a: NamedKernel
    b: NamedKernel
    options: tuple[Options, Options]
    exact: bool
    max_regression: float | None
    limits: limits.Limits

    def unjudged(self) -> KernelPair:
        return KernelPair(self.b.name, self.a.place, self.b.place)


def _configuration(kernel: NamedKernel) -> Hashable:
    return kernel.triton and (kernel.symbol, kernel.triton.tile, *kernel.triton.settings.items())


# Signs that two kernels are the same one, the surest first. Triton's hashes change with its version.
_IDENTITIES: Sequence[Callable[[NamedKernel], Hashable]] = (
    lambda kernel: kernel.triton and (_configuration(kernel), kernel.triton.source_digest),
    lambda kernel: kernel.name,
    _configuration,
    lambda kernel: (
        None if kernel.triton else (str(PurePosixPath(kernel.name).with_suffix("")), kernel.symbol)
    ),
    lambda kernel: kernel.symbol,
)


def paired(
    a: Sequence[NamedKernel], b: Sequence[NamedKernel]
) -> tuple[list[tuple[NamedKernel, NamedKernel]], list[NamedKernel], list[NamedKernel]]:
    """The pairs, and what is left of each side. A sign counts only if one kernel on each side has it."""
    pairs, left_a, left_b = [], list(a), list(b)
    for identity in _IDENTITIES:
        in_a, in_b = Counter(map(identity, left_a)), Counter(map(identity, left_b))
        partners = {
            key: kernel for kernel in left_b if (key := identity(kernel)) and in_a[key] == in_b[key] == 1
        }
        pairs += [(kernel, partners[identity(kernel)]) for kernel in left_a if identity(kernel) in partners]
        left_a, left_b = ([k for k in side if identity(k) not in partners] for side in (left_a, left_b))
    return pairs, left_a, left_b


def _compared(job: _PairJob) -> KernelPair:
    """Runs in a worker."""
    with limits.limits(**dataclasses.asdict(job.limits)):
        options = job.a.options(job.options[0]), job.b.options(job.options[1])
        comparison = comparison_of(
            *sides_of(job.a.input, job.b.input, *options, job.exact), job.max_regression
        )
        a_us, b_us = comparison.judged_us or (None, None)
        differences = [] if comparison.is_tie else comparison.differences
        costliest = max(differences, key=lambda found: abs(found.cost_percent or 0), default=None)
        return dataclasses.replace(
            job.unjudged(),
            a_us=a_us,
            b_us=b_us,
            is_whole_launch=comparison.judged_by == "launch_cycles",
            change_percent=comparison.change_percent,
            faster=comparison.faster,
            work_differs=bool(comparison.work_differences),
            difference=costliest.message if costliest else None,
            passed=comparison.passed,
        )


def compare_folders(
    names: tuple[str, str],
    kernels: tuple[Sequence[NamedKernel], Sequence[NamedKernel]],
    options: tuple[Options, Options],
    exact: bool,
    max_regression: float | None,
    executor: Executor | None,
    workers: int,
    progress: Progress,
) -> FolderComparisonRecord:
    pairs, only_in_a, only_in_b = paired(*kernels)
    if not pairs:
        a, b = (selection.abbreviated([kernel.name for kernel in side], 3) for side in kernels)
        raise WaitsimError(f"no kernel is in both: {names[0]} has {a}, and {names[1]} has {b}")
    jobs = [_PairJob(a, b, options, exact, max_regression, limits.current()) for a, b in pairs]
    rows: list[KernelPair] = []
    with contextlib.closing(as_finished(_compared, jobs, executor, workers)) as outcomes:
        for number, outcome in outcomes:
            if isinstance(outcome, BaseException):
                kind = "" if isinstance(outcome, WaitsimError) else f"{type(outcome).__name__}: "
                outcome = dataclasses.replace(jobs[number].unjudged(), error=f"{kind}{outcome}")
            rows.append(outcome)
            progress("comparing", len(rows), len(jobs))
    rows.sort(key=lambda row: (row.error is not None, -(row.change_percent or 0), row.kernel))
    if rows[0].error is not None:
        raise WaitsimError(rows[0].error)
    unpaired = (tuple(kernel.name for kernel in side) for side in (only_in_a, only_in_b))
    return FolderComparisonRecord(*names, tuple(rows), next(unpaired), next(unpaired), max_regression)
