"""Runs a sweep's jobs."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from concurrent.futures import Executor

from waitsim.base.pool import as_finished
from waitsim.base.progress import Progress
from waitsim.models.sweep.jobs import SweepJob, evaluate, failure
from waitsim.models.sweep.rows import SweepRow


def run_jobs(
    jobs: Sequence[SweepJob], executor: Executor | None, workers: int, progress: Progress
) -> list[SweepRow]:
    """A row for each job, in the jobs' order."""
    rows: dict[int, SweepRow] = {}
    progress("sweep", 0, len(jobs))
    with contextlib.closing(as_finished(evaluate, jobs, executor, workers)) as outcomes:
        for number, outcome in outcomes:
            rows[number] = outcome if isinstance(outcome, SweepRow) else failure(jobs[number], outcome)
            progress("sweep", len(rows), len(jobs))
    return [rows[number] for number in range(len(jobs))]
