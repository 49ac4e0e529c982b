"""Turns conflicts into proof obligations on the waits, by following each operation to its deadline.

An operation is done at a wait that allows no more than the number of younger operations in its queue. Its
deadline is the consumer itself in its own wave, and the last barrier before the consumer in another wave.
So each conflict on each path gives a clause: one of these waits must be at most that count.
"""

from __future__ import annotations

import heapq
import itertools
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Mapping
from typing import Any, NamedTuple

from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.records import Wait
from waitsim.sim.proof.explore.footprints import comparable
from waitsim.sim.proof.explore.graph import BlockRun, ExecutionGraph, Vertex
from waitsim.sim.proof.ordering.conflicts import Conflict, Rules, lds_effect
from waitsim.sim.proof.ordering.queues import PositionsByBlock
from waitsim.sim.proof.records import Problem, Severity
from waitsim.sim.target.counters import COUNTERS, Counter, Queue

Clause = tuple[tuple[int, int], ...]  # waits in the order passed, each with the loosest count that suffices
_MOST_STEPS = 400_000  # vertices visited by all walks, some 15 microseconds each
_COMPARISONS_PER_STEP = 4  # of a path with an earlier one
_MAX_PATHS = 16  # to one vertex from one operation, before they are joined


class Obligation(NamedTuple):
    conflict: Conflict
    queue: Queue
    clause: Clause
    younger: int  # operations at the deadline
    barrier: int | None  # the deadline between waves; None if no barrier separates the two
    trips: int  # of the producer's loop, between the two
    consumer_waves: int
    producer_waves: int
    repeats: bool  # the same load was used too early before, on this path


class Obligations:
    """The obligations that the waits as written meet, and those that they do not."""

    def __init__(self, settles: Callable[[Obligation], bool] | None = None) -> None:
        """The walks end early at an unmet obligation that `settles` the caller's question."""
        self.settles, self.is_settled = settles, False
        self.met: dict[tuple[Counter, Clause], Obligation] = {}
        self.unmet: dict[Any, Obligation] = {}
        self.first_uses: set[int] = set()  # the instructions that a wait must stay ahead of
        self.passed: dict[int, set[Vertex]] = defaultdict(set)  # by barrier: where the walks past it began


class _PathSummary(NamedTuple):
    """The part of a path since the end of the block in which the walk began."""

    issued: int  # operations in the queue, from that block's start
    waits: Mapping[int, int]  # each with `issued` as it was there
    barrier: int | None = None

    def subsumes(self, other: _PathSummary) -> bool:
        return self.issued <= other.issued and all(other.waits.get(w, -1) >= k for w, k in self.waits.items())

    def join(self, other: _PathSummary) -> _PathSummary:
        waits = {w: min(k, other.waits[w]) for w, k in self.waits.items() if w in other.waits}
        return _PathSummary(min(self.issued, other.issued), waits, self.barrier)


class _WalkState(NamedTuple):
    vertex: Vertex
    now: _PathSummary
    at_barrier: _PathSummary | None  # `now` as it was at the last release
    outstanding: frozenset[int]  # the producers whose deadline has not come
    own_done: frozenset[int] = frozenset()  # those that had one in their own wave
    away: bool = False  # the producers' waves are not on this path, so only other waves matter
    trips: int = 0
    late: frozenset[int] = frozenset()  # loads whose result has already been used too early

    def subsumes(self, other: _WalkState) -> bool:
        return (
            self.outstanding >= other.outstanding
            and self.own_done <= other.own_done
            and self.away == other.away
            and (self.away or self.now.subsumes(other.now))
            and (
                self.at_barrier is other.at_barrier
                or (self.at_barrier and other.at_barrier and self.at_barrier.subsumes(other.at_barrier))
                or False
            )
        )


class _Label(NamedTuple):
    """All that a walk sees of a vertex."""

    run: BlockRun | None
    releases: frozenset[int]
    present: int
    write_free_until: frozenset[int] | None
    is_before_write: bool


class ObligationFinder:
    def __init__(
        self,
        cfg: ControlFlowGraph,
        graph: ExecutionGraph,
        waits: Mapping[int, Wait],
        skippable: Container[int],
    ) -> None:
        self.cfg = cfg
        self.graph = graph
        self.counts = {c: {index: wait[c] for index, wait in waits.items()} for c in COUNTERS}
        self.queue_positions = {queue: PositionsByBlock(cfg, queue, skippable) for queue in Queue}
        self.classes = graph.wave_classes()
        self.writers = {
            i
            for i, instruction in enumerate(cfg.instructions)
            if instruction.access and lds_effect(instruction.access).writes
        }
        self.write_free_until = graph.write_free_until(self.writers)
        self.before_writes = graph.before_writes(self.writers)
        self.steps, self.most_steps = 0, _MOST_STEPS
        self.stopped_at: int | None = None  # the operation at which the budget ran out

    def walk(
        self,
        rules: Rules,
        obligations: Obligations,
        sources: Iterable[Vertex] | None = None,
        without: frozenset[int] = frozenset(),
    ) -> None:
        """Add the obligations of all producers, or of those at `sources` as if some barriers were gone."""
        chains: dict[Any, list[list[_Label]]] = defaultdict(list)
        for source in self.graph.vertices if sources is None else sources:
            if source.run is None:
                continue
            for queue, producers in rules.producers(source.run).items():
                for waves in (wave_class for wave_class in self.classes if wave_class & source.run.waves):
                    if self.steps > self.most_steps:
                        self.stopped_at = producers[0]
                        return
                    known = chains[source.run, queue, waves]
                    if chain := next((labels for labels in known if self._starts_with(source, labels)), None):
                        for barrier in set().union(
                            *(label.releases | (label.write_free_until or set()) for label in chain)
                        ):
                            obligations.passed[barrier].add(source)
                        continue
                    walk = _Walk(self, rules, obligations, source, queue, waves, without)
                    if not walk.run(producers):
                        self.stopped_at = producers[0]
                        return
                    if obligations.is_settled:
                        return
                    if walk.was_straight():
                        known.append([self._label(vertex) for vertex in walk.seen])

    def _label(self, vertex: Vertex) -> _Label:
        return _Label(
            vertex.run,
            vertex.releases,
            vertex.present,
            self.write_free_until.get(vertex),
            vertex in self.before_writes,
        )

    def _starts_with(self, vertex: Vertex, chain: list[_Label]) -> bool:
        """Whether the only path from here looks like one already walked, as in a loop that was unrolled."""
        for label in chain:
            if len(vertex.successors) != 1 or vertex.concurrent or self._label(vertex) != label:
                return False
            vertex = vertex.successors[0]
        return True


class _Walk:
    """Follows one vertex's producers in one queue, for waves that always go the same way."""

    def __init__(
        self,
        finder: ObligationFinder,
        rules: Rules,
        obligations: Obligations,
        source: Vertex,
        queue: Queue,
        waves: int,
        without: frozenset[int],
    ) -> None:
        assert source.run is not None
        self.rules, self.obligations = rules, obligations
        self.queue, self.waves, self.without = queue, waves, without
        self.finder, self.source, self.origin = finder, source, source.run
        self.counter = queue.counter
        self.counts = finder.counts[self.counter]
        self.capacity = self.counter.capacity  # so many younger operations force one to finish
        self.queue_positions = finder.queue_positions[queue]
        self.own = self.queue_positions[source.run.block]
        self.seen: dict[Vertex, list[_WalkState]] = {source: []}
        self.joining: set[Vertex] = set()  # where there were too many paths to keep them apart
        self.pending: list[tuple[int, int, int, _WalkState]] = []
        self.order = itertools.count()

    def run(self, producers: list[int]) -> bool:
        """Returns whether it ended within the budget."""
        self.base = {index: self.own.before(index + 1) for index in producers}
        self.oldest = min(self.base.values())
        start = _WalkState(self.source, _PathSummary(0, {}), None, frozenset(producers))
        start = self._check(start, self.origin, first=True)
        self._propagate(
            start._replace(now=_PathSummary(len(self.own.members), {}, self.origin.block.barrier))
        )
        while (
            self.pending and self.finder.steps <= self.finder.most_steps and not self.obligations.is_settled
        ):
            self.finder.steps += 1
            state = self._unless_subsumed(heapq.heappop(self.pending)[-1])
            if state is not None:
                self._visit(state)
        return self.obligations.is_settled or not self.pending

    def _visit(self, state: _WalkState) -> None:
        vertex, run = state.vertex, state.vertex.run
        if vertex.releases and not vertex.releases <= self.without:
            for barrier in vertex.releases:
                self.obligations.passed[barrier].add(self.source)
            if state.away:
                return
            if self.rules.between_waves:
                remaining = self._unfinished(state.outstanding - state.own_done, state.now)
                state = state._replace(at_barrier=state.now, outstanding=remaining, own_done=frozenset())
        elif run is not None:
            is_mine = bool(run.waves & self.waves) and not state.away
            if is_mine and run.block is self.origin.block.loop:
                state = state._replace(trips=state.trips + 1)
            if is_mine or self.rules.between_waves:
                state = self._check(state, run, first=False)
            if is_mine:
                positions, (count, waits, _) = self.queue_positions[run.block], state.now
                if positions.waits:
                    waits = {**waits, **{index: count + before for index, before in positions.waits}}
                now = _PathSummary(count + len(positions.members), waits, run.block.barrier)
                state = _WalkState(vertex, now, *state[2:])
        self._propagate(state)

    def was_straight(self) -> bool:
        """Whether the walk met no fork and no vertex twice."""
        once = (
            len(vertex.successors) == 1 and not vertex.concurrent and len(seen) <= 1
            for vertex, seen in self.seen.items()
        )
        return not self.seen[self.source] and not self.joining and all(once)

    def _unfinished(self, producers: frozenset[int], passed: _PathSummary) -> frozenset[int]:
        if passed.issued - self.oldest < self.capacity:
            return producers
        return frozenset(
            producer for producer in producers if passed.issued - self.base[producer] < self.capacity
        )

    def _propagate(self, state: _WalkState) -> None:
        vertex, now, at_barrier, outstanding, own_done, was_away, trips, late = state
        between_waves = self.rules.between_waves
        if not between_waves:
            outstanding = self._unfinished(outstanding, now)
        elif vertex not in self.finder.before_writes:
            outstanding &= self.finder.writers
        elif at_barrier is None and not self.without and vertex in self.finder.write_free_until:
            # No write comes before the next barrier, so a read that a full counter has finished is safe.
            outstanding = outstanding & self.finder.writers | self._unfinished(outstanding, now)
            for barrier in self.finder.write_free_until[vertex]:
                self.obligations.passed[barrier].add(self.source)
        if not outstanding:
            return
        onward = [(successor, not successor.present & self.waves) for successor in vertex.successors]
        if between_waves and at_barrier is None and vertex.concurrent:
            onward += [(other, True) for other in vertex.concurrent]
        for after, away in onward:
            if between_waves or not away:
                moved = _WalkState(
                    after, now, at_barrier, outstanding, own_done, was_away or away, trips, late
                )
                heapq.heappush(self.pending, (now.issued, len(now.waits), next(self.order), moved))

    def _unless_subsumed(self, state: _WalkState) -> _WalkState | None:
        earlier = self.seen.setdefault(state.vertex, [])
        self.finder.steps += len(earlier) // _COMPARISONS_PER_STEP
        if earlier and any(seen.subsumes(state) for seen in earlier):
            return None
        if len(earlier) >= _MAX_PATHS or state.vertex in self.joining:
            self.joining.add(state.vertex)
            for seen in earlier:
                if seen.away == state.away and (seen.at_barrier is None) == (state.at_barrier is None):
                    at_barrier = (
                        state.at_barrier and seen.at_barrier and state.at_barrier.join(seen.at_barrier)
                    )
                    state = state._replace(
                        now=state.now.join(seen.now),
                        at_barrier=at_barrier,
                        outstanding=state.outstanding | seen.outstanding,
                        own_done=frozenset(),
                    )
            if any(seen.subsumes(state) for seen in earlier):
                return None
            earlier[:] = [seen for seen in earlier if not state.subsumes(seen)]
        earlier.append(state)
        return state

    def _check(self, state: _WalkState, run: BlockRun, first: bool) -> _WalkState:
        """Record the obligations that fall due in `run`, and close the producers that meet theirs."""
        conflicts = self.rules.conflicts(self.origin, self.queue, run)
        if not conflicts:
            return state
        remaining, own_done = set(state.outstanding), set(state.own_done)
        for conflict in conflicts:
            producer = conflict.producer
            if producer not in remaining or not conflict.waves & self.waves:
                continue
            if first and conflict.consumer < producer + (not conflict.between_waves):
                continue
            if conflict.between_waves:
                if self._between_waves(conflict, state, run):
                    remaining.remove(producer)
            elif state.away or producer in own_done or (conflict.is_exclusive and not state.trips):
                continue
            elif self._in_own_wave(conflict, state, run, first):
                own_done.add(producer)
                if not self.rules.between_waves:
                    remaining.remove(producer)
            elif not self.rules.between_waves:
                state = state._replace(late=state.late | {producer})
        return state._replace(
            outstanding=frozenset(remaining), own_done=frozenset(own_done if self.rules.between_waves else ())
        )

    def _between_waves(self, conflict: Conflict, state: _WalkState, run: BlockRun) -> bool:
        at_barrier, base = state.at_barrier, self.base[conflict.producer]
        if at_barrier is None:
            if conflict.severity is Severity.HAZARD and self._is_replicated(conflict, run):
                conflict = conflict._replace(kind=Problem.REPLICATED_STORE, severity=Severity.WARNING)
            return self._record(conflict, state, run, {}, 0, None)
        clause = {w: k - base for w, k in self.own.waits if w > conflict.producer}
        clause.update((w, k - base) for w, k in at_barrier.waits.items())
        return self._record(conflict, state, run, clause, at_barrier.issued - base, at_barrier.barrier)

    def _is_replicated(self, conflict: Conflict, run: BlockRun) -> bool:
        """Whether waves run one store to the same bytes, as opposed to a conflict with a later trip of it."""
        if conflict.producer != conflict.consumer or conflict.footprints is None:
            return False
        first, second = comparable(*conflict.footprints)
        return not run.waves & self.origin.waves or not any(
            mine & ~first.shared & (second.union & ~theirs | second.shared)
            for mine, theirs in zip(first.by_wave, second.by_wave, strict=True)
        )

    def _in_own_wave(self, conflict: Conflict, state: _WalkState, run: BlockRun, first: bool) -> bool:
        producer, consumer = conflict.producer, conflict.consumer
        positions, now = self.queue_positions[run.block], state.now
        base = self.base[producer]
        younger = now.issued + positions.before(consumer) - base
        if younger >= self.capacity:
            return True
        self.obligations.first_uses.add(consumer)
        clause = {w: k - base for w, k in self.own.waits if w > producer and (w < consumer or not first)}
        if not first:
            clause.update((w, k - base) for w, k in now.waits.items())
            clause.update((w, now.issued + k - base) for w, k in positions.waits if w < consumer)
        return self._record(conflict, state, run, clause, younger, None)

    def _record(
        self,
        conflict: Conflict,
        state: _WalkState,
        run: BlockRun,
        waits: dict[int, int],
        younger: int,
        barrier: int | None,
    ) -> bool:
        """Returns whether the obligation is met."""
        clause = tuple(waits.items())
        is_met = any(self.counts[wait] <= count for wait, count in clause)
        waves, repeats = conflict.waves & self.waves, conflict.producer in state.late
        obligation = Obligation(
            conflict, self.queue, clause, younger, barrier, state.trips, run.waves, waves, repeats
        )
        if is_met:
            other = self.obligations.met.setdefault((self.counter, clause), obligation)
            if other is not obligation and report_rank(obligation) > report_rank(other):
                self.obligations.met[self.counter, clause] = obligation
        else:
            key = (
                conflict.consumer,
                conflict.producer,
                conflict.kind,
                conflict.severity,
                self.queue,
                clause,
                barrier,
                waves,
                repeats,
                state.trips > 0,
            )
            self.obligations.unmet.setdefault(key, obligation)
            if self.obligations.settles and self.obligations.settles(obligation):
                self.obligations.is_settled = True
        return is_met


def report_rank(obligation: Obligation) -> tuple[bool, bool, int, int]:
    """The highest is reported: a definite hazard first, then a loop-carried one, then the shortest clause."""
    conflict = obligation.conflict
    return (
        conflict.severity is Severity.HAZARD,
        obligation.trips > 0,
        -len(obligation.clause),
        -conflict.consumer,
    )
