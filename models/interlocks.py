"""Adds what a compiler adds: a wait before a loaded register is used, and the hardware's wait states."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from waitsim.sim.ir.costs import Cost, costs_of
from waitsim.sim.ir.dataflow import solve
from waitsim.sim.ir.dependences import Dependence, dependences
from waitsim.sim.ir.records import M0, V0, Instruction, Kind, Unit, Wait
from waitsim.sim.target.counters import Counter, Queue
from waitsim.sim.target.machine import load_machine

Item = TypeVar("Item", bound=Hashable)
_TRANSCENDENTAL = ("v_exp_", "v_log_", "v_rcp_", "v_rsq_", "v_sqrt_", "v_sin_", "v_cos_")


def _scan(code: Sequence[Instruction], step: Callable[[Instruction, list[Item]], list[Item]]) -> None:
    """Carries a list of outstanding things to a fixed point, as if every jump could fall through."""
    jumps = {index + 1: jump.target for index, jump in enumerate(code) if jump.target is not None}
    stops = dict(itertools.pairwise(sorted({0, len(code), *jumps, *jumps.values()})))

    def transfer(start: int, state: list[Item]) -> list[Item]:
        for instruction in code[start : stops[start]]:
            state = step(instruction, state)
        return state

    def successors(start: int) -> list[int]:
        return [after for after in (stops[start], jumps.get(stops[start])) if after in stops]

    initial: dict[int, list[Item]] = {0: []}
    solve(initial, transfer, successors, lambda old, new: list(dict.fromkeys(old + new)), priority=int)


def _queue(operation: Instruction) -> Queue:
    """Schedules emit no flat operation, so each is in one queue."""
    assert operation.access is not None
    (queue,) = operation.access.queues
    return queue


def register_waits(code: Sequence[Instruction]) -> dict[int, Wait]:
    """By line, the wait to put before it. Each drains its counter.

    A load gets a wait at its first use even if an earlier wait has drained the counter: the proof can then
    loosen the earlier one.
    """
    waits: dict[int, Wait] = {}

    def step(instruction: Instruction, loads: list[Instruction]) -> list[Instruction]:
        touched = {*instruction.reads, *instruction.writes}
        for load in reversed(loads):
            if load in loads and not touched.isdisjoint(load.writes):
                queue = _queue(load)
                waits[instruction.line] = waits.get(instruction.line, Wait()).with_counts({queue.counter: 0})
                last = loads.index(load) if queue.in_order else len(loads)
                loads = [other for at, other in enumerate(loads) if at > last or _queue(other) is not queue]
        return [*loads, instruction] if instruction.kind is Kind.MEMORY and instruction.writes else loads

    _scan(code, step)
    return waits


def _longest_wait_states(producer: Instruction, cost: Cost) -> int:
    if producer.unit is Unit.MATRIX:
        return cost.matrix_cycles // 4 + 4
    if producer.unit is Unit.VALU:
        return 5 if any(register < V0 for register in producer.writes) else 2
    if producer.unit is Unit.VMEM:
        return 2 if producer.access and producer.access.size_bytes > 8 and not producer.access.reads else 0
    return int(M0 in producer.writes)


def _wait_states(producer: Instruction, consumer: Instruction, longest: int) -> int:
    """How many instructions must lie between the two (ISA, "Manually Inserted Wait States" and "Dependency
    Resolution"). It covers what schedules emit; where gfx942 and gfx950 differ it takes the larger."""
    found = dependences(producer, consumer)
    if producer.unit is Unit.VMEM:
        return 2 if Dependence.WAR in found and consumer.unit in (Unit.VALU, Unit.MATRIX) else 0
    if producer.unit is Unit.MATRIX:
        chained = consumer.opcode == producer.opcode and consumer.writes == producer.writes
        return 0 if chained or not found.keys() - {Dependence.WAR} else longest
    read = found.get(Dependence.RAW)
    if not read:
        return 0
    if producer.unit is Unit.SALU:
        return int(M0 in read and consumer.unit is Unit.VMEM)
    if min(read) < V0:
        return {Unit.VMEM: 5, Unit.VALU: 2}.get(consumer.unit, 0)
    if consumer.unit is Unit.MATRIX:
        return 2
    forwarded = producer.opcode.startswith(_TRANSCENDENTAL) and consumer.unit is Unit.VALU
    return int(forwarded or consumer.opcode == "v_readfirstlane_b32")


def missing_wait_states(code: Sequence[Instruction], arch: str) -> dict[int, int]:
    """By line, the wait states to put before it. An `s_waitcnt` counts as none: the proof may remove it."""
    missing: dict[int, int] = {}
    # From the shipped machine, as no user's cost may take away a wait state that the hardware needs.
    longest = dict(
        zip(code, map(_longest_wait_states, code, costs_of(code, load_machine(arch))), strict=True)
    )

    def step(
        instruction: Instruction, recent: list[tuple[Instruction, int]]
    ) -> list[tuple[Instruction, int]]:
        if instruction.kind is Kind.WAIT:
            return recent
        short = max(
            (_wait_states(producer, instruction, longest[producer]) - age for producer, age in recent),
            default=0,
        )
        if short > missing.get(instruction.line, 0):
            missing[instruction.line] = short
        own = instruction.operands[0].value + 1 if instruction.opcode == "s_nop" else 1
        passed = missing.get(instruction.line, 0) + own
        aged = [*((producer, age + passed) for producer, age in recent), (instruction, 0)]
        return [(producer, age) for producer, age in aged if age < longest[producer]]

    _scan(code, step)
    return missing


def needed_waits(code: Sequence[Instruction]) -> dict[int, Wait]:
    """By line, each draining wait without the counters that are already 0 on every path to it."""
    needed = {instruction.line: Wait() for instruction in code if instruction.wait is not None}

    def step(instruction: Instruction, raised: list[Counter]) -> list[Counter]:
        if instruction.wait is not None:
            drained = {counter: 0 for counter in raised if instruction.wait[counter] == 0}
            needed[instruction.line] = needed[instruction.line].with_counts(drained)
            return [counter for counter in raised if counter not in drained]
        return (
            list(dict.fromkeys([*raised, *instruction.access.increments])) if instruction.access else raised
        )

    _scan(code, step)
    return needed
