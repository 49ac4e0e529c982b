"""Forgets what sets one path or trip apart from another, where no LDS address depends on it."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable

from waitsim.sim.ir.alu.expr import signed
from waitsim.sim.ir.cfg import Block
from waitsim.sim.proof.explore.states import State
from waitsim.sim.proof.symbolic.algebra import unknown_like
from waitsim.sim.proof.symbolic.path_condition import PathCondition, is_counter
from waitsim.sim.proof.symbolic.terms import Divergence, Origin, Symbol, Value, leaves_of, split, symbols_of

_LARGEST_COUNT = 2**24  # a larger number is no count, and sums with it may overflow
_MOST_LAG = 2  # barriers, by which some waves may come to a branch after the others


def generalised(state: State, addressing: Callable[[Block], int], counts: int) -> State:
    """Each uniform value that only branches need becomes a symbol plus a known number.

    Values that were a known distance apart stay so, which keeps the groups in agreement about the branches.
    `counts` has the registers that a loop steps: only in them does a known number become a symbol too.
    The result includes `state`, since each new symbol may stand for what it replaces.
    """
    algebra, groups = state.path.algebra, []
    offsets: dict[object, Value] = {}  # what is added to all values with the same unknown part
    for group in state.groups:
        registers, needed = dict(group.registers), addressing(group.block)
        for register, value in group.registers.items():
            base, parts = split(value)
            is_count = bool(counts >> register & 1)
            if needed >> register & 1 or any(atom.divergence is not Divergence.UNIFORM for atom, _ in parts):
                continue
            if abs(signed(base)) > _LARGEST_COUNT if isinstance(base, int) else not parts:
                continue
            if len(parts) == 1 and parts[0][1] == 1 and isinstance(atom := parts[0][0], Symbol):
                if atom.origin is not Origin.INPUT or not is_count:
                    continue
            elif not is_count and (not parts or (len(parts) == 1 and leaves_of(parts[0][0]))):
                continue  # a flag, by which compilers carry one branch's outcome to another
            key = (parts, register if is_count else None)
            if key not in offsets:
                offsets[key] = unknown_like(algebra.sum(0, parts))
            registers[register] = algebra.add(base, offsets[key])
        groups.append(group._replace(registers=registers))
    return dataclasses.replace(state, groups=tuple(groups))


def with_open_questions_only(state: State) -> State:
    """Keeps of the path condition what other waves must still agree with, and the loops' counters."""
    asked = {test: (waves, age + 1) for test, (waves, age) in state.asked.items() if age < _MOST_LAG}
    tested = [symbols_of(test) for test in asked]
    constraints = {}
    for parts, interval in state.path.constraints.items():
        symbols = frozenset().union(*(atom.symbols for atom, _ in parts))
        if any(symbols <= inside for inside in tested) or all(is_counter(atom) for atom, _ in parts):
            constraints[parts] = interval
    return dataclasses.replace(state, path=PathCondition.of(state.path.algebra, constraints), asked=asked)
