"""Ways to tidy a state at the head of a loop, so that more of the states that arrive there look alike."""

from __future__ import annotations

import dataclasses
from collections.abc import Container

from waitsim.sim.ir.records import EXEC
from waitsim.sim.proof.explore.states import State, Visit
from waitsim.sim.proof.loops.widening import new_counter
from waitsim.sim.proof.symbolic.algebra import unknown_like
from waitsim.sim.proof.symbolic.path_condition import Facts, is_counter
from waitsim.sim.proof.symbolic.spans import primitive
from waitsim.sim.proof.symbolic.terms import Lanes, Parts, Symbol, Term, is_test, split, symbols_of


def with_choices_settled(state: State, earlier: Visit) -> State:
    """A state in which what the last trip chose by a condition is as its branches decided."""
    if earlier.location != state.location:
        return state
    groups = []
    for group, before in zip(state.groups, earlier.groups, strict=True):
        registers = dict(group.registers)
        for register, value in group.registers.items():
            is_new = before.registers.get(register, value) is not value
            if is_new and isinstance(value, Term) and any(map(is_test, (value, *value.atoms))):
                registers[register] = state.facts.resolve(value)
        groups.append(group._replace(registers=registers))
    return dataclasses.replace(state, groups=tuple(groups))


def coarsened(state: State, changed: int, addressing: int) -> State:
    """A lone group that keeps, of the registers that its loop changes, only what addresses need."""
    group = state.groups[0]
    registers, is_masked = dict(group.registers), isinstance(group.registers[EXEC], Term)
    for register, value in group.registers.items():
        if changed >> register & 1 and not isinstance(value, Lanes):
            is_vague = isinstance(value, Term) and not is_masked and not any(map(is_counter, value.symbols))
            if is_vague or not addressing >> register & 1:
                registers[register] = unknown_like(value)
    return dataclasses.replace(state, groups=(group._replace(registers=registers),))


def past_inner_loops(state: State, earlier: Visit, inner_code: Container[int]) -> State:
    """A lone group at the head of an outer loop, without what tells how many trips its inner loops made.

    Each number of trips would otherwise be followed around the outer loop by itself.
    """
    group, algebra = state.groups[0], state.facts.algebra
    inner_tests = (test for (_, index, _), test in state.tests.items() if index in inner_code)
    tested = frozenset().union(*(symbols_of(left) | symbols_of(right) for _, left, right in inner_tests))
    known = {}
    for parts, span in state.facts.known.items():
        if not all(atom.symbols <= tested or is_counter(atom) for atom, _ in parts):
            known[parts] = span
        elif (before := earlier.facts.known.get(parts)) and before.holds(span):
            known[parts] = before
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
        state, groups=(group._replace(registers=registers),), facts=Facts.of(algebra, known)
    )
