"""Executes all the waves of a workgroup symbolically along every path, and builds the execution graph."""

from __future__ import annotations

import dataclasses
import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from waitsim.sim.ir.alu.expr import MASK32
from waitsim.sim.ir.cfg import Block
from waitsim.sim.ir.records import EXEC, Kind
from waitsim.sim.proof.explore import groups
from waitsim.sim.proof.explore.execution import BlockResult, Executor
from waitsim.sim.proof.explore.footprints import LdsFootprint
from waitsim.sim.proof.explore.graph import BlockRun, ExecutionGraph, Vertex
from waitsim.sim.proof.explore.idle import IdleRegion
from waitsim.sim.proof.explore.reached_set import ReachedSet
from waitsim.sim.proof.explore.states import Group, State
from waitsim.sim.proof.loops.endless import prune_endless_paths
from waitsim.sim.proof.loops.merging import Merging
from waitsim.sim.proof.loops.precision import Refinement, Restart
from waitsim.sim.proof.symbolic import cases
from waitsim.sim.proof.symbolic.algebra import OutOfBudget
from waitsim.sim.proof.symbolic.path_condition import PathCondition
from waitsim.sim.proof.symbolic.terms import Symbol, Term, Value, next_serial, symbols_of

_BLOCK_STEPS = 12  # what a block costs besides its instructions
_MOST_BLOCK_WORK = 20_000  # beyond it, masks have grown too large to be of use
_MAX_CASES = 32
_MAX_NESTING = 40
_MAY_DIVERGE = "the waves of a workgroup may disagree at this branch, and a barrier depends on it"


@dataclass
class _Region:
    """Barrier-free code under a divergent branch, up to its reconvergence; or, at the top, the kernel."""

    reached_set: ReachedSet
    others: int = 0  # the waves outside the group
    stop: Block | None = None
    branches: frozenset[Block] = frozenset()  # those that opened it and the regions around it
    pending: list[tuple[State, Vertex]] = field(default_factory=list)
    exits: list[tuple[State, Vertex]] = field(default_factory=list)
    ends: list[Vertex] = field(default_factory=list)
    # Lone groups that wait at a join until all other paths to it have been followed.
    held: dict[Block, list[tuple[State, Vertex]]] = field(default_factory=lambda: defaultdict(list))


class _Overrun(Exception):
    pass


def explore(
    executor: Executor, budget_steps: int, merging: Merging = Merging.NOTHING, must_fit: bool = False
) -> ExecutionGraph:
    """With `merging` the graph is coarse: it is smaller, but has infeasible paths.

    With `must_fit` it ends, unfinished, at the first access that is sure to leave the LDS allocation.
    """
    refinement, spent = Refinement(), 0
    refinement.may_refine = merging <= Merging.TRIPS
    while True:
        explorer = _Explorer(executor, refinement, budget_steps, merging, must_fit)
        try:
            return explorer.run()
        except _Overrun:
            return explorer.graph(complete=False)
        except Restart:
            spent += explorer.steps
            refinement.may_refine = spent < budget_steps
        except OutOfBudget:
            if not refinement.stop_refining():
                return explorer.graph(complete=False)


def _is_alone_at_join(state: State) -> bool:
    if len(state.groups) != 1 or state.groups[0].barrier is not None:
        return False
    block = state.groups[0].block
    return len(block.predecessors) > 1 and not block.latches


class _Explorer:
    def __init__(
        self,
        executor: Executor,
        refinement: Refinement,
        budget_steps: int,
        merging: Merging,
        must_fit: bool,
    ) -> None:
        self._must_fit = must_fit
        self.executor = executor
        self.cfg = executor.cfg
        self.footprints = executor.footprints
        self.refinement = refinement
        self.budget_steps = budget_steps
        self.merging, self.coarse = merging, merging is not Merging.NOTHING
        self.vertices: list[Vertex] = []
        self.doubts = dict(executor.obstacles)
        self.others_at: dict[Vertex, tuple[Group, ...]] = {}
        self.steps = 0
        self._runs: dict[BlockRun, BlockRun] = {}
        self._quotients: dict[Any, Symbol] = {}
        self._at = executor.first.block
        self._meeting_points: set[Block] = set()  # where waves that a branch has parted wait for each other

    def run(self) -> ExecutionGraph:
        region = _Region(ReachedSet(self.executor, self.refinement, 0, self.merging))
        state = State((self.executor.first,), PathCondition.of(self.executor.algebra))
        region.pending.append((state, self._vertex(None, self.executor.all_waves)))
        algebra = self.executor.algebra
        algebra.work, algebra.most_work = 0, _MOST_BLOCK_WORK
        try:
            self._run_worklist(region)
        finally:
            algebra.most_work = math.inf
        return self.graph(complete=True)

    def graph(self, complete: bool) -> ExecutionGraph:
        unevaluated = {
            i for region in self.executor.slice.idle.values() for b in region.blocks for i in b.indices
        }
        largest_index = {i: most for i, most in self.executor.largest_index.items() if i not in unevaluated}
        graph = ExecutionGraph(
            self.vertices,
            self.doubts,
            {},
            complete,
            self.merging,
            not self.refinement.may_refine,
            self.steps,
            largest_index,
            self.executor.trusts_scalar_loads,
        )
        if complete:
            prune_endless_paths(graph, self.others_at)
        else:
            self.doubts[self._at.stop - 1] = "there are too many paths or trips to follow here"
        return graph

    def _spend(self, steps: int) -> None:
        algebra = self.executor.algebra
        self.steps, algebra.work = self.steps + steps + algebra.work, 0
        if self.steps > self.budget_steps:
            raise OutOfBudget

    def _vertex(self, parent: Vertex | None, present: int, run: BlockRun | None = None) -> Vertex:
        vertex = Vertex(present, run and self._runs.setdefault(run, run))
        self.vertices.append(vertex)
        if parent is not None:
            parent.successors.append(vertex)
        return vertex

    def _run_worklist(self, region: _Region) -> None:
        while region.pending or region.held:
            if not region.pending:
                self._join_earliest(region)
                continue
            state, parent = region.pending.pop()
            running = [peer for peer in state.groups if peer.barrier is None]
            if len(running) > 1 and all(peer.block in self._meeting_points for peer in running):
                state = groups.reunited(state, self.executor)
                running = [peer for peer in state.groups if peer.barrier is None]
            if self.coarse and not region.branches and _is_alone_at_join(state):
                region.held[running[0].block].append((state, parent))
            elif running:
                self._enter(
                    region, state, min(running, key=lambda peer: peer.block in self._meeting_points), parent
                )
            elif state.groups:
                self._release(region, state, parent)
            else:
                region.ends.append(self._vertex(parent, region.others))
                region.ends[-1].final = not region.branches

    def _join_earliest(self, region: _Region) -> None:
        arrivals = region.held.pop(min(region.held, key=lambda block: block.order))
        for state, positions in region.reached_set.joined([state for state, _ in arrivals]):
            parent = arrivals[positions[0]][1]
            if len(positions) > 1:
                parent = self._vertex(None, state.waves)
                for position in positions:
                    arrivals[position][1].successors.append(parent)
            self._enter(region, state, state.groups[0], parent)

    def _release(self, region: _Region, state: State, parent: Vertex) -> None:
        reached = region.reached_set.arrive_at_barrier(state) if self.coarse else state
        self.steps += region.reached_set.take_steps()
        if isinstance(reached, Vertex):
            parent.successors.append(reached)
            return
        release = self._vertex(parent, state.waves)
        release.releases = frozenset(peer.barrier for peer in state.groups if peer.barrier is not None)
        if self.coarse:
            region.reached_set.remember(reached, release)
        region.pending.append((groups.release(reached, self.executor), release))

    def _enter(self, region: _Region, state: State, group: Group, parent: Vertex) -> None:
        block = self._at = group.block
        if block is region.stop:
            region.exits.append((state, parent))
            return
        present = region.others | state.waves
        if len(block.predecessors) > 1 or block.latches:
            position = state.groups.index(group)
            reached = region.reached_set.arrive(state, position)
            self.steps += region.reached_set.take_steps()
            if isinstance(reached, Vertex):
                parent.successors.append(reached)
                return
            state, group, parent = reached, reached.groups[position], self._vertex(parent, present)
            region.reached_set.remember(state, parent)
            if block.latches:
                self.others_at[parent] = tuple(peer for peer in state.groups if peer is not group)
        self._spend(_BLOCK_STEPS + len(self.executor.slice.steps[block]))
        result = self.executor.run(group)
        if result.tests:
            state = dataclasses.replace(state, tests={**state.tests, **result.tests})
        code, after = self.cfg.instructions, group._replace(registers=result.registers)
        state = state.replacing(group, after)
        for path in self._address_cases(result, state.path):
            made = (
                (t.index, self.footprints.of(code[t.index], t, group.waves, path))
                for t in result.lds_accesses
            )
            run = BlockRun(block, group.waves, tuple(made))
            vertex = self._vertex(parent, present, run)
            if self._must_fit and any(footprint.overruns for _, footprint in run.accesses):
                raise _Overrun
            self._leave(region, dataclasses.replace(state, path=path), after, result.taken, vertex)

    def _address_cases(self, result: BlockResult, path: PathCondition) -> list[PathCondition]:
        """Splits the path condition into a few cases, if that makes the block's addresses known."""
        # Under a mask that is not known, more trips would not make an address known either.
        is_masked = any(isinstance(access.lanes, Term) for access in result.lds_accesses)
        is_wanted = not is_masked and not (self.coarse and self._at.loop in self.executor.read_only_loops)
        need = self.refinement.refine_until_known if is_wanted else self.refinement.refine_period
        values = (value for access in result.lds_accesses for value in (access.address, access.lanes))
        so_far = [path]
        for value in dict.fromkeys(operand for operand in values if isinstance(operand, Term)):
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
        if (idle := self.executor.slice.idle.get(block)) and region.stop not in idle.blocks:
            self._pass_through(region, state, group, idle, vertex)
            return
        if block.last.kind is not Kind.BRANCH:
            self._call_each(region, state, group, vertex)
            return
        if self.coarse and isinstance(taken, Term) and not region.branches:
            state = state.asking(taken, group.waves)
        taken = state.path.resolve(taken)
        is_counted = groups.is_divergent(taken) and all(
            symbol.loop is not None for symbol in symbols_of(taken)
        )
        (self.refinement.refine_until_known if is_counted else self.refinement.refine_period)(
            taken, state.path
        )
        is_remembered = not self.coarse or (block in self.executor.trip_tests and not block.loops)
        found = cases.branch_cases(taken, state.path, cases.MAX_SPLITS if is_remembered else 1)
        # The worklist is a stack. Staying in a loop first finds its widest exits, which subsume the rest.
        body = self.cfg.loops[block.loop.id] if block.loop else ()
        for path, value in sorted(found, key=lambda case: block.successors[case[1] != 0].id in body):
            self._branch(region, state.forked(path, len(found) > 1), group, value, vertex)

    def _pass_through(
        self, region: _Region, state: State, group: Group, idle: IdleRegion, vertex: Vertex
    ) -> None:
        """Copies the control flow of code that changes nothing in the state, and at most reads LDS."""

        def reads(block: Block) -> tuple[tuple[int, LdsFootprint], ...]:
            steps = (step for step in self.executor.slice.steps[block] if step.touches_lds)
            accesses = ((step, self.executor.read_of_anywhere(step.index)) for step in steps)
            return tuple(
                (step.index, self.footprints.of(step.instruction, access, group.waves, state.path))
                for step, access in accesses
            )

        self._spend(len(idle.blocks))
        onward = self._vertex(None, vertex.present if idle.stop else vertex.present & ~group.waves)
        copies = {
            block: self._vertex(None, vertex.present, BlockRun(block, group.waves, reads(block)))
            for block in sorted(idle.blocks, key=lambda block: block.order)
        }
        for block, copy in ((group.block, vertex), *copies.items()):
            copy.successors += [copies.get(after, onward) for after in dict.fromkeys(block.successors)] or [
                onward
            ]
        if idle.fills_exec:
            filled = group._replace(registers={**group.registers, EXEC: MASK32, EXEC + 1: MASK32})
            state, group = state.replacing(group, filled), filled
        moves = [(group.waves, idle.stop)] if idle.stop else []
        region.pending.append((self._moved(state, group, moves), onward))

    def _call_each(self, region: _Region, state: State, group: Group, vertex: Vertex) -> None:
        """Lets each wave go to any of the few targets of an indirect call or jump."""
        block = group.block
        ways = [group._replace(block=target) for target in dict.fromkeys(block.successors)]
        reconvergence = self.cfg.reconvergence(block)
        if region.branches:
            region.pending += [(state.replacing(group, way), vertex) for way in ways]
        elif reconvergence is not None or block not in self.cfg.before_barrier:
            self._run_region(region, state, group, ways, reconvergence, vertex)
        else:
            if state.waves.bit_count() > 1:
                self.doubts[block.stop - 1] = _MAY_DIVERGE
            region.pending += [(state.forked(state.path, True).replacing(group, way), vertex) for way in ways]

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
        may_take, may_not = groups.sides(group, taken, state.path)
        sides = [(waves, way) for way, waves in ((True, may_take), (False, may_not)) if waves]
        is_open = bool(may_take & may_not)
        if not is_open and not region.branches:
            moves = [(waves, block.successors[way]) for waves, way in sides]
            region.pending.append((self._moved(state, group, moves, narrow=len(moves) > 1), vertex))
            return
        arms = []
        for waves, way in sides:
            constrained = group._replace(decided=group.decided | {(taken, way)}) if is_open else group
            arm = state.replacing(group, constrained).forked(state.path, is_open)
            arms.append(self._moved(arm, constrained, [(waves, block.successors[way])]))
        reconvergence = self.cfg.reconvergence(block)
        is_nested = reconvergence not in (None, region.stop) and block not in region.branches
        if not region.branches:
            self._diverge(region, state, group, taken, arms, vertex)
        elif len(arms) > 1 and is_nested and len(region.branches) < _MAX_NESTING:
            self._run_region(region, state, group, [side.groups[0] for side in arms], reconvergence, vertex)
        else:
            region.pending += [(arm, vertex) for arm in arms]

    def _diverge(
        self, region: _Region, state: State, group: Group, taken: Value, arms: list[State], vertex: Vertex
    ) -> None:
        """Handles a branch at which it is not known which of a group's waves go which way."""
        ways = [next(moved for moved in arm.groups if moved.waves & group.waves) for arm in arms]
        reconvergence = self.cfg.reconvergence(group.block)
        staying = [position for position, way in enumerate(ways) if way.block in self.cfg.before_barrier]
        if len(staying) == 1:
            # Waves that leave need no more barriers, so the others go on as if they might all be there.
            _, onward = self._follow(region, state, group, [ways[1 - staying[0]]], None, vertex)
            onward.present = vertex.present
            vertex.successors.append(onward)
            region.pending.append((arms[staying[0]], onward))
        elif reconvergence is not None or not staying:
            self._run_region(region, state, group, ways, reconvergence, vertex)
        elif group.waves.bit_count() > 1 and (parts := groups.by_condition(group, taken, self.executor)):
            self._branch_each(region, state.replacing(group, *(part for part, _ in parts)), parts, vertex)
        elif state.waves.bit_count() > 1 and (meeting_point := self.cfg.balanced_join(group.block)):
            self._meeting_points.add(meeting_point)
            may_take, may_not = (way.waves for way in ways)
            for taking in dict.fromkeys(
                w & may_take | group.waves & ~may_not for w in groups.every_pair_of_ways(group.waves)
            ):
                moves = zip((group.waves & ~taking, taking), group.block.successors, strict=True)
                parted = self._moved(
                    state.forked(state.path, True), group, [m for m in moves if m[0]], narrow=True
                )
                region.pending.append((parted, vertex))
        else:
            if state.waves.bit_count() > 1:
                self.doubts[group.block.stop - 1] = _MAY_DIVERGE
            whole = [way._replace(waves=group.waves, decided=group.decided) for way in ways]
            region.pending += [
                (state.forked(state.path, True).replacing(group, way), vertex) for way in whole
            ]

    def _branch_each(
        self, region: _Region, state: State, parts: list[tuple[Group, Value]], vertex: Vertex
    ) -> None:
        """Branch each part of a group on its own condition, which is uniform within the part."""
        states = [state]
        for part, taken in parts:
            after = []
            for current in states:
                found = cases.branch_cases(taken, current.path)
                for path, value in found:
                    move = (part.waves, part.block.successors[value != 0])
                    after.append(self._moved(current.forked(path, len(found) > 1), part, [move]))
            states = after
            self._spend(_BLOCK_STEPS * len(states))
        region.pending += [(branched, vertex) for branched in states]

    def _run_region(
        self,
        outer: _Region,
        state: State,
        group: Group,
        ways: list[Group],
        stop: Block | None,
        vertex: Vertex,
    ) -> None:
        """Lets each wave of a group take any of these ways, then joins their states at `stop`."""
        first_serial = next_serial()
        region, onward = self._follow(outer, state, group, ways, stop, vertex)
        if stop is None or not region.exits:
            for end in region.ends:
                end.successors.append(onward)
            outer.pending.append((state.replacing(group), onward))
            return
        for _, parent in region.exits:
            parent.successors.append(onward)
        joined = groups.join(
            [exit_state for exit_state, _ in region.exits], group, first_serial, self.executor
        )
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
        reached_set = ReachedSet(self.executor, self.refinement, next_serial(), self.merging)
        region = _Region(reached_set, vertex.present & ~group.waves, stop, outer.branches | {group.block})
        entry, onward = self._vertex(vertex, vertex.present), self._vertex(None, region.others)
        region.pending += [(State((way,), state.path), entry) for way in ways]
        self._run_worklist(region)
        for _, parent in region.exits:
            parent.concurrent.append(entry)
        for end in region.ends:
            end.concurrent += [entry, onward]
        return region, onward
