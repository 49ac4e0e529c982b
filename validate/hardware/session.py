"""Times, traces and counts a kernel's variants, and compares what they wrote."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from waitsim.validation.hardware import launcher, rocprof
from waitsim.validation.hardware.job import LaunchTimes
from waitsim.validation.hardware.process import HangError, RunError
from waitsim.validation.hardware.settings import CaptureSettings


@dataclass(frozen=True)
class LaunchRequest:
    """One variant, built and ready to launch."""

    name: str
    job: Path
    kernel: str


@dataclass(frozen=True)
class LaunchOutcome:
    timing: LaunchTimes | None = None
    traced: rocprof.Traced | None = None
    counters: Mapping[str, float] | None = None
    problem: str | None = None


@dataclass(frozen=True)
class Agreement:
    equal: bool | None  # None if the launches cannot tell
    why: str


def perform(orders: Sequence[LaunchRequest], setup: CaptureSettings) -> dict[str, LaunchOutcome]:
    """All are timed before any is profiled, so that the times are there even if rocprofv3 does not work."""
    outcomes = {order.name: LaunchOutcome() for order in orders}
    tracing, timeout_seconds = setup.tracing, setup.timeout_seconds
    for order in orders:
        setup.progress(f"timing {order.name}")
        timings, error = launcher.time_jobs([order.job], order.job.with_name("time.log"), timeout_seconds)
        outcomes[order.name] = (
            LaunchOutcome(timings[0]) if error is None else LaunchOutcome(problem=str(error))
        )
        if error and error.persistent:
            return outcomes

    def trace(order: LaunchRequest) -> LaunchOutcome:
        nonlocal tracing
        assert tracing is not None
        traced = rocprof.trace(order.job, order.kernel, tracing, timeout_seconds)
        tracing = traced.settings  # the next variant starts with the CU that worked
        return dataclasses.replace(outcomes[order.name], traced=traced)

    def count(order: LaunchRequest) -> LaunchOutcome:
        counters = rocprof.count(order.job, order.kernel, timeout_seconds)
        return dataclasses.replace(outcomes[order.name], counters=counters)

    timed = [order for order in orders if outcomes[order.name].timing]
    for doing, step, is_wanted in (("tracing", trace, tracing), ("counting", count, setup.counters)):
        for order in timed if is_wanted else ():
            setup.progress(f"{doing} {order.name}")
            try:
                outcomes[order.name] = step(order)
            except RunError as failure:
                outcome = outcomes[order.name]
                problem = ". Also, ".join(filter(None, (outcome.problem, str(failure))))
                outcomes[order.name] = dataclasses.replace(outcome, problem=problem)
                if isinstance(failure, HangError):
                    return outcomes
                if failure.persistent:
                    break
    return outcomes


def compare_outputs(timings: Mapping[str, LaunchTimes]) -> Agreement:
    """Whether every buffer ends the same, bit for bit, as after the first variant, which waits the most."""
    if len(timings) < 2:
        return Agreement(None, "fewer than two variants ran")
    (first, reference), *others = timings.items()
    steady = {offset: digest for offset, digest in reference.digests.items() if digest.first == digest.second}
    for name, timing in others:
        for offset, expected in steady.items():
            if {timing.digests[offset].first, timing.digests[offset].second} != {expected.first}:
                return Agreement(False, f"{name} leaves buffer {offset} different from {first}")
    if unsteady := sorted(reference.digests.keys() - steady.keys()):
        cause = f"buffer {unsteady[0]} differs between two launches of {first} itself"
        return Agreement(None, f"{cause} (float atomics, or a race)")
    written = [str(offset) for offset, digest in steady.items() if digest.first != digest.before]
    if not written:
        return Agreement(None, "the kernel changed no buffer; check its scalars and the grid")
    return Agreement(
        True, f"bit for bit; the kernel wrote buffer{'s' * (len(written) > 1)} {', '.join(written)}"
    )
