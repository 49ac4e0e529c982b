"""How many cycles the model puts between an operation's completion and the use that does not wait for it.

This ranks findings. It is one simulated run and no evidence of safety, so nothing here reaches a verdict.
"""

from __future__ import annotations

import collections
import dataclasses
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from waitsim.base import limits
from waitsim.base.errors import WaitsimError
from waitsim.sim.execute.footprints import ScalarUse
from waitsim.sim.ir.dataflow import bits_of
from waitsim.sim.ir.records import Kernel, Kind
from waitsim.sim.launch.opening import LaunchedKernel
from waitsim.sim.launch.settled import Launch
from waitsim.sim.proof.records import Finding
from waitsim.sim.proof.report.causes import RootCause, closest_first, is_about_completion
from waitsim.sim.target.counters import Queue
from waitsim.sim.timing.engine import Timeline
from waitsim.sim.timing.subject import Subject

_NEVER = 2**40
_MOST_TRIPS = 8  # of a loop whose bound is unknown: enough to fill a pipeline
_MOST_INSTRUCTIONS = 20_000_000
_MOST_RUNS = 32  # of one instruction in one wave


class _Runs(NamedTuple):
    """An element for each time that a wave ran an instruction. An epoch counts the barriers passed."""

    wave: NDArray[np.int64]
    position: NDArray[np.int64]
    epoch: NDArray[np.int64]
    issued: NDArray[np.int64]
    completed: NDArray[np.int64]
    waited_position: NDArray[np.int64]  # of the wait that proves it complete
    waited_epoch: NDArray[np.int64]
    first_byte: NDArray[np.int64]
    end_byte: NDArray[np.int64]


def with_distances(code: LaunchedKernel, causes: Sequence[RootCause]) -> list[RootCause]:
    """Each cause leads with its closest pair. A pair that the simulated path misses has no distance."""
    trips = min(code.launch.trips, _MOST_TRIPS)
    launch = dataclasses.replace(code.launch, grid=None, trips=trips, is_id_stated=True)
    # Finding a typical workgroup, or the clock that the card sustains, would each take as long as the run.
    code = dataclasses.replace(code, clock_mhz=code.clock_mhz or code.machine.clock_mhz)
    ranked = _measured(code, launch, causes)
    missed = [cause for cause in ranked if cause.distance_cycles is None and is_about_completion(cause.first)]
    if witness := next((cause.first.witness for cause in missed if cause.first.witness), None):
        stated = {
            offset + k: byte
            for offset, value in witness.arguments
            for k, byte in enumerate((value % 2**32).to_bytes(4, "little"))
        }
        if stated:  # they lead the model down the witness's path
            launch = dataclasses.replace(launch, kernarg={**launch.kernarg, **stated})
            ranked = [cause for cause in ranked if cause not in missed] + _measured(code, launch, missed)
    return closest_first(ranked)


def _measured(code: LaunchedKernel, launch: Launch, causes: Sequence[RootCause]) -> list[RootCause]:
    try:
        with limits.limits(max_instructions=min(limits.current().max_instructions, _MOST_INSTRUCTIONS)):
            run = Subject.of(dataclasses.replace(code, launch=launch)).run(quick=True)
    except WaitsimError:  # such as a workgroup that fits no CU
        return list(causes)
    findings = [finding for cause in causes for finding in cause.findings if is_about_completion(finding)]
    wanted = {index for finding in findings for index in (finding.index, finding.other_index)}
    runs = _runs(code.kernel, [timeline for timeline in run.timelines if timeline.workgroup == 0], wanted)
    ranked = []
    for cause in causes:
        distances = [_distance(finding, runs) for finding in cause.findings]
        if met := [(cycles, number) for number, cycles in enumerate(distances) if cycles is not None]:
            cycles, closest = min(met)
            others = (*cause.findings[:closest], *cause.findings[closest + 1 :])
            cause = dataclasses.replace(
                cause, findings=(cause.findings[closest], *others), distance_cycles=cycles
            )
        ranked.append(cause)
    return ranked


def _runs(kernel: Kernel, timelines: Sequence[Timeline], wanted: set[int | None]) -> dict[int, _Runs]:
    rows: dict[int, list[list[int]]] = collections.defaultdict(list)
    for timeline in timelines:
        for index, own in _rows_of_wave(kernel, timeline, wanted).items():
            rows[index] += own if len(own) <= _MOST_RUNS else own[: _MOST_RUNS // 2] + own[-_MOST_RUNS // 2 :]
    return {index: _Runs(*np.array(own, dtype=np.int64).T) for index, own in rows.items()}


def _rows_of_wave(kernel: Kernel, timeline: Timeline, wanted: set[int | None]) -> dict[int, list[list[int]]]:
    """Rows with the fields of `_Runs`."""
    rows: dict[int, list[list[int]]] = collections.defaultdict(list)
    in_flight: dict[Queue, collections.deque[list[int]]] = collections.defaultdict(collections.deque)
    uses = zip(timeline.program.uses, timeline.completed.tolist(), strict=False)
    waited = slice(_Runs._fields.index("waited_position"), _Runs._fields.index("waited_epoch") + 1)
    epoch = 0
    for position, (index, issued) in enumerate(
        zip(timeline.program.indices.tolist(), timeline.issued.tolist(), strict=True)
    ):
        instruction = kernel.instructions[index]
        epoch += instruction.kind is Kind.BARRIER
        if instruction.wait is not None:
            for queue, operations in in_flight.items():
                count = instruction.wait[queue.counter]
                while (
                    len(operations) > count
                    and count < queue.counter.capacity
                    and (queue.in_order or not count)
                ):
                    operations.popleft()[waited] = position, epoch
        if instruction.access is None and index not in wanted:
            continue
        completed, span = issued, None
        if instruction.access is not None:
            use, completed = next(uses)
            span = None if isinstance(use, ScalarUse) else use.span
        row = [timeline.wave, position, epoch, issued, completed, _NEVER, _NEVER, *(span or (0, _NEVER))]
        for queue in instruction.access.queues if instruction.access else ():
            in_flight[queue].append(row)
        if index in wanted:
            rows[index].append(row)
    return rows


def _distance(finding: Finding, runs: dict[int, _Runs]) -> int | None:
    """The least over the runs of the two that nothing orders."""
    if not is_about_completion(finding) or finding.other_index not in runs or finding.index not in runs:
        return None
    assert finding.other_index is not None
    producer = _Runs(*(column[:, None] for column in runs[finding.other_index]))
    consumer = _Runs(*(column[None, :] for column in runs[finding.index]))
    cycles = consumer.issued - producer.completed
    is_unordered = (
        (producer.wave == consumer.wave)
        & (producer.position < consumer.position)
        & (consumer.position < producer.waited_position)
    )
    if finding.register is None:
        if _is_between_waves(finding):
            is_unordered = (
                (producer.wave != consumer.wave)
                & (producer.epoch <= consumer.epoch)
                & (consumer.epoch <= producer.waited_epoch)
                & (bits_of(finding.other_waves) >> producer.wave & 1 == 1)
                & (bits_of(finding.waves) >> consumer.wave & 1 == 1)
            )
            # With no barrier between them either may come first, and what counts is how near they come.
            reverse = producer.issued - consumer.completed
            cycles = np.where(producer.epoch == consumer.epoch, np.maximum(cycles, reverse), cycles)
        is_unordered &= (producer.first_byte < consumer.end_byte) & (consumer.first_byte < producer.end_byte)
    return int(cycles[is_unordered].min()) if is_unordered.any() else None


def _is_between_waves(finding: Finding) -> bool:
    return "another wave" in finding.message
