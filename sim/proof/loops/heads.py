"""Normalises a state at a loop's header, so that it is more often subsumed by an earlier one."""

from __future__ import annotations

import dataclasses
from collections.abc import Container

from waitsim.sim.ir.alu.expr import MASK32
from waitsim.sim.ir.records import EXEC
from waitsim.sim.proof.explore.states import HeaderVisit, State
from waitsim.sim.proof.loops.widening import new_counter
from waitsim.sim.proof.symbolic.algebra import unknown_like
from waitsim.sim.proof.symbolic.intervals import primitive
from waitsim.sim.proof.symbolic.path_condition import PathCondition, is_counter
from waitsim.sim.proof.symbolic.terms import (
    Divergence,
    LaneValues,
    Parts,
    Symbol,
    Term,
    divergence_of,
    is_uniform_test,
    split,
    symbols_of,
)


def with_selects_resolved(state: State, earlier: HeaderVisit) -> State:
    """The state with the selects of the last trip resolved by the path condition."""
    if earlier.location != state.location:
        return state
    groups = []
    for group, before in zip(state.groups, earlier.groups, strict=True):
        registers = dict(group.registers)
        for register, value in group.registers.items():
            is_new = before.registers.get(register, value) is not value
            if is_new and isinstance(value, Term) and any(map(is_uniform_test, (value, *value.atoms))):
                registers[register] = state.path.resolve(value)
        groups.append(group._replace(registers=registers))
    return dataclasses.replace(state, groups=tuple(groups))


def coarsened(state: State, changed: int, addressing: int) -> State:
    """A lone group that keeps, of the registers that its loop changes, only what addresses need."""
    group = state.groups[0]
    registers, is_masked = dict(group.registers), isinstance(group.registers[EXEC], Term)
    for register, value in group.registers.items():
        is_mask = (
            value in (0, MASK32)
            or register in (EXEC, EXEC + 1)
            or (is_masked and divergence_of(value) is Divergence.WAVE)
        )
        if changed >> register & 1 and not isinstance(value, LaneValues) and not is_mask:
            is_imprecise = (
                isinstance(value, Term) and not is_masked and not any(map(is_counter, value.symbols))
            )
            if is_imprecise or not addressing >> register & 1:
                registers[register] = unknown_like(value)
    return dataclasses.replace(state, groups=(group._replace(registers=registers),))


def without_inner_trip_counts(state: State, earlier: HeaderVisit, inner_code: Container[int]) -> State:
    """A lone group at the header of an outer loop, without the trip counts of its inner loops.

    Each number of trips would otherwise be followed around the outer loop by itself.
    """
    group, algebra = state.groups[0], state.path.algebra
    inner_tests = (test for (_, index, _), test in state.tests.items() if index in inner_code)
    tested = frozenset().union(*(symbols_of(left) | symbols_of(right) for _, left, right in inner_tests))
    constraints = {}
    for parts, interval in state.path.constraints.items():
        if not all(atom.symbols <= tested or is_counter(atom) for atom, _ in parts):
            constraints[parts] = interval
        elif (before := earlier.path.constraints.get(parts)) and before.includes(interval):
            constraints[parts] = before
    registers = dict(group.registers)
    totals: dict[Parts, Symbol] = {}
    for register, value in group.registers.items():
        base, parts = split(value)
        is_count = all(is_counter(atom) and factor > 0 for atom, factor in parts)
        if is_count and any(atom.serial > earlier.serial for atom, _ in parts):
            shape, step = primitive(parts)
            registers[register] = algebra.add(
                base, totals.setdefault(shape, new_counter(group.block.id)), step
            )
    return dataclasses.replace(
        state, groups=(group._replace(registers=registers),), path=PathCondition.of(algebra, constraints)
    )
