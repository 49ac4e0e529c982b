"""Runs a sweep's jobs: here, on all cores, or on the caller's executor."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Executor, ProcessPoolExecutor, as_completed

from waitsim.base.progress import Progress
from waitsim.models.sweep.jobs import SweepJob, SweepRow, evaluate, failure

Outcomes = Generator[tuple[int, SweepRow | BaseException], None, None]  # by job number, as they finish


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_jobs(
    jobs: Sequence[SweepJob], executor: Executor | None, workers: int, progress: Progress
) -> list[SweepRow]:
    """A row for each job, in the jobs' order."""
    numbered = dict(enumerate(jobs))
    workers = min(workers, len(jobs))
    if executor is not None:
        outcomes = _submitted(numbered, executor)
    elif workers == 1 or multiprocessing.current_process().daemon:  # a daemon may not have children
        outcomes = ((number, evaluate(job)) for number, job in numbered.items())
    else:
        outcomes = _pooled(numbered, workers)
    rows: dict[int, SweepRow] = {}
    progress("sweep", 0, len(jobs))
    try:
        for number, outcome in outcomes:
            rows[number] = outcome if isinstance(outcome, SweepRow) else failure(jobs[number], outcome)
            progress("sweep", len(rows), len(jobs))
    finally:
        outcomes.close()
    return [rows[number] for number in numbered]


def _submitted(jobs: Mapping[int, SweepJob], executor: Executor) -> Outcomes:
    futures = {}
    try:
        for number, job in jobs.items():
            try:
                futures[executor.submit(evaluate, job)] = number
            except BrokenExecutor as error:
                yield number, error
        for future in as_completed(futures):
            try:
                outcome: SweepRow | BaseException = future.result()
            except (Exception, CancelledError) as error:
                outcome = error
            yield futures[future], outcome
    finally:
        for future in futures:
            future.cancel()


def _in_own_pool(jobs: Mapping[int, SweepJob], workers: int) -> Outcomes:
    # Forked workers start at once, and a script needs no `if __name__ == "__main__"`.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else None)
    # Ctrl-C then ends a worker without a traceback.
    pool = ProcessPoolExecutor(workers, context, signal.signal, (signal.SIGINT, signal.SIG_DFL))
    try:
        yield from _submitted(jobs, pool)
    finally:
        pool.shutdown(cancel_futures=True)


def _pooled(jobs: Mapping[int, SweepJob], workers: int) -> Outcomes:
    """A worker that dies takes its pool along. The oldest unfinished job then runs alone, to see if it was
    the cause, and the rest go to a new pool."""
    left = dict(jobs)
    while left:
        for number, outcome in _in_own_pool(dict(left), workers):
            if not isinstance(outcome, BrokenExecutor):
                del left[number]
                yield number, outcome
        if left:
            number = min(left)
            yield from _in_own_pool({number: left.pop(number)}, 1)
