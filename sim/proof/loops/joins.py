"""Joins the states that come to one block, if they differ only in uniform values that say little."""

from __future__ import annotations

import dataclasses
from collections import defaultdict
from collections.abc import Sequence

from waitsim.sim.ir.dataflow import members_of
from waitsim.sim.ir.slicing import EXEC_BITS
from waitsim.sim.proof.explore.states import State
from waitsim.sim.proof.symbolic.algebra import unknown_like
from waitsim.sim.proof.symbolic.path_condition import PathCondition, is_counter
from waitsim.sim.proof.symbolic.terms import Origin, Term, Value, divergence_of, leaves_of

_BEYOND_LDS = 2**18


def joined(states: Sequence[State], addressing: int, trips: int) -> list[tuple[State, list[int]]]:
    """Fewer states that include these, each with the positions of those that it stands for.

    All have one group, at one block. `addressing` are the registers on which LDS addresses depend.
    States stay apart if they know different things about the registers in `trips`.
    """
    vague = {
        register
        for state in states
        for register, value in state.groups[0].registers.items()
        if not EXEC_BITS >> register & 1 and _is_vague(value, state.path, bool(addressing >> register & 1))
    }
    alike: dict[object, list[int]] = defaultdict(list)
    for position, state in enumerate(states):
        (group,) = state.groups
        kept = frozenset(
            (register, None if register in vague and not divergence_of(value) else value)
            for register, value in group.registers.items()
        )
        values = (group.registers.get(register) for register in members_of(trips))
        counts = {atom for value in values if isinstance(value, Term) for atom in (value, *value.atoms)}
        known = frozenset(
            (parts, interval)
            for parts, interval in state.path.constraints.items()
            if any(atom in counts or any(map(is_counter, atom.symbols)) for atom, _ in parts)
        )
        alike[group.waves, group.decided, known, kept].append(position)
    return [(_join([states[position] for position in own]), own) for own in alike.values()]


def _is_vague(value: Value, path: PathCondition, is_addressing: bool) -> bool:
    """A flag is not, since compilers carry one branch's outcome to another in it."""
    if not isinstance(value, Term) or value.divergence or leaves_of(value):
        return False
    if any(map(is_counter, value.symbols)):
        return False
    if not is_addressing:
        return True
    # Such as a tile's origin, which an epilogue adds to an index and subtracts again.
    is_computed = any(symbol.origin is not Origin.INPUT for symbol in value.symbols)
    return is_computed and int(path.bounds(value).high.max()) >= _BEYOND_LDS


def _join(states: Sequence[State]) -> State:
    """Registers that are equal in each state stay equal."""
    first = states[0]
    if len(states) == 1:
        return first
    registers: dict[int, Value] = {}
    symbols: dict[tuple[Value, ...], Value] = {}
    for register in first.groups[0].registers:
        values = tuple(state.groups[0].registers[register] for state in states)
        if values not in symbols:
            symbols[values] = values[0] if len(set(values)) == 1 else unknown_like(*values)
        registers[register] = symbols[values]
    group = first.groups[0]._replace(registers=registers)
    common = {
        parts: interval
        for parts, interval in first.path.constraints.items()
        if all(state.path.constraints.get(parts) == interval for state in states)
    }
    path, forks = PathCondition.of(first.path.algebra, common), max(state.forks for state in states)
    return dataclasses.replace(first, groups=(group,), path=path, forks=forks)
