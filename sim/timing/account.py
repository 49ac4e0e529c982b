"""Attributes every cycle of a wave's lifetime to one cause, for simulated and measured waves alike.

The cycles between two issues belong to the later instruction. Those that it would take with the CU to
itself and its data at hand are `issue`; the rest has the cause that goes with its unit. A wait on both
counters takes the cause of the operation that finished last.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from waitsim.base.arrays import Floats, Integers
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.records import Instruction, Kernel, Unit
from waitsim.sim.target.counters import COUNTERS, Counter
from waitsim.sim.target.machine import TURN_CYCLES, Machine
from waitsim.sim.timing.ops import BarrierOp, MemoryOp, PauseOp, TimedOp, VectorOp, decode


class Cause(StrEnum):
    ISSUE = "issue"  # starting the wave, and running its own instructions, nops and branches
    VALU = "valu"  # another wave or a matrix instruction holds the VALU
    MATRIX = "matrix"  # the matrix pipe is busy
    LDS_QUEUE = "lds_queue"  # an LDS instruction cannot issue
    VMEM_QUEUE = "vmem_queue"  # a vector-memory instruction cannot issue
    VMCNT = "vmcnt"  # one for each of COUNTERS, under its name
    LGKMCNT = "lgkmcnt"
    BARRIER = "barrier"
    DRAIN = "drain"  # after s_endpgm, until the last store is done


CAUSES = tuple(Cause)
_MOST_CORRECTION = 0.5  # of the skipped trips' stalls; they cannot make up for more, if there are few
_NUMBER = {cause: number for number, cause in enumerate(CAUSES)}
_BY_UNIT = {
    Unit.VALU: Cause.VALU,
    Unit.MATRIX: Cause.MATRIX,
    Unit.LDS: Cause.LDS_QUEUE,
    Unit.VMEM: Cause.VMEM_QUEUE,
}


@dataclass(frozen=True, eq=False)
class WaveTimes:
    """When a simulated or a measured wave issued each of its instructions."""

    begin: int
    end: int
    indices: NDArray[np.int32]
    issued: Integers
    weights: Floats | None = None  # how many executions each position stands for
    holds: Integers | None = None  # as in `Timeline`; a trace has none
    stretches: Floats | None = None  # how many times its simulated gap each position takes; else `weights`
    share: float = 1.0  # its weight in the means over waves


@dataclass(frozen=True)
class LoopStats:
    first: int  # instruction indices
    last: int
    trips: float  # of a wave that enters the loop, over all its entries
    trip_cycles: float
    cycles: float  # mean over all waves


@dataclass(frozen=True, eq=False)
class Account:
    """Means for one wave. The arrays are by instruction index."""

    lifetime: float
    lifetimes: Floats  # of each wave that was simulated or measured
    hits: Floats
    row_cycles: Floats  # from the previous issue to this one
    stall_cycles: Floats  # the part of that which is not `issue`
    stalls: dict[Cause, float]
    held_by: dict[int, dict[int, float]]  # wait: operation: cycles; empty for measured waves
    loops: tuple[LoopStats, ...]


class Accountant:
    def __init__(self, cfg: ControlFlowGraph, kernel: Kernel, machine: Machine) -> None:
        self._cfg, self._machine = cfg, machine
        table = decode(kernel, machine)
        self._cause = np.array(
            [_NUMBER[_cause_of(*pair)] for pair in zip(kernel.instructions, table, strict=True)], np.int8
        )
        self._is_memory = np.array([type(op) is MemoryOp for op in table])
        # The cause of a wait's stall, if this instruction is the last to complete.
        self._as_holder = np.array(
            [
                _NUMBER[cause_of_waiting(inst.access.increments if inst.access else ())]
                for inst in kernel.instructions
            ]
        )
        self._own = np.array([op.held_cycles if type(op) is PauseOp else 0 for op in table], np.int32)
        self._to_next = np.array([op.cycles for op in table], np.int32)
        self._to_memory = np.array(
            [op.to_memory_cycles if type(op) is VectorOp else 0 for op in table], np.int32
        )

    def cause_at(self, index: int) -> Cause:
        return CAUSES[int(self._cause[index])]

    def split(self, times: WaveTimes) -> tuple[Integers, Integers, NDArray[np.int8]]:
        """For each position: the cycles since the previous issue, the stalled ones, their index in CAUSES."""
        indices = times.indices
        gaps = np.diff(times.issued, prepend=times.begin)
        earlier, later = indices[:-1], indices[1:]
        unstalled = np.maximum(self._to_next[earlier], self._to_memory[earlier] * self._is_memory[later])
        unstalled[later != earlier + 1] = self._machine.branch_cycles
        stalled = np.zeros_like(gaps)
        stalled[1:] = np.maximum(gaps[1:] - unstalled - self._own[later], 0)
        causes = self._cause[indices]
        if times.holds is not None:
            waits, holders = times.holds.T
            causes[waits] = self._as_holder[indices[holders]]
        stalled[causes == _NUMBER[Cause.ISSUE]] = 0
        return gaps, stalled, causes

    def account(self, wave_times: Sequence[WaveTimes]) -> Account:
        size, count = len(self._cause), sum(times.share for times in wave_times)
        hits, rows, stalls, by_cause = np.zeros(size), np.zeros(size), np.zeros(size), np.zeros(len(CAUSES))
        entered = np.zeros(size)
        lifetimes, pairs, held = [], [], []
        for times in wave_times:
            gaps, stalled_once, causes = self.split(times)
            taken, stalled = _with_skipped(times, gaps, stalled_once)
            share = times.share
            own_hits = np.bincount(times.indices, times.weights, size)
            hits += share * own_hits
            entered += share * (own_hits > 0)
            rows += share * np.bincount(times.indices, taken, size)
            stalls += share * np.bincount(times.indices, stalled, size)
            by_cause += share * np.bincount(causes, stalled, len(CAUSES))
            after_last = times.end - int(times.issued[-1])
            by_cause[_NUMBER[Cause.DRAIN]] += share * max(after_last - TURN_CYCLES, 0)
            lifetimes.append(float(taken.sum()) + after_last)
            if times.holds is not None:
                waits, holders = times.holds.T
                pairs.append(times.indices[waits].astype(np.int64) * size + times.indices[holders])
                held.append(share / count * stalled[waits])
        lifetime = (
            math.fsum(life * times.share for life, times in zip(lifetimes, wave_times, strict=True)) / count
        )
        hits, rows, stalls, by_cause, entered = (
            sums / count for sums in (hits, rows, stalls, by_cause, entered)
        )
        by_cause[_NUMBER[Cause.ISSUE]] = lifetime - by_cause.sum()
        return Account(
            lifetime,
            np.array(lifetimes),
            hits,
            rows,
            stalls,
            dict(zip(CAUSES, by_cause.tolist(), strict=True)),
            _held_by(pairs, held, size),
            self._loops(hits, rows, entered),
        )

    def _loops(self, hits: Floats, rows: Floats, entered: Floats) -> tuple[LoopStats, ...]:
        found = []
        for header, body in sorted(self._cfg.loops.items()):
            if hits[header]:
                blocks = [self._cfg.blocks[start] for start in body]
                cycles = float(sum(rows[block.start : block.stop].sum() for block in blocks))
                first, last = min(body), max(block.stop for block in blocks) - 1
                trips = float(hits[header])
                found.append(LoopStats(first, last, trips / float(entered[header]), cycles / trips, cycles))
        return tuple(found)


def _with_skipped(times: WaveTimes, gaps: Integers, stalled: Integers) -> tuple[Floats, Floats]:
    """Each position's cycles and its stalled ones, for all the runs that it stands for.

    A skipped trip's instructions take their own time to issue, and what remains of its time is stalls.
    """
    weights = np.ones(len(gaps)) if times.weights is None else times.weights
    if times.stretches is None:
        return gaps * weights, stalled * weights
    unstalled, skipped_stalls = (gaps - stalled) * weights, stalled * (times.stretches - 1)
    total = (gaps * times.stretches).sum()  # `@` would wake BLAS's threads, which costs more than the sum
    remaining, measured = total - unstalled.sum() - stalled.sum(), skipped_stalls.sum()
    if abs(remaining - measured) >= _MOST_CORRECTION * measured:
        return gaps * times.stretches, stalled * times.stretches
    all_stalls = stalled + skipped_stalls * (remaining / measured)
    return unstalled + all_stalls, all_stalls


def cause_of_waiting(counters: Iterable[Counter]) -> Cause:
    """A stall on several counters is attributed to the first, and one on none to the last of COUNTERS."""
    return Cause(next(iter(counters), COUNTERS[-1]))


def _cause_of(instruction: Instruction, op: TimedOp) -> Cause:
    if instruction.wait is not None:
        return cause_of_waiting(instruction.wait.counters)
    return Cause.BARRIER if type(op) is BarrierOp else _BY_UNIT.get(instruction.unit, Cause.ISSUE)


def _held_by(pairs: list[Integers], cycles: list[Floats], size: int) -> dict[int, dict[int, float]]:
    held_by: dict[int, dict[int, float]] = {}
    if pairs:
        distinct, which = np.unique(np.concatenate(pairs), return_inverse=True)
        sums = np.bincount(which, np.concatenate(cycles), len(distinct))
        for pair, total in sorted(
            zip(distinct.tolist(), sums.tolist(), strict=True), key=lambda item: -item[1]
        ):
            if total:
                held_by.setdefault(pair // size, {})[pair % size] = total
    return held_by
