"""Remembers the states seen where paths meet, so that each is followed once and every loop settles."""

from __future__ import annotations

import dataclasses
from collections import defaultdict
from typing import Any

from waitsim.sim.proof.explore.execution import Executor
from waitsim.sim.proof.explore.graph import Vertex
from waitsim.sim.proof.explore.states import Group, Location, State, Trail, Visit
from waitsim.sim.proof.loops.heads import coarsened, past_inner_loops, with_choices_settled
from waitsim.sim.proof.loops.precision import Efforts
from waitsim.sim.proof.loops.subsumption import covers
from waitsim.sim.proof.loops.widening import widen
from waitsim.sim.proof.symbolic.algebra import unknown_like
from waitsim.sim.proof.symbolic.path_condition import Facts, is_counter
from waitsim.sim.proof.symbolic.terms import Origin, Parts, Symbol, Term, Value, next_serial, symbols_of

_MAX_CASES = 24  # states that differ only in their facts, before they are merged
_MAX_STATES = 400  # states with unknowns at one place, before they are merged


class Checkpoints:
    def __init__(self, executor: Executor, efforts: Efforts, free_from: int, coarse: bool) -> None:
        self._coarse = coarse
        self._executor = executor
        self._efforts = efforts
        self._free_from = free_from
        self._same: dict[Any, list[tuple[State, Vertex]]] = defaultdict(list)
        self._general: dict[Location, list[tuple[State, Vertex]]] = defaultdict(list)
        self._steps = 0

    def take_steps(self) -> int:
        steps, self._steps = self._steps, 0
        return steps

    def arrive(self, state: State, position: int) -> State | Vertex:
        """The vertex of a state that covers this one, or else the state to go on with."""
        group = state.groups[position]
        if (trail := state.trails.get((group.block, group.waves))) and trail.visits:
            state = with_choices_settled(state, trail.visits[-1])
            if len(state.groups) == 1 and (inner_code := self._executor.cfg.inner_loop_code.get(group.block)):
                state = past_inner_loops(state, trail.visits[-1], inner_code)
        if self._coarse and len(state.groups) == 1 and group.block.latches:
            state = coarsened(
                state, self._executor.cfg.loop_writes[group.block], self._executor.addressing[group.block]
            )
        state = self._trimmed(state)
        self._steps += sum(len(group.registers) for group in state.groups) // 8
        if found := self._find(state):
            return found
        wider = self._at_loop_head(state, position) if state.groups[position].block.latches else state
        wider = self._merged(wider)
        changed = wider.facts is not state.facts or wider.groups is not state.groups
        return (self._find(wider) if changed else None) or wider

    def remember(self, state: State, vertex: Vertex) -> None:
        self._same[_key(state)].append((state, vertex))
        if any(self._is_free(each) for each in state.symbols()):
            self._general[state.location].append((state, vertex))

    def _is_free(self, symbol: Symbol) -> bool:
        return symbol.origin is not Origin.GIVEN and symbol.serial >= self._free_from

    def _find(self, state: State) -> Vertex | None:
        for earlier, vertex in (*self._same.get(_key(state), ()), *reversed(self._general[state.location])):
            self._steps += 1
            if covers(earlier, state, self._free_from):
                return vertex
        return None

    def _trimmed(self, state: State) -> State:
        """The state without the registers and facts that can no longer matter."""
        live, resolve = self._executor.slice.live, state.facts.resolve
        groups = []
        for group in state.groups:
            needed = live[group.block]
            registers = {r: v for r, v in group.registers.items() if needed >> r & 1}
            for register, value in registers.items():
                if isinstance(value, Term) and any(each.origin is Origin.COUNTER for each in value.symbols):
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

        def matters(parts: Parts, is_equation: bool) -> bool:
            # Groups that are out of step must still agree on when a loop ends.
            if self._coarse and len(groups) == 1 and not all(is_counter(atom) for atom, _ in parts):
                return False
            dead = [
                k
                for atom, k in parts
                if any(s not in alive and not self._lasts(s, reloads) for s in atom.symbols)
            ]
            # An equation with a multiple of a finished loop's counter still gives a residue.
            return not dead or (is_equation and len(dead) < len(parts) and all(abs(k) > 1 for k in dead))

        known = {
            parts: span for parts, span in state.facts.known.items() if matters(parts, span.low == span.high)
        }
        facts = state.facts if len(known) == len(state.facts.known) else Facts.of(state.facts.algebra, known)
        return dataclasses.replace(state, groups=tuple(groups), facts=facts)

    def _lasts(self, symbol: Symbol, reloads: bool) -> bool:
        return reloads and symbol.origin is Origin.GIVEN

    def _at_loop_head(self, state: State, position: int) -> State:
        group = state.groups[position]
        key, loop = (group.block, group.waves), group.block.id
        trail = state.trails.get(key, Trail())
        trail = trail._replace(visits=(*trail.visits, _visit(state)))
        wider = widen(state, trail, loop, self._efforts.of_loop[loop], self._coarse)
        if wider is None:
            return dataclasses.replace(state, trails={**state.trails, key: trail})
        trails = {**state.trails, key: Trail((_visit(wider),), trail.widenings + 1)}
        for before, after in zip(state.groups, wider.groups, strict=True):
            if before is not group and before.registers != after.registers:
                # These waves are in a loop of their own, in step with this one and widened with it.
                own = (before.block.loop, before.waves)
                trails |= {k: Trail((), v.widenings + 1) for k, v in trails.items() if k == own}
        return dataclasses.replace(wider, trails=trails)

    def _merged(self, state: State) -> State:
        """The state less whatever sets it apart from too many others."""
        general = self._general[state.location]
        if len(general) > _MAX_STATES:
            others = [earlier for earlier, _ in general[-_MAX_STATES:]]
            groups = tuple(
                _common(g, [each.groups[k] for each in others]) for k, g in enumerate(state.groups)
            )
            return dataclasses.replace(state, groups=groups, facts=Facts.of(state.facts.algebra))
        same = self._same.get(_key(state), [])
        if len(same) <= _MAX_CASES:
            return state
        known = dict(state.facts.known)
        for earlier, _ in same:
            known = {parts: span for parts, span in known.items() if earlier.facts.known.get(parts) == span}
        groups = tuple(group._replace(decided=frozenset()) for group in state.groups)
        return dataclasses.replace(state, groups=groups, facts=Facts.of(state.facts.algebra, known))


def _key(state: State) -> Any:
    return state.location, tuple(frozenset(group.registers.items()) for group in state.groups)


def _visit(state: State) -> Visit:
    return Visit(state.location, state.groups, state.tests, state.forks, state.facts, next_serial())


def _common(group: Group, others: list[Group]) -> Group:
    registers: dict[int, Value] = {}
    for register, value in group.registers.items():
        values = {value, *(other.registers.get(register, value) for other in others)}
        registers[register] = value if len(values) == 1 else unknown_like(*values)
    return group._replace(registers=registers, decided=frozenset())
