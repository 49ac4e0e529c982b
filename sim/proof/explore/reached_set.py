"""The states seen at join points. One that an earlier state subsumes is dropped, so that loops converge."""

from __future__ import annotations

import dataclasses
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property, reduce
from operator import or_
from typing import Any

from waitsim.sim.ir.cfg import Block
from waitsim.sim.ir.dataflow import bits_of, members_of
from waitsim.sim.proof.explore.execution import Executor
from waitsim.sim.proof.explore.graph import Vertex
from waitsim.sim.proof.explore.states import Group, HeaderVisit, Location, LoopHistory, State
from waitsim.sim.proof.loops.heads import coarsened, with_selects_resolved, without_inner_trip_counts
from waitsim.sim.proof.loops.joins import joined
from waitsim.sim.proof.loops.merging import (
    Merging,
    generalised,
    with_flags_resolved,
    with_open_questions_only,
)
from waitsim.sim.proof.loops.precision import Refinement
from waitsim.sim.proof.loops.subsumption import subsumes
from waitsim.sim.proof.loops.widening import widen
from waitsim.sim.proof.symbolic.algebra import unknown_like
from waitsim.sim.proof.symbolic.path_condition import PathCondition, is_counter
from waitsim.sim.proof.symbolic.terms import (
    Origin,
    Parts,
    Symbol,
    Term,
    Value,
    next_serial,
    split,
    symbols_of,
)

_MAX_CASES = 128  # states that differ only in their path condition, before they are merged
_MAX_STATES = 400  # states with unknowns at one place, before they are merged


class ReachedSet:
    def __init__(self, executor: Executor, refinement: Refinement, free_from: int, merging: Merging) -> None:
        self._merging, self._coarse = merging, merging is not Merging.NOTHING
        self._executor = executor
        self._efforts = refinement
        self._free_from = free_from
        self._by_registers: dict[Any, list[tuple[State, Vertex]]] = defaultdict(list)
        self._by_location: dict[Location, list[tuple[State, Vertex]]] = defaultdict(list)
        self._steps = 0

    def take_steps(self) -> int:
        steps, self._steps = self._steps, 0
        return steps

    def arrive(self, state: State, position: int) -> State | Vertex:
        """The vertex of a state that subsumes this one, or else the state to continue with."""
        group = state.groups[position]
        if (history := state.histories.get((group.block, group.waves))) and history.visits:
            state = with_selects_resolved(state, history.visits[-1])
            if len(state.groups) == 1 and (inner_code := self._executor.cfg.inner_loop_code.get(group.block)):
                state = without_inner_trip_counts(state, history.visits[-1], inner_code)
        if self._merging >= Merging.TRIPS and len(state.groups) == 1 and group.block.latches:
            state = coarsened(
                state, self._executor.cfg.loop_writes[group.block], self._addressing[group.block]
            )
        if self._coarse and len(state.groups) == 1:
            state = with_flags_resolved(state, self._executor.slice.live)
        state = self._without_dead(state)
        if self._coarse and len(state.groups) == 1 and not self._free_from:
            state = self._without_dead(self._generalised(state))
        self._steps += sum(len(group.registers) for group in state.groups) // 8
        if found := self._subsuming_vertex(state):
            return found
        wider = self._at_loop_header(state, position) if state.groups[position].block.latches else state
        wider = self._merged(wider)
        changed = wider.path is not state.path or wider.groups is not state.groups
        return (self._subsuming_vertex(wider) if changed else None) or wider

    def joined(self, states: Sequence[State]) -> list[tuple[State, list[int]]]:
        """Of lone groups that have come to one block."""
        if len(states) == 1:
            return [(states[0], [0])]
        live = self._executor.slice.live
        states = [self._without_dead(with_flags_resolved(state, live)) for state in states]
        self._steps += sum(len(state.groups[0].registers) for state in states) // 8
        block = states[0].groups[0].block
        return joined(states, self._addressing[block], self._executor.tested_ahead[block].as_trips)

    def arrive_at_barrier(self, state: State) -> State | Vertex:
        """In a coarse exploration, paths and trips merge wherever all waves wait."""
        state = with_open_questions_only(
            with_flags_resolved(state, self._executor.slice.live), self._bounds(state)
        )
        state = self._generalised(self._without_dead(state))
        self._steps += sum(len(group.registers) for group in state.groups) // 4
        return self._subsuming_vertex(state) or state

    def remember(self, state: State, vertex: Vertex) -> None:
        self._by_registers[_key(state)].append((state, vertex))
        if any(self._is_free(symbol) for symbol in state.symbols()):
            self._by_location[state.location].append((state, vertex))

    def _generalised(self, state: State) -> State:
        counts = reduce(or_, (self._executor.counts[group.block] for group in state.groups))
        keeps_counts = self._merging is Merging.BRANCHES
        return generalised(state, self._addressing, counts, keeps_counts, self._tested_again(state))

    def _tested_again(self, state: State) -> int:
        """The registers of a lone group of which the path condition keeps what it knows."""
        if len(state.groups) != 1:
            return 0
        (group,) = state.groups
        anywhere, as_trips = self._executor.tested_ahead[group.block]
        constrained = {atom for parts in state.path.constraints for atom, _ in parts}
        return as_trips | bits_of(
            register
            for register in members_of(anywhere if group.barrier is None else 0)
            if any(atom in constrained for atom, _ in split(group.registers.get(register, 0))[1])
        )

    def _bounds(self, state: State) -> frozenset[Symbol]:
        """The symbols of what is tested again; if trips are kept apart, also those of the loops' bounds."""
        values = [state.groups[0].registers.get(r, 0) for r in members_of(self._tested_again(state))]
        if self._merging is Merging.BRANCHES:
            tests = (test for (_, index, _), test in state.tests.items() if index in self._count_tests)
            values += [operand for _, *operands in tests for operand in operands]
        return frozenset().union(*map(symbols_of, values))

    @cached_property
    def _count_tests(self) -> set[int]:
        cfg, counts = self._executor.cfg, reduce(or_, self._executor.counts.values())
        compares = (index for index in cfg.indices if cfg.instructions[index].opcode.startswith("s_cmp"))
        return {index for index in compares if bits_of(cfg.instructions[index].reads) & counts}

    @property
    def _addressing(self) -> Mapping[Block, int]:
        return defaultdict(int) if self._merging is Merging.ADDRESSES else self._executor.addressing

    def _is_free(self, symbol: Symbol) -> bool:
        return symbol.origin is not Origin.INPUT and symbol.serial >= self._free_from

    def _subsuming_vertex(self, state: State) -> Vertex | None:
        for earlier, vertex in (
            *self._by_registers.get(_key(state), ()),
            *reversed(self._by_location[state.location]),
        ):
            self._steps += 1
            if subsumes(earlier, state, self._free_from):
                return vertex
        return None

    def _without_dead(self, state: State) -> State:
        """The state without dead registers, and without constraints on dead symbols."""
        live, resolve = self._executor.slice.live, state.path.resolve
        groups = []
        for group in state.groups:
            needed = live[group.block]
            registers = {r: v for r, v in group.registers.items() if needed >> r & 1}
            for register, value in registers.items():
                if isinstance(value, Term) and any(
                    symbol.origin is Origin.COUNTER for symbol in value.symbols
                ):
                    registers[register] = resolve(value)
            groups.append(group._replace(registers=registers))
        state = dataclasses.replace(state, groups=tuple(groups))
        alive = state.symbols()
        if any(group.decided for group in groups):
            groups = [
                g._replace(decided=frozenset(d for d in g.decided if symbols_of(d[0]) <= alive))
                for g in groups
            ]
        reloads = self._free_from > 0 or any(g.block in self._executor.slice.loads_ahead for g in groups)

        tested = self._bounds(state) if self._coarse else frozenset()

        def matters(parts: Parts, width: int) -> bool:
            # Groups that are out of step must still agree on when a loop ends.
            if (
                self._coarse
                and len(groups) == 1
                and not all(is_counter(a) or a.symbols <= tested for a, _ in parts)
            ):
                return False
            dead = [
                k
                for atom, k in parts
                if any(s not in alive and not self._may_be_reloaded(s, reloads) for s in atom.symbols)
            ]
            # A narrow range around a multiple of a finished loop's counter still gives a residue.
            return not dead or (len(dead) < len(parts) and all(abs(k) > width + 1 for k in dead))

        constraints = {
            parts: interval
            for parts, interval in state.path.constraints.items()
            if matters(parts, interval.high - interval.low)
        }
        path = (
            state.path
            if len(constraints) == len(state.path.constraints)
            else PathCondition.of(state.path.algebra, constraints)
        )
        return dataclasses.replace(state, groups=tuple(groups), path=path)

    def _may_be_reloaded(self, symbol: Symbol, reloads: bool) -> bool:
        return reloads and symbol.origin is Origin.INPUT

    def _at_loop_header(self, state: State, position: int) -> State:
        group = state.groups[position]
        key, loop = (group.block, group.waves), group.block.id
        history = state.histories.get(key, LoopHistory())
        history = history._replace(visits=(*history.visits, _visit(state)))
        wider = widen(state, history, loop, self._efforts.of_loop[loop], self._coarse)
        if wider is None:
            return dataclasses.replace(state, histories={**state.histories, key: history})
        histories = {**state.histories, key: LoopHistory((_visit(wider),), history.widenings + 1)}
        for before, after in zip(state.groups, wider.groups, strict=True):
            if before is not group and before.registers != after.registers:
                # These waves are in a loop of their own, in step with this one and widened with it.
                own = (before.block.loop, before.waves)
                histories |= {k: LoopHistory((), v.widenings + 1) for k, v in histories.items() if k == own}
        return dataclasses.replace(wider, histories=histories)

    def _merged(self, state: State) -> State:
        """Past a limit on the states at one location, the join of this state with the earlier ones."""
        general = self._by_location[state.location]
        if len(general) > _MAX_STATES:
            others = [earlier for earlier, _ in general[-_MAX_STATES:]]
            groups = tuple(
                _common(g, [other.groups[k] for other in others]) for k, g in enumerate(state.groups)
            )
            return dataclasses.replace(state, groups=groups, path=PathCondition.of(state.path.algebra))
        same = self._by_registers.get(_key(state), [])
        if len(same) <= _MAX_CASES:
            return state
        constraints = dict(state.path.constraints)
        for earlier, _ in same:
            constraints = {
                parts: interval
                for parts, interval in constraints.items()
                if earlier.path.constraints.get(parts) == interval
            }
        groups = tuple(group._replace(decided=frozenset()) for group in state.groups)
        return dataclasses.replace(
            state, groups=groups, path=PathCondition.of(state.path.algebra, constraints)
        )


def _key(state: State) -> Any:
    return state.location, tuple(frozenset(group.registers.items()) for group in state.groups)


def _visit(state: State) -> HeaderVisit:
    return HeaderVisit(state.location, state.groups, state.tests, state.forks, state.path, next_serial())


def _common(group: Group, others: list[Group]) -> Group:
    registers: dict[int, Value] = {}
    for register, value in group.registers.items():
        values = {value, *(other.registers.get(register, value) for other in others)}
        registers[register] = value if len(values) == 1 else unknown_like(*values)
    return group._replace(registers=registers, decided=frozenset())
