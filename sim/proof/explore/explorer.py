"""Follows all the waves of a workgroup down every path, and builds the graph of their runs."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from waitsim.sim.ir.cfg import Block
from waitsim.sim.proof.explore import groups
from waitsim.sim.proof.explore.checkpoints import Checkpoints
from waitsim.sim.proof.explore.execution import Executor, Outcome
from waitsim.sim.proof.explore.footprints import Footprints
from waitsim.sim.proof.explore.graph import Graph, Run, Vertex
from waitsim.sim.proof.explore.states import Group, State
from waitsim.sim.proof.loops.endless import settle_endless
from waitsim.sim.proof.loops.precision import Efforts, Restart
from waitsim.sim.proof.symbolic import cases
from waitsim.sim.proof.symbolic.path_condition import Facts
from waitsim.sim.proof.symbolic.terms import Symbol, Term, Value, next_serial, symbols_of

_BLOCK_STEPS = 12  # what a block costs besides its instructions
_MAX_CASES = 32
_MAX_NESTING = 40
_MAY_DIVERGE = "the waves of a workgroup may disagree at this branch, and a barrier depends on it"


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
    """A `coarse` graph forgets which way branches went where paths meet: it is smaller, with false paths."""
    launch = executor.launch
    limit = launch.lds_bytes or launch.lds_capacity_bytes
    footprints = Footprints(executor.algebra, limit, launch.lds_capacity_bytes)
    efforts, spent = Efforts(), 0
    while True:
        explorer = _Explorer(executor, footprints, efforts, budget_steps, coarse)
        try:
            return explorer.run()
        except Restart:
            spent += explorer.steps
            efforts.may_grow = spent < budget_steps
        except _OutOfBudget:
            if not efforts.give_up():
                return explorer.graph(complete=False)


class _Explorer:
    def __init__(
        self, executor: Executor, footprints: Footprints, efforts: Efforts, budget_steps: int, coarse: bool
    ) -> None:
        self.executor = executor
        self.cfg = executor.cfg
        self.footprints = footprints
        self.efforts = efforts
        self.budget_steps = budget_steps
        self.coarse = coarse
        self.vertices: list[Vertex] = []
        self.doubts = dict(executor.obstacles)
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
        graph = Graph(
            self.vertices, self.doubts, {}, complete, self.coarse, not self.efforts.may_grow, self.steps
        )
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
        code, after = self.cfg.instructions, group._replace(registers=outcome.registers)
        state = state.replacing(group, after)
        for facts in self._address_cases(outcome, state.facts):
            made = (
                (t.index, self.footprints.of(code[t.index], t, group.waves, facts)) for t in outcome.touches
            )
            vertex = self._vertex(parent, present, Run(block, group.waves, tuple(made)))
            self._leave(region, dataclasses.replace(state, facts=facts), after, outcome.taken, vertex)

    def _address_cases(self, outcome: Outcome, facts: Facts) -> list[Facts]:
        """The cases to tell apart so that a block's addresses are known, as far as a few cases do that."""
        # Under a mask that is not known, more trips would not make an address known either.
        is_masked = any(isinstance(each.lanes, Term) for each in outcome.touches)
        need = self.efforts.need_period if is_masked else self.efforts.need_known
        values = (value for each in outcome.touches for value in (each.address, each.lanes))
        so_far = [facts]
        for value in dict.fromkeys(each for each in values if isinstance(each, Term)):
            finer = []
            for case in so_far:
                need(case.resolve(value), case)
                found = (
                    cases.address_cases(value, case, self._quotients) if len(so_far) < _MAX_CASES else None
                )
                finer += found or [case]
            so_far = finer
        return so_far

    def _leave(self, region: _Region, state: State, group: Group, taken: Value, vertex: Vertex) -> None:
        block = group.block
        if len(block.successors) < 2:
            region.pending.append(
                (self._moved(state, group, [(group.waves, b) for b in block.successors]), vertex)
            )
            return
        taken = state.facts.resolve(taken)
        is_counted = groups.varies(taken) and all(each.loop is not None for each in symbols_of(taken))
        (self.efforts.need_known if is_counted else self.efforts.need_period)(taken, state.facts)
        found = cases.branch_cases(taken, state.facts, 1 if self.coarse else cases.MAX_QUESTIONS)
        # The last is followed first. Going round a loop first finds its widest exits, which cover the rest.
        body = self.cfg.loops[block.loop.id] if block.loop else ()
        for facts, value in sorted(found, key=lambda case: block.successors[case[1] != 0].id in body):
            self._branch(region, state.forked(facts, len(found) > 1), group, value, vertex)

    def _moved(
        self, state: State, group: Group, moves: Iterable[tuple[int, Block]], narrow: bool = False
    ) -> State:
        """The state once each of these sets of a group's waves has gone on to its block."""
        moved = []
        for waves, block in moves:
            part = groups.narrowed(group, waves, self.executor) if narrow else group._replace(waves=waves)
            moved.append(part._replace(block=block, barrier=group.block.barrier))
            if block.latches and block.id not in group.block.loops:
                state = state.entering(block, waves)
        return state.replacing(group, *moved)

    def _branch(self, region: _Region, state: State, group: Group, taken: Value, vertex: Vertex) -> None:
        block = group.block
        may_take, may_not = groups.sides(group, taken, state.facts)
        sides = [(waves, way) for way, waves in ((True, may_take), (False, may_not)) if waves]
        is_open = bool(may_take & may_not)
        if not is_open and not region.branches:
            moves = [(waves, block.successors[way]) for waves, way in sides]
            region.pending.append((self._moved(state, group, moves, narrow=len(moves) > 1), vertex))
            return
        arms = []
        for waves, way in sides:
            told = group._replace(decided=group.decided | {(taken, way)}) if is_open else group
            arm = state.replacing(group, told).forked(state.facts, is_open)
            arms.append(self._moved(arm, told, [(waves, block.successors[way])]))
        meeting = self.cfg.reconvergence(block)
        is_nested = meeting not in (None, region.stop) and block not in region.branches
        if not region.branches:
            self._diverge(region, state, group, taken, arms, vertex)
        elif len(arms) > 1 and is_nested and len(region.branches) < _MAX_NESTING:
            self._open(region, state, group, [each.groups[0] for each in arms], meeting, vertex)
        else:
            region.pending += [(arm, vertex) for arm in arms]

    def _diverge(
        self, region: _Region, state: State, group: Group, taken: Value, arms: list[State], vertex: Vertex
    ) -> None:
        """The waves of a group may disagree about a branch, in a way that is not known."""
        ways = [next(each for each in arm.groups if each.waves & group.waves) for arm in arms]
        meeting = self.cfg.reconvergence(group.block)
        staying = [position for position, way in enumerate(ways) if way.block in self.cfg.before_barrier]
        if len(staying) == 1:
            # Waves that leave need no more barriers, so the others go on as if they might all be there.
            _, onward = self._follow(region, state, group, [ways[1 - staying[0]]], None, vertex)
            onward.present = vertex.present
            vertex.successors.append(onward)
            region.pending.append((arms[staying[0]], onward))
        elif meeting is not None or not staying:
            self._open(region, state, group, ways, meeting, vertex)
        elif group.waves.bit_count() > 1 and (parts := groups.by_condition(group, taken, self.executor)):
            self._branch_each(region, state.replacing(group, *(part for part, _ in parts)), parts, vertex)
        else:
            if state.waves.bit_count() > 1:
                self.doubts[group.block.stop - 1] = _MAY_DIVERGE
            whole = [way._replace(waves=group.waves, decided=group.decided) for way in ways]
            region.pending += [
                (state.forked(state.facts, True).replacing(group, way), vertex) for way in whole
            ]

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
                    move = (part.waves, part.block.successors[value != 0])
                    after.append(self._moved(each.forked(facts, len(found) > 1), part, [move]))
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
    ) -> None:
        """Let each wave of a group take any of these ways, then go on with one state for all."""
        born_from = next_serial()
        region, onward = self._follow(outer, state, group, ways, stop, vertex)
        if stop is None or not region.exits:
            for end in region.ends:
                end.successors.append(onward)
            outer.pending.append((state.replacing(group), onward))
            return
        for _, parent in region.exits:
            parent.successors.append(onward)
        joined = groups.join([each for each, _ in region.exits], group, born_from, self.executor)
        onward.present |= joined.waves
        if stop.latches and stop.id not in group.block.loops:
            state = state.entering(stop, joined.waves)
        outer.pending.append((state.replacing(group, joined), onward))

    def _follow(
        self,
        outer: _Region,
        state: State,
        group: Group,
        ways: list[Group],
        stop: Block | None,
        vertex: Vertex,
    ) -> tuple[_Region, Vertex]:
        """Follow each way until `stop` or its end. Also returns a vertex for what comes after."""
        checkpoints = Checkpoints(self.executor, self.efforts, next_serial(), self.coarse)
        region = _Region(checkpoints, vertex.present & ~group.waves, stop, outer.branches | {group.block})
        entry, onward = self._vertex(vertex, vertex.present), self._vertex(None, region.others)
        region.pending += [(State((way,), state.facts), entry) for way in ways]
        self._drain(region)
        for _, parent in region.exits:
            parent.beside.append(entry)
        for end in region.ends:
            end.beside += [entry, onward]
        return region, onward
