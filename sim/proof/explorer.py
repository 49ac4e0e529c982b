"""Follows all the waves of a workgroup down every path, and builds the graph of their runs."""

from __future__ import annotations

import dataclasses
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from typing import Any

from waitsim.sim.proof import cases, groups
from waitsim.sim.proof.checkpoints import Checkpoints
from waitsim.sim.proof.endless import settle_endless
from waitsim.sim.proof.execution import Executor, Outcome
from waitsim.sim.proof.facts import Facts, is_counter
from waitsim.sim.proof.footprints import Footprints
from waitsim.sim.proof.graph import Graph, Run, Vertex
from waitsim.sim.proof.program import Block
from waitsim.sim.proof.states import Group, State
from waitsim.sim.proof.terms import Symbol, Term, Value, next_serial, symbols_of
from waitsim.sim.proof.widening import Effort

_BLOCK_STEPS = 12  # what a block costs besides its instructions
_MAX_MODULUS = 24
_MAX_NESTING = 40
_MAY_DIVERGE = "the waves of a workgroup may disagree at this branch, and a barrier depends on it"


class _Restart(Exception):
    """A loop was widened too early or with too short a period."""


class _OutOfBudget(Exception):
    pass


@dataclass
class _Region:
    """Code without barriers in which each wave of a group goes its own way; or, at the top, the kernel."""

    checkpoints: Checkpoints
    others: int = 0  # the waves outside the group
    stop: Block | None = None
    branches: frozenset[Block] = frozenset()  # those that opened it and the regions around it
    pending: list[tuple[State, Vertex]] = field(default_factory=list)
    exits: list[tuple[State, Vertex]] = field(default_factory=list)
    ends: list[Vertex] = field(default_factory=list)


def explore(executor: Executor, budget_steps: int, coarse: bool = False) -> Graph:
    """A `coarse` graph forgets which way branches went wherever paths meet: smaller, with more false paths."""
    launch = executor.launch
    limit = launch.lds_bytes or launch.lds_capacity_bytes
    footprints = Footprints(executor.algebra, limit, launch.lds_capacity_bytes)
    efforts: dict[int, Effort] = defaultdict(Effort)
    spent = 0
    while True:
        explorer = _Explorer(executor, footprints, efforts, spent < budget_steps, budget_steps, coarse)
        try:
            return explorer.run()
        except _Restart:
            spent += explorer.steps
        except _OutOfBudget:
            if not any(effort.level for effort in efforts.values()):
                return explorer.graph(complete=False)
            for effort in efforts.values():
                effort.level, spent = 0, budget_steps


class _Explorer:
    def __init__(
        self,
        executor: Executor,
        footprints: Footprints,
        efforts: dict[int, Effort],
        may_restart: bool,
        budget_steps: int,
        coarse: bool,
    ) -> None:
        self.executor = executor
        self.program = executor.program
        self.footprints = footprints
        self.efforts = efforts
        self.may_restart = may_restart
        self.budget_steps = budget_steps
        self.coarse = coarse
        self.vertices: list[Vertex] = []
        self.doubts = dict(self.program.obstacles)
        self.others_at: dict[Vertex, tuple[Group, ...]] = {}
        self.steps = 0
        self._runs: dict[Run, Run] = {}
        self._quotients: dict[Any, Symbol] = {}
        self._at = executor.first.block

    def run(self) -> Graph:
        region = _Region(Checkpoints(self.executor, self.efforts, 0, self.coarse))
        state = State((self.executor.first,), Facts.of(self.executor.algebra))
        region.pending.append((state, self._vertex(None, self.executor.everyone)))
        self._drain(region)
        return self.graph(complete=True)

    def graph(self, complete: bool) -> Graph:
        graph = Graph(self.vertices, self.doubts, {}, complete, self.coarse, not self.may_restart, self.steps)
        if complete:
            settle_endless(graph, self.others_at)
        else:
            self.doubts[self._at.stop - 1] = "there are too many paths or trips to follow here"
        return graph

    def _spend(self, steps: int) -> None:
        algebra = self.executor.algebra
        self.steps, algebra.work = self.steps + steps + algebra.work, 0
        if self.steps > self.budget_steps:
            raise _OutOfBudget

    def _vertex(self, parent: Vertex | None, present: int, run: Run | None = None) -> Vertex:
        vertex = Vertex(present, run and self._runs.setdefault(run, run))
        self.vertices.append(vertex)
        if parent is not None:
            parent.successors.append(vertex)
        return vertex

    def _drain(self, region: _Region) -> None:
        while region.pending:
            state, parent = region.pending.pop()
            group = next((each for each in state.groups if each.barrier is None), None)
            if group is not None:
                self._enter(region, state, group, parent)
            elif state.groups:
                release = self._vertex(parent, state.waves)
                release.releases = frozenset(
                    each.barrier for each in state.groups if each.barrier is not None
                )
                region.pending.append((groups.release(state, self.executor), release))
            else:
                region.ends.append(self._vertex(parent, region.others))
                region.ends[-1].final = not region.branches

    def _enter(self, region: _Region, state: State, group: Group, parent: Vertex) -> None:
        block = self._at = group.block
        if block is region.stop:
            region.exits.append((state, parent))
            return
        present = region.others | state.waves
        if len(block.predecessors) > 1 or block.latches:
            position = state.groups.index(group)
            reached = region.checkpoints.arrive(state, position)
            self.steps += region.checkpoints.take_steps()
            if isinstance(reached, Vertex):
                parent.successors.append(reached)
                return
            state, group, parent = reached, reached.groups[position], self._vertex(parent, present)
            region.checkpoints.remember(state, parent)
            if block.latches:
                self.others_at[parent] = tuple(each for each in state.groups if each is not group)
        self._spend(_BLOCK_STEPS + len(self.executor.slice.steps[block]))
        outcome = self.executor.run(group)
        if outcome.tests:
            state = dataclasses.replace(state, tests={**state.tests, **outcome.tests})
        for facts in self._address_cases(outcome, state.facts):
            made = (
                (t.index, self.footprints.of(self.program.instructions[t.index], t, group.waves, facts))
                for t in outcome.touches
            )
            vertex = self._vertex(parent, present, Run(block, group.waves, tuple(made)))
            after = group._replace(registers=outcome.registers)
            self._leave(
                region,
                dataclasses.replace(state.replacing(group, after), facts=facts),
                after,
                outcome.taken,
                vertex,
            )

    def _address_cases(self, outcome: Outcome, facts: Facts) -> list[Facts]:
        worlds = [facts]
        # Under a mask that is not known, more trips would not make an address known either.
        masked = any(isinstance(each.lanes, Term) for each in outcome.touches)
        for value in dict.fromkeys(
            v for t in outcome.touches for v in (t.address, t.lanes) if isinstance(v, Term)
        ):
            split = []
            for world in worlds:
                self._blame(world.resolve(value), world, periods_only=masked)
                found = cases.address_cases(value, world, self._quotients) if len(worlds) < 32 else None
                split += found or [world]
            worlds = split
        return worlds

    def _blame(self, value: Value, facts: Facts, periods_only: bool = False) -> None:
        """Start again with more care if widening is why `value` is not known."""
        symbols = symbols_of(value)
        loops = {each.loop for each in symbols if each.loop is not None}
        if not self.may_restart or not loops or (not periods_only and facts.bounds(value).exact.all()):
            return
        for number, period in cases.periods(value, facts):
            counted = [
                self.efforts[a.loop]
                for a, k in number.parts
                if is_counter(a) and k % period and a.loop is not None
            ]  # type: ignore[union-attr]
            if counted and counted[-1].modulus * period <= _MAX_MODULUS:
                counted[-1].modulus *= period
                raise _Restart
        if periods_only or any(each.loop is None and each.instruction is not None for each in symbols):
            return
        if raised := [self.efforts[loop] for loop in loops if self.efforts[loop].can_grow]:
            for effort in raised:
                effort.level, effort.modulus = effort.level + 1, 1
            raise _Restart

    def _leave(self, region: _Region, state: State, group: Group, taken: Value, vertex: Vertex) -> None:
        block = group.block
        if not block.successors:
            region.pending.append((state.replacing(group), vertex))
        elif len(block.successors) == 1:
            region.pending.append((self._moved(state, group, [(group.waves, block.successors[0])]), vertex))
        else:
            if isinstance(taken, Term):
                resolved = state.facts.resolve(taken)
                counted = all(each.loop is not None for each in symbols_of(resolved))
                self._blame(resolved, state.facts, periods_only=not (counted and groups.varies(resolved)))
            found = cases.branch_cases(taken, state.facts, 1 if self.coarse else cases.MAX_QUESTIONS)
            # The last is followed first. Going round a loop first finds its widest exits, which cover the others.
            body = self.program.bodies.get(block.loop, ()) if block.loop else ()
            for facts, value in sorted(found, key=lambda case: block.successors[case[1] == 0] in body):
                forked = dataclasses.replace(state, facts=facts, forks=state.forks + (len(found) > 1))
                self._branch(region, forked, group, value, vertex)

    def _moved(
        self, state: State, group: Group, moves: Iterable[tuple[int, Block]], narrow: bool = False
    ) -> State:
        moved = []
        for waves, block in moves:
            part = groups.narrowed(group, waves, self.executor) if narrow else group._replace(waves=waves)
            moved.append(part._replace(block=block, barrier=group.block.barrier))
            if (
                block.latches
                and group.block not in self.program.bodies[block]
                and (block, waves) in state.trails
            ):
                state = dataclasses.replace(
                    state, trails={k: v for k, v in state.trails.items() if k != (block, waves)}
                )
        return state.replacing(group, *moved)

    def _branch(self, region: _Region, state: State, group: Group, taken: Value, vertex: Vertex) -> None:
        block = group.block
        may_take, may_not = groups.sides(group, taken, state.facts)
        moves = [
            (waves, after)
            for waves, after in zip((may_take, may_not), block.successors, strict=True)
            if waves
        ]
        if not may_take & may_not and not region.branches:
            region.pending.append((self._moved(state, group, moves, narrow=len(moves) > 1), vertex))
            return
        arms = []
        for waves, after in moves:
            decided = (
                group.decided | {(taken, after is block.successors[0])}
                if may_take & may_not
                else group.decided
            )
            lone = group._replace(
                decided=decided if block.successors[0] is not block.successors[1] else group.decided
            )
            arms.append(self._moved(state.replacing(group, lone), lone, [(waves, after)]))
        if len(arms) > 1:
            arms = [dataclasses.replace(arm, forks=arm.forks + bool(may_take & may_not)) for arm in arms]
        meeting = self.program.meeting(block)
        if not region.branches:
            self._diverge(region, state, group, taken, arms, vertex)
        elif (
            len(arms) == 1
            or meeting in (None, region.stop)
            or block in region.branches
            or len(region.branches) > _MAX_NESTING
        ):
            region.pending += [(arm, vertex) for arm in arms]
        else:
            self._open(region, state, group, [each.groups[0] for each in arms], meeting, vertex)

    def _diverge(
        self, region: _Region, state: State, group: Group, taken: Value, arms: list[State], vertex: Vertex
    ) -> None:
        """The waves of a group may disagree about a branch, in a way that is not known."""
        block = group.block
        ways = [next(each for each in arm.groups if each.waves & group.waves) for arm in arms]
        meeting = self.program.meeting(block)
        staying = [way for way in ways if way.block.reaches_barrier]
        if len(staying) == 1:
            # Waves that leave need no more barriers, so the others go on as if they might all be there.
            leaving = [way for way in ways if way is not staying[0]]
            onward = self._open(region, state, group, leaving, None, vertex, resume=False)
            region.pending.append(
                (next(a for a, way in zip(arms, ways, strict=True) if way is staying[0]), onward)
            )
        elif meeting is not None or not staying:
            self._open(region, state, group, ways, meeting, vertex)
        elif group.waves.bit_count() > 1 and (parts := groups.by_condition(group, taken, self.executor)):
            self._branch_each(region, state.replacing(group, *(part for part, _ in parts)), parts, vertex)
        else:
            if group.waves.bit_count() > 1 or len(state.groups) > 1:
                self.doubts[block.stop - 1] = _MAY_DIVERGE
            whole = [way._replace(waves=group.waves, decided=group.decided) for way in ways]
            forked = dataclasses.replace(state, forks=state.forks + 1)
            region.pending += [(forked.replacing(group, way), vertex) for way in whole]

    def _branch_each(
        self, region: _Region, state: State, parts: list[tuple[Group, Value]], vertex: Vertex
    ) -> None:
        """Branch each part of a group on its own condition, which is uniform within the part."""
        states = [state]
        for part, taken in parts:
            after = []
            for each in states:
                found = cases.branch_cases(taken, each.facts)
                for facts, value in found:
                    forked = dataclasses.replace(each, facts=facts, forks=each.forks + (len(found) > 1))
                    after.append(self._moved(forked, part, [(part.waves, part.block.successors[value == 0])]))
            states = after
            self._spend(_BLOCK_STEPS * len(states))
        region.pending += [(each, vertex) for each in states]

    def _open(
        self,
        outer: _Region,
        state: State,
        group: Group,
        ways: list[Group],
        stop: Block | None,
        vertex: Vertex,
        resume: bool = True,
    ) -> Vertex:
        """Follow each way until `stop` or its end, then go on with one state for all. Returns where."""
        born_from = next_serial()
        region = _Region(
            Checkpoints(self.executor, self.efforts, born_from, self.coarse),
            vertex.present & ~group.waves,
            stop,
            outer.branches | {group.block},
        )
        entry, onward = self._vertex(vertex, vertex.present), self._vertex(None, vertex.present)
        region.pending += [(State((way,), state.facts), entry) for way in ways]
        self._drain(region)
        for end in [*region.ends, *(parent for _, parent in region.exits)]:
            end.beside.append(entry)
        for end in region.ends:
            end.beside.append(onward)
        for _, parent in region.exits:
            parent.successors.append(onward)
        onward.present = region.others | reduce(
            or_, (each.waves for each, _ in region.exits), 0 if resume else group.waves
        )
        if not resume:
            vertex.successors.append(onward)
        elif region.exits:
            joined = groups.join([each for each, _ in region.exits], group, born_from, self.executor)
            outer.pending.append((self._moved_on(state, group, joined), onward))
        else:
            for end in region.ends:
                end.successors.append(onward)
            outer.pending.append((state.replacing(group), onward))
        return onward

    def _moved_on(self, state: State, group: Group, joined: Group) -> State:
        block = joined.block
        if block.latches and group.block not in self.program.bodies[block]:
            state = dataclasses.replace(
                state, trails={k: v for k, v in state.trails.items() if k[0] is not block}
            )
        return state.replacing(group, joined)
