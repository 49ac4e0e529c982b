"""Turns conflicts into what they ask of the waits, by following each operation until it must be done.

An operation is done at a wait that allows no more than the number of younger operations in its queue. Its
deadline is the consumer itself in its own wave, and the last barrier before the consumer in another wave.
So each conflict on each path gives a clause: one of these waits must be at most that count.
"""

from __future__ import annotations

import heapq
import itertools
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.records import Wait
from waitsim.sim.proof.explore.footprints import comparable
from waitsim.sim.proof.explore.graph import Graph, Run, Vertex
from waitsim.sim.proof.ordering.conflicts import Conflict, Rules, lds_effect
from waitsim.sim.proof.ordering.queues import Tallies
from waitsim.sim.proof.records import Problem, Severity
from waitsim.sim.target.counters import COUNTERS, Counter, Queue

Clause = tuple[tuple[int, int], ...]  # waits in the order passed, each with the loosest count that serves
_MOST_STEPS = 400_000  # vertices visited by all walks, some 15 microseconds each
_MAX_PATHS = 16  # to one vertex from one operation, before they are taken together


class Obligation(NamedTuple):
    conflict: Conflict
    queue: Queue
    clause: Clause
    younger: int  # operations at the deadline
    barrier: int | None  # the deadline between waves; None if no barrier parts the two
    trips: int  # of the producer's loop, between the two
    consumer_waves: int
    producer_waves: int
    repeats: bool  # the same load was used too early before, on this path


class Obligations:
    """What the waits, as they are, meet and fail to meet."""

    def __init__(self) -> None:
        self.met: dict[tuple[Counter, Clause], Obligation] = {}
        self.unmet: dict[Any, Obligation] = {}
        self.first_uses: set[int] = set()  # the instructions that a wait must stay ahead of
        self.passed: dict[int, set[Vertex]] = defaultdict(set)  # by barrier: where the walks past it began


class _Passed(NamedTuple):
    """The part of a path since the end of the block in which the walk began."""

    issued: int  # operations in the queue, from that block's start
    waits: Mapping[int, int]  # each with `issued` as it was there
    barrier: int | None = None

    def asks_as_much_as(self, other: _Passed) -> bool:
        return self.issued <= other.issued and all(other.waits.get(w, -1) >= k for w, k in self.waits.items())

    def with_(self, other: _Passed) -> _Passed:
        waits = {w: min(k, other.waits[w]) for w, k in self.waits.items() if w in other.waits}
        return _Passed(min(self.issued, other.issued), waits, self.barrier)


class _Position(NamedTuple):
    vertex: Vertex
    now: _Passed
    fence: _Passed | None  # `now` as it was at the last release
    open: frozenset[int]  # the producers whose deadline has not come
    own_done: frozenset[int] = frozenset()  # those that had one in their own wave
    away: bool = False  # the producers' waves are not on this path, so only other waves matter
    unsure: bool = False  # the path may not exist
    trips: int = 0
    late: frozenset[int] = frozenset()  # loads whose result has already been used too early

    def asks_as_much_as(self, other: _Position) -> bool:
        return (
            self.open >= other.open
            and self.own_done <= other.own_done
            and (self.away, self.unsure) == (other.away, other.unsure)
            and (self.away or self.now.asks_as_much_as(other.now))
            and (
                self.fence is other.fence
                or (self.fence and other.fence and self.fence.asks_as_much_as(other.fence))
                or False
            )
        )


class _Label(NamedTuple):
    """All that a walk sees of a vertex."""

    run: Run | None
    releases: frozenset[int]
    present: int
    quiet_until: frozenset[int] | None


class Walker:
    def __init__(self, cfg: ControlFlowGraph, graph: Graph, waits: Mapping[int, Wait]) -> None:
        self.cfg = cfg
        self.graph = graph
        self.counts = {c: {index: wait[c] for index, wait in waits.items()} for c in COUNTERS}
        self.tallies = {queue: Tallies(cfg, queue) for queue in Queue}
        self.classes = graph.wave_classes()
        self.writers = {
            i for i, each in enumerate(cfg.instructions) if each.access and lds_effect(each.access).writes
        }
        self.quiet_until = graph.quiet_until(self.writers)
        self.steps = 0
        self.stopped_at: int | None = None  # the operation at which the budget ran out

    def walk(
        self,
        rules: Rules,
        found: Obligations,
        sources: Iterable[Vertex] | None = None,
        without: frozenset[int] = frozenset(),
    ) -> None:
        """Add the obligations of all producers, or of those at `sources` as if some barriers were gone."""
        chains: dict[Any, list[list[_Label]]] = defaultdict(list)
        for source in self.graph.vertices if sources is None else sources:
            if source.run is None:
                continue
            for queue, producers in rules.producers(source.run).items():
                for waves in (each for each in self.classes if each & source.run.waves):
                    if self.steps > _MOST_STEPS:
                        self.stopped_at = producers[0]
                        return
                    known = chains[source.run, queue, waves]
                    if chain := next((each for each in known if self._starts_with(source, each)), None):
                        for barrier in set().union(
                            *(each.releases | (each.quiet_until or set()) for each in chain)
                        ):
                            found.passed[barrier].add(source)
                        continue
                    walk = _Walk(self, rules, found, source, queue, waves, without)
                    self.steps += walk.run(producers)
                    if walk.was_straight():
                        known.append([self._label(each) for each in walk.seen])

    def _label(self, vertex: Vertex) -> _Label:
        return _Label(vertex.run, vertex.releases, vertex.present, self.quiet_until.get(vertex))

    def _starts_with(self, vertex: Vertex, chain: list[_Label]) -> bool:
        """Whether the only path from here looks like one already walked, as in a loop that was unrolled."""
        for label in chain:
            if len(vertex.successors) != 1 or vertex.beside or self._label(vertex) != label:
                return False
            vertex = vertex.successors[0]
        return True


class _Walk:
    """Follows one vertex's producers in one queue, for waves that always go the same way."""

    def __init__(
        self,
        walker: Walker,
        rules: Rules,
        found: Obligations,
        source: Vertex,
        queue: Queue,
        waves: int,
        without: frozenset[int],
    ) -> None:
        assert source.run is not None
        self.rules, self.found, self.queue, self.waves, self.without = rules, found, queue, waves, without
        self.walker, self.source, self.origin = walker, source, source.run
        self.counter = queue.counter
        self.counts = walker.counts[self.counter]
        self.capacity = self.counter.capacity  # so many younger operations force one to finish
        self.tallies = walker.tallies[queue]
        self.own = self.tallies[source.run.block]
        self.seen: dict[Vertex, list[_Position]] = {source: []}
        self.pending: list[tuple[int, int, int, _Position]] = []
        self.order = itertools.count()

    def run(self, producers: list[int]) -> int:
        """Returns the steps that it took."""
        self.base = {index: self.own.before(index + 1) for index in producers}
        start = _Position(self.source, _Passed(0, {}), None, frozenset(producers))
        start = self._check(start, self.origin, first=True)
        self._spread(start._replace(now=_Passed(len(self.own.members), {}, self.origin.block.barrier)))
        while self.pending:
            position = self._unless_covered(heapq.heappop(self.pending)[-1])
            if position is not None:
                self._visit(position)
        return next(self.order)

    def _visit(self, position: _Position) -> None:
        vertex, run = position.vertex, position.vertex.run
        if vertex.releases and not vertex.releases <= self.without:
            for barrier in vertex.releases:
                self.found.passed[barrier].add(self.source)
            if position.away:
                return
            if self.rules.between_waves:
                still = self._unfinished(position.open - position.own_done, position.now)
                position = position._replace(fence=position.now, open=still, own_done=frozenset())
        elif run is not None:
            is_mine = bool(run.waves & self.waves) and not position.away
            if is_mine and run.block is self.origin.block.loop:
                position = position._replace(trips=position.trips + 1)
            if is_mine or self.rules.between_waves:
                position = self._check(position, run, first=False)
            if is_mine:
                tally, (count, waits, _) = self.tallies[run.block], position.now
                if tally.waits:
                    waits = {**waits, **{index: count + before for index, before in tally.waits}}
                position = position._replace(
                    now=_Passed(count + len(tally.members), waits, run.block.barrier)
                )
        self._spread(position)

    def was_straight(self) -> bool:
        """Whether the walk met no fork and no vertex twice."""
        once = (
            len(each.successors) == 1 and not each.beside and len(seen) <= 1
            for each, seen in self.seen.items()
        )
        return not self.seen[self.source] and all(once)

    def _unfinished(self, producers: frozenset[int], passed: _Passed) -> frozenset[int]:
        return frozenset(each for each in producers if passed.issued - self.base[each] < self.capacity)

    def _spread(self, position: _Position) -> None:
        vertex, now = position.vertex, position.now
        if not self.rules.between_waves:
            position = position._replace(open=self._unfinished(position.open, now))
        elif position.fence is None and not self.without and vertex in self.walker.quiet_until:
            # No write comes before the next barrier, so a read that a full counter has finished is safe.
            writes = position.open & self.walker.writers
            position = position._replace(open=writes | self._unfinished(position.open, now))
            for barrier in self.walker.quiet_until[vertex]:
                self.found.passed[barrier].add(self.source)
        if not position.open:
            return
        onward = [(each, not each.present & self.waves, False) for each in vertex.successors]
        if self.rules.between_waves and position.fence is None:
            onward += [(each, True, True) for each in vertex.beside]
        for after, away, unsure in onward:
            if self.rules.between_waves or not away:
                moved = position._replace(
                    vertex=after, away=position.away or away, unsure=position.unsure or unsure
                )
                heapq.heappush(self.pending, (now.issued, len(now.waits), next(self.order), moved))

    def _unless_covered(self, position: _Position) -> _Position | None:
        earlier = self.seen.setdefault(position.vertex, [])
        if any(each.asks_as_much_as(position) for each in earlier):
            return None
        if len(earlier) >= _MAX_PATHS:
            for each in earlier:
                if each.away == position.away and (each.fence is None) == (position.fence is None):
                    fence = position.fence and each.fence and position.fence.with_(each.fence)
                    position = position._replace(
                        now=position.now.with_(each.now),
                        fence=fence,
                        open=position.open | each.open,
                        own_done=frozenset(),
                        unsure=True,
                    )
            if any(each.asks_as_much_as(position) for each in earlier):
                return None
        earlier.append(position)
        return position

    def _check(self, position: _Position, run: Run, first: bool) -> _Position:
        """Record the obligations that fall due in `run`, and close the producers that meet theirs."""
        conflicts = self.rules.conflicts(self.origin, self.queue, run)
        if not conflicts:
            return position
        still, own_done = set(position.open), set(position.own_done)
        for conflict in conflicts:
            producer = conflict.producer
            if producer not in still or not conflict.waves & self.waves:
                continue
            if first and conflict.consumer < producer + (not conflict.between_waves):
                continue
            if conflict.between_waves:
                if self._between_waves(conflict, position, run):
                    still.remove(producer)
            elif position.away or producer in own_done:
                continue
            elif self._in_own_wave(conflict, position, run, first):
                own_done.add(producer)
                if not self.rules.between_waves:
                    still.remove(producer)
            elif not self.rules.between_waves:
                position = position._replace(late=position.late | {producer})
        return position._replace(
            open=frozenset(still), own_done=frozenset(own_done if self.rules.between_waves else ())
        )

    def _between_waves(self, conflict: Conflict, position: _Position, run: Run) -> bool:
        fence, base = position.fence, self.base[conflict.producer]
        if fence is None:
            if conflict.severity is Severity.HAZARD and self._is_replicated(conflict, run):
                conflict = conflict._replace(kind=Problem.REPLICATED_STORE, severity=Severity.WARNING)
            return self._record(conflict, position, run, {}, 0, None)
        clause = {w: k - base for w, k in self.own.waits if w > conflict.producer}
        clause.update((w, k - base) for w, k in fence.waits.items())
        return self._record(conflict, position, run, clause, fence.issued - base, fence.barrier)

    def _is_replicated(self, conflict: Conflict, run: Run) -> bool:
        """Whether waves run one store to the same bytes, as against its meeting itself on a later trip."""
        if conflict.producer != conflict.consumer or conflict.footprints is None:
            return False
        first, second = comparable(*conflict.footprints)
        return not run.waves & self.origin.waves or not any(
            mine & ~first.shared & (second.union & ~theirs | second.shared)
            for mine, theirs in zip(first.by_wave, second.by_wave, strict=True)
        )

    def _in_own_wave(self, conflict: Conflict, position: _Position, run: Run, first: bool) -> bool:
        producer, consumer = conflict.producer, conflict.consumer
        tally, now = self.tallies[run.block], position.now
        base = self.base[producer]
        younger = now.issued + tally.before(consumer) - base
        if younger >= self.capacity:
            return True
        self.found.first_uses.add(consumer)
        clause = {w: k - base for w, k in self.own.waits if w > producer and (w < consumer or not first)}
        if not first:
            clause.update((w, k - base) for w, k in now.waits.items())
            clause.update((w, now.issued + k - base) for w, k in tally.waits if w < consumer)
        return self._record(conflict, position, run, clause, younger, None)

    def _record(
        self,
        conflict: Conflict,
        position: _Position,
        run: Run,
        waits: dict[int, int],
        younger: int,
        barrier: int | None,
    ) -> bool:
        """Returns whether the obligation is met."""
        clause = tuple(waits.items())
        is_met = any(self.counts[wait] <= count for wait, count in clause)
        if position.unsure and conflict.severity is Severity.HAZARD:
            conflict = conflict._replace(severity=Severity.DOUBT)
        waves, repeats = conflict.waves & self.waves, conflict.producer in position.late
        obligation = Obligation(
            conflict, self.queue, clause, younger, barrier, position.trips, run.waves, waves, repeats
        )
        if is_met:
            other = self.found.met.setdefault((self.counter, clause), obligation)
            if other is not obligation and telling(obligation) > telling(other):
                self.found.met[self.counter, clause] = obligation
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
                position.trips > 0,
            )
            self.found.unmet.setdefault(key, obligation)
        return is_met


def telling(obligation: Obligation) -> tuple[bool, bool, int, int]:
    """Of two reasons, the sure one is told, then the one from a loop's steady state, then the plainer."""
    conflict = obligation.conflict
    return (
        conflict.severity is Severity.HAZARD,
        obligation.trips > 0,
        -len(obligation.clause),
        -conflict.consumer,
    )
