"""Adds what a compiler adds: a wait before a loaded register is used, and the hardware's wait states."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from waitsim.sim.ir.dataflow import solve
from waitsim.sim.ir.records import Instruction, Kernel, Kind, Wait
from waitsim.sim.ir.wait_states import nops_to_add
from waitsim.sim.target.counters import Counter, Queue

Item = TypeVar("Item", bound=Hashable)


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


def missing_wait_states(kernel: Kernel) -> dict[int, int]:
    """By line, the wait states to put before it. An `s_waitcnt` counts as none: the proof may remove it."""
    missing: dict[int, int] = {}
    for shortfall in nops_to_add(kernel, waits_count=False):
        line = kernel.instructions[shortfall.second].line
        missing[line] = missing.get(line, 0) + shortfall.missing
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
