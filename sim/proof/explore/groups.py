"""Splits groups of waves where they diverge, and joins them where they reconverge."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from waitsim.sim.ir.alu.expr import MASK32, Op
from waitsim.sim.ir.records import V0
from waitsim.sim.proof.explore.execution import Executor
from waitsim.sim.proof.explore.states import Group, State, waves_in
from waitsim.sim.proof.symbolic import bounds as lane_bounds
from waitsim.sim.proof.symbolic.algebra import Algebra, unknown_like
from waitsim.sim.proof.symbolic.masks import confined
from waitsim.sim.proof.symbolic.path_condition import PathCondition
from waitsim.sim.proof.symbolic.terms import (
    Divergence,
    LaneValues,
    Origin,
    Symbol,
    Term,
    Value,
    divergence_of,
    split,
    symbols_of,
)


def is_divergent(value: Value) -> bool:
    return divergence_of(value) is not Divergence.UNIFORM


def sides(group: Group, taken: Value, path: PathCondition) -> tuple[int, int]:
    """The waves that may take a branch, and those that may not."""
    if isinstance(taken, int):
        return (group.waves, 0) if taken else (0, group.waves)
    opposite = path.algebra.apply(Op.XOR, taken, 1)
    for condition, outcome in group.decided:
        if condition is taken or condition is opposite:
            return (group.waves, 0) if outcome == (condition is taken) else (0, group.waves)
    bounds, waves = path.bounds(taken), waves_in(group.waves)
    may_take, may_not = (
        sum(1 << wave for wave in waves if flags[wave % len(flags)].any())
        for flags in (bounds.high > 0, bounds.low == 0)
    )
    return may_take, may_not


def narrowed(group: Group, waves: int, executor: Executor) -> Group:
    """Some waves of a group. What they agree on becomes uniform."""
    narrow = _narrower(waves, executor.algebra)
    live = 0
    for block in group.block.successors:
        live |= executor.slice.live[block]
    registers = {
        register: narrow(value) for register, value in group.registers.items() if live >> register & 1
    }
    return group._replace(
        waves=waves, registers=registers, decided=frozenset((narrow(c), o) for c, o in group.decided)
    )


def by_condition(group: Group, taken: Value, executor: Executor) -> list[tuple[Group, Value]] | None:
    """The group in parts that each have one uniform condition, if it only varies with what is known."""
    parts: dict[Value, int] = {}
    for wave in waves_in(group.waves):
        own = _narrower(1 << wave, executor.algebra)(taken)
        if is_divergent(own):
            return None
        parts[own] = parts.get(own, 0) | 1 << wave
    return [(narrowed(group, waves, executor), condition) for condition, waves in parts.items()]


def release(state: State, executor: Executor) -> State:
    """Lets all waves through their barrier."""
    released = tuple(group._replace(barrier=None) for group in state.groups)
    return reunited(dataclasses.replace(state, groups=released), executor)


def every_pair_of_ways(waves: int) -> list[int]:
    """Sets of waves to take a branch, such that any two waves go each way, together and apart, in some set.

    A conflict concerns two waves, and barriers pair by count, so what the other waves do makes no difference.
    """
    members = waves_in(waves)
    bits = range((len(members) - 1).bit_length())
    halves = [sum(1 << wave for k, wave in enumerate(members) if k >> bit & 1) for bit in bits]
    return [0, waves, *halves, *(waves & ~half for half in halves)]


def reunited(state: State, executor: Executor) -> State:
    """Groups that are at one place and in step become one."""
    merged: list[Group] = []
    for group in state.groups:
        live = executor.slice.live[group.block]
        group = group._replace(registers={r: v for r, v in group.registers.items() if live >> r & 1})
        position = next(
            (k for k, candidate in enumerate(merged) if _in_step(candidate, group, executor)), None
        )
        if position is None:
            merged.append(group)
            continue
        other, apply = merged[position], executor.algebra.apply
        mine = executor.algebra.wave_flags(group.waves)
        narrow = _narrower(group.waves | other.waves, executor.algebra)
        registers = {
            r: narrow(
                apply(
                    Op.SELECT,
                    mine,
                    group.registers.get(r, _undefined(r)),
                    other.registers.get(r, _undefined(r)),
                )
            )
            for r in {**group.registers, **other.registers}
        }
        merged[position] = Group(
            group.waves | other.waves, group.block, registers, None, group.decided & other.decided
        )
    return dataclasses.replace(state, groups=tuple(merged))


def join(exits: Sequence[State], entered: Group, first_serial: int, executor: Executor) -> Group:
    """One group for all the ways on which its waves may have come through a region."""
    algebra, block = executor.algebra, exits[0].groups[0].block
    live = executor.slice.live[block]
    registers = {}
    for register in {r: None for state in exits for r in state.groups[0].registers if live >> r & 1}:
        unchanged = entered.registers.get(register)
        if unchanged is not None and all(s.groups[0].registers.get(register) is unchanged for s in exits):
            registers[register] = unchanged
            continue
        undefined = _undefined(register)
        ways: dict[Value, int] = {}
        for state in exits:
            value = state.groups[0].registers.get(register, undefined)
            ways[value] = ways.get(value, 0) | state.groups[0].waves
        # A value that was uniform on one trip of a loop in the region is not uniform after it.
        lost = any(s.serial >= first_serial and not s.divergence for value in ways for s in symbols_of(value))
        if lost or len(ways) > 3:
            symbol = _any_of([(s.groups[0].registers.get(register, undefined), s.path) for s in exits])
            is_mask = register < V0 and all(
                is_divergent(option) for option in ways if isinstance(option, Term)
            )
            registers[register] = confined(symbol, ways, first_serial, algebra) if is_mask else symbol
            continue
        (result, covered_waves), *rest = ways.items()
        for value, waves in rest:
            either = algebra.apply(
                Op.AND, Symbol(Origin.DATA, Divergence.WAVE), algebra.wave_flags(waves & covered_waves)
            )
            chosen = algebra.apply(Op.OR, either, algebra.wave_flags(waves & ~covered_waves))
            result, covered_waves = algebra.apply(Op.SELECT, chosen, value, result), covered_waves | waves
        registers[register] = result
    waves = 0
    for state in exits:
        waves |= state.groups[0].waves
    return Group(waves, block, registers, None, entered.decided)


def _any_of(options: Sequence[tuple[Value, PathCondition]]) -> Symbol:
    symbol = unknown_like(*(value for value, _ in options))
    symbol.divergence = max(symbol.divergence, Divergence.WAVE)
    for value, path in options:
        bounds = path.bounds(value)
        symbol.bounds = bounds if symbol.bounds is None else lane_bounds.join(symbol.bounds, bounds)
    return symbol


def _undefined(register: int) -> Symbol:
    return Symbol(Origin.DATA, Divergence.LANE if register >= V0 else Divergence.WAVE)


def _in_step(a: Group, b: Group, executor: Executor) -> bool:
    """Whether one group can stand for both without losing what their branches depend on."""
    if a.block is not b.block or a.barrier is not None or b.barrier is not None:
        return False
    for register, value in a.registers.items():
        other = b.registers.get(register, value)
        if register < V0 and value != other and not is_divergent(value) and not is_divergent(other):
            is_mask = {value, other} == {0, MASK32}
            may_be_count = a.block.loop is not None and executor.cfg.loop_writes[a.block.loop] >> register & 1
            if (may_be_count and not is_mask) or split(value)[1] != split(other)[1]:
                return False
    return True


def _narrower(waves: int, algebra: Algebra) -> Callable[[Value], Value]:
    """A function that gives the other waves the values of the first of `waves`."""
    first = waves_in(waves)[0]
    rows = np.array([wave if waves >> wave & 1 else first for wave in range(algebra.waves)])
    memo: dict[Any, Value] = {}

    def leaf(value: LaneValues | Symbol) -> Value:
        return (
            algebra.lanes(value.array[rows])
            if isinstance(value, LaneValues) and len(value.array) > 1
            else value
        )

    return lambda value: algebra.rebuild(value, leaf, memo)
