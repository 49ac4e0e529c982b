"""Runs independent jobs: here, on all cores, or on the caller's executor."""

from __future__ import annotations

import itertools
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent import futures
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from typing import TypeVar

from waitsim.base.shapes import checked_count

Job = TypeVar("Job")
Answer = TypeVar("Answer")

# Jobs are made only as they are needed, since a library's kernels would not fit in memory at once.
_QUEUED_FOR_EACH_WORKER = 2
_QUEUED_ON_AN_EXECUTOR = 1024


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def worker_count(jobs: int | None) -> int:
    """The processes that `--jobs` asks for."""
    return cores() if jobs is None else checked_count(jobs, "--jobs", 1)


def as_finished(
    function: Callable[[Job], Answer], jobs: Iterable[Job], executor: Executor | None, workers: int
) -> Generator[tuple[int, Answer | BaseException], None, None]:
    """Each job's number, with what `function` returned or raised. Close it to cancel the rest."""
    numbered: Iterator[tuple[int, Job]] = enumerate(jobs)
    if executor is not None:
        for number, _, outcome in _submitted(function, numbered, executor, _QUEUED_ON_AN_EXECUTOR):
            yield number, outcome
        return
    first = list(itertools.islice(numbered, workers))
    numbered = itertools.chain(first, numbered)
    if len(first) > 1 and not multiprocessing.current_process().daemon:  # a daemon may not have children
        yield from _pooled(function, numbered, len(first))
        return
    for number, job in numbered:
        try:
            outcome = function(job)
        except Exception as error:
            outcome = error
        yield number, outcome


def _submitted(
    function: Callable[[Job], Answer], jobs: Iterator[tuple[int, Job]], executor: Executor, most_queued: int
) -> Generator[tuple[int, Job, Answer | BaseException], None, None]:
    queued: dict[Future[Answer], tuple[int, Job]] = {}

    def finished(timeout: float | None) -> Iterator[tuple[int, Job, Answer | BaseException]]:
        for future in futures.wait(queued, timeout, futures.FIRST_COMPLETED).done:
            try:
                outcome: Answer | BaseException = future.result()
            except (Exception, CancelledError) as error:
                outcome = error
            yield *queued.pop(future), outcome

    try:
        for number, job in jobs:
            try:
                queued[executor.submit(function, job)] = number, job
            except BrokenExecutor as error:
                yield number, job, error
            yield from finished(None if len(queued) >= most_queued else 0)
        while queued:
            yield from finished(None)
    finally:
        for future in queued:
            future.cancel()


def _in_own_pool(
    function: Callable[[Job], Answer], jobs: Iterator[tuple[int, Job]], workers: int
) -> Generator[tuple[int, Job, Answer | BaseException], None, None]:
    # Forked workers start at once, and a script needs no `if __name__ == "__main__"`.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else None)
    # Ctrl-C then ends a worker without a traceback.
    pool = futures.ProcessPoolExecutor(workers, context, signal.signal, (signal.SIGINT, signal.SIG_DFL))
    try:
        yield from _submitted(function, jobs, pool, _QUEUED_FOR_EACH_WORKER * workers)
    finally:
        pool.shutdown(cancel_futures=True)


def _pooled(
    function: Callable[[Job], Answer], jobs: Iterator[tuple[int, Job]], workers: int
) -> Iterator[tuple[int, Answer | BaseException]]:
    """A worker that dies takes its pool along. Each job that was lost then runs alone, to see if it was the
    cause, and the rest go to a new pool."""
    lost: dict[int, Job] = {}

    def until_lost() -> Iterator[tuple[int, Job]]:
        while not lost and (numbered := next(jobs, None)):
            yield numbered

    while True:
        for number, job, outcome in _in_own_pool(function, until_lost(), workers):
            if isinstance(outcome, BrokenExecutor):
                lost[number] = job
            else:
                yield number, outcome
        if not lost:
            return
        for number in sorted(lost):
            for _, _, outcome in _in_own_pool(function, iter([(number, lost.pop(number))]), 1):
                yield number, outcome
