"""Times, proves and advises on each of several kernels, and orders them by what they cost."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass

from waitsim.base import limits
from waitsim.base.errors import WaitsimError
from waitsim.base.progress import Progress
from waitsim.models.sweep.jobs import KernelJob
from waitsim.models.sweep.pool import run_jobs
from waitsim.models.sweep.rows import PointStatus, SweepRow
from waitsim.sim.launch.folders import NamedKernel
from waitsim.sim.launch.options import Options
from waitsim.sim.timing.subject import Subject


@dataclass(frozen=True, repr=False)
class SurveyRecord:
    title: str
    rows: tuple[SweepRow, ...]  # the longest launch first; then those without a grid, and those not simulated

    @property
    def total_us(self) -> float:
        """Of one launch of each kernel that has a grid."""
        return sum(row.launch_us or 0 for row in self.rows)

    def share_percent(self, row: SweepRow) -> float | None:
        return row.launch_us and round(100 * row.launch_us / self.total_us, 1)


def survey_of(
    title: str,
    kernels: Sequence[NamedKernel],
    options: Options,
    open_subject: Callable[..., Subject],
    executor: Executor | None,
    workers: int,
    progress: Progress,
) -> SurveyRecord:
    limits.enforce("max_points", len(kernels))
    jobs = [
        KernelJob(
            {},
            {"kernel": kernel.name},
            kernel.options(options),
            False,
            limits.current(),
            kernel.input,
            kernel.triton,
            open_subject,
            secrets.token_hex(8),
        )
        for kernel in kernels
    ]
    rows = run_jobs(jobs, executor, workers, progress)
    if all(row.status is PointStatus.REFUSED for row in rows):
        raise WaitsimError(str(rows[0].reason))
    rows.sort(key=lambda row: (not row.fits, -(row.launch_us or 0), -(row.us_per_workgroup or 0)))
    return SurveyRecord(title, tuple(rows))
