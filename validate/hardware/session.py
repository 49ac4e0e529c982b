"""Times and traces a kernel's variants, and compares what they wrote."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from waitsim.base.progress import Progress
from waitsim.validation.hardware import launcher, rocprof
from waitsim.validation.hardware.job import LaunchTimes
from waitsim.validation.hardware.process import RunError


@dataclass(frozen=True)
class LaunchRequest:
    """One variant, built and ready to launch."""

    name: str
    job: Path
    trace_command: Sequence[str] | None  # without one the variant is only timed


@dataclass(frozen=True)
class LaunchOutcome:
    timing: LaunchTimes | None = None
    capture: Path | None = None
    problem: str | None = None


@dataclass(frozen=True)
class Agreement:
    equal: bool | None  # None if the launches cannot tell
    why: str


def perform(
    orders: Sequence[LaunchRequest], timeout_seconds: float, progress: Progress
) -> dict[str, LaunchOutcome]:
    """All are timed before any is traced, so that the times are there even if rocprofv3 does not work."""
    outcomes = {order.name: LaunchOutcome() for order in orders}
    for order in orders:
        progress(f"timing {order.name}")
        timings, error = launcher.time_jobs([order.job], order.job.with_name("time.log"), timeout_seconds)
        outcomes[order.name] = (
            LaunchOutcome(timings[0]) if error is None else LaunchOutcome(problem=str(error))
        )
        if error and error.persistent:
            return outcomes
    for order in orders:
        outcome = outcomes[order.name]
        if outcome.problem or order.trace_command is None:
            continue
        progress(f"tracing {order.name}")
        try:
            folder = rocprof.trace(order.job, order.trace_command, timeout_seconds)
        except RunError as error:
            outcomes[order.name] = dataclasses.replace(outcome, problem=str(error))
            if error.persistent:
                break
        else:
            outcomes[order.name] = dataclasses.replace(outcome, capture=folder)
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
