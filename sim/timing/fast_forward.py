"""Leads each wave through its program, and skips trips while the whole CU is in a steady state.

The CU is steady if every wave either stays in one run of alike trips or is starved, and the pace holds from
one measurement to the next. Each wave then skips the trips that it would have run at its own rate, until the
first of them would leave its loop. SimPy's clock does not jump: `Clock` keeps the time that was skipped.
"""

from __future__ import annotations

import dataclasses
import itertools
import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import simpy
from numpy.typing import NDArray

from waitsim.sim.execute.repeats import LoopRange, Repeat, Stretch
from waitsim.sim.execute.wave_programs import WaveProgram
from waitsim.sim.target.machine import SIMDS
from waitsim.sim.timing.ops import OpTable, TripCost
from waitsim.sim.timing.steady import Effort, Mark, steady_since
from waitsim.sim.timing.wave import WaveProcess, Work

_REUSING_TRIPS = 6  # which show where a state stalls, when its pace is known from before
_SETTLING_TRIPS = 2  # before measuring starts, and before the shorter of two measurements ends


class Clock:
    """Maps SimPy's time to the real one. Skipped time is spread over the span whose pace it was given."""

    def __init__(self) -> None:
        self.skipped = 0.0
        self._times, self._offsets = [0.0], [0.0]  # the skipped time up to each of these

    def stretch(self, start: float, end: float, cycles: float) -> None:
        """`end` is the time now."""
        first = bisect_left(self._times, start)
        offset = float(np.interp(start, self._times[max(first - 1, 0) :], self._offsets[max(first - 1, 0) :]))
        times, offsets = [start, *self._times[first:], end], [offset, *self._offsets[first:], self.skipped]
        growth = cycles / (end + self.skipped - start - offset)
        self._times[first:] = times
        self._offsets[first:] = [
            o + (t + o - start - offset) * growth for t, o in zip(times, offsets, strict=True)
        ]
        self.skipped += cycles

    def real(self, times: NDArray[np.int64]) -> NDArray[np.float64]:
        real: NDArray[np.float64] = times + np.interp(times, self._times, self._offsets)
        return real


@dataclass(eq=False, slots=True)
class _OpenRepeat:
    repeat: Repeat
    remaining: int  # trips that have not begun


@dataclass(eq=False)
class Cursor:
    """A wave's place in its program, and what it has run so far."""

    wave: WaveProcess
    program: WaveProgram
    first_turn: int
    context: object  # what else its pace depends on
    stretches: list[Stretch] = field(default_factory=list)
    # Ranges of positions, and how many trips each of their trips stands for.
    weighted: list[tuple[int, int, float]] = field(default_factory=list)
    open: list[_OpenRepeat] = field(default_factory=list)  # the outermost first
    skipped: int = 0  # instructions

    def as_run(self) -> WaveProgram:
        program, stretches = self.program, self.stretches
        if len(stretches) == 1:
            return program
        indices = np.concatenate([program.indices[stretch.start : stretch.stop] for stretch in stretches])
        weights = np.ones(len(indices)) if self.weighted else None
        for start, stop, weight in self.weighted:
            assert weights is not None
            weights[start:stop] *= weight
        uses = [use for stretch in stretches for use in stretch.uses]
        return dataclasses.replace(program, indices=indices, weights=weights, uses=uses, loops=())

    def simulated_before(self, time: float) -> int:
        return bisect_left(self.wave.issued, time)

    def repeat_at(self, depth: int) -> _OpenRepeat | None:
        if len(self.open) > depth:
            return self.open[depth]
        return self.open[-1] if self.open and not any(self.open[-1].repeat.loop.inner) else None

    def is_starved_since(self, time: float) -> bool:
        """A wave that waits for memory is not: its wait is recorded at once, with the time of its release."""
        return (
            self.wave.end is None and (self.wave.issued[-1] if self.wave.issued else self.first_turn) < time
        )


class _Sighting(NamedTuple):
    time: float  # SimPy's
    progress: list[int]  # of each wave


@dataclass
class _Watch:
    """The measurements at one depth of loops, taken as the fastest wave begins each trip."""

    trips: dict[Cursor, int] = field(default_factory=lambda: defaultdict(int))
    leader: Cursor | None = None
    marks: list[Mark] = field(default_factory=list)
    sightings: list[_Sighting] = field(default_factory=list)


class FastForward:
    def __init__(self, ops: OpTable, effort: Effort | None, runs_ahead: bool) -> None:
        self.clock = Clock()
        self.dispatch_due = 0.0  # when a workgroup that has been given a place gets its waves
        self._ops, self._effort, self._runs_ahead = ops, effort, runs_ahead
        self._live: list[Cursor] = []
        self._watches: dict[int, _Watch] = {}
        self._rates: dict[object, list[float]] = {}  # of each wave, in the states that were found steady
        self._simulated = self._skipped = 0  # by waves that have ended

    def mark(self, now: float) -> Mark:
        simulated = self._simulated + sum(cursor.simulated_before(now) for cursor in self._live)
        skipped = self._skipped + sum(cursor.skipped for cursor in self._live)
        return Mark(now + self.clock.skipped, simulated + skipped, simulated)

    def add(self, cursor: Cursor) -> Iterator[Work]:
        """The work for a new wave."""
        self._live.append(cursor)
        self._watches.clear()
        program = cursor.program
        whole = self._effort is None or not program.loops
        return self._follow(
            cursor,
            [Stretch(0, len(program.indices), program.uses)]
            if whole
            else program.layout(self._ops.kernel).pieces,
        )

    def remove(self, cursor: Cursor, _: simpy.Event) -> None:
        self._live.remove(cursor)
        self._watches.clear()
        self._simulated += len(cursor.wave.issued)
        self._skipped += cursor.skipped

    def _follow(self, cursor: Cursor, pieces: Sequence[Stretch | Repeat]) -> Iterator[Work]:
        for piece in pieces:
            if isinstance(piece, Repeat):
                yield from self._repeat(cursor, piece)
                continue
            cursor.stretches.append(piece)
            ops = self._ops.along(cursor.program, piece.start, piece.stop)
            if self._runs_ahead:
                yield ops, piece.uses
            else:
                uses = iter(piece.uses)
                for op in ops:
                    yield from (None, ([op], uses))

    def _repeat(self, cursor: Cursor, repeat: Repeat) -> Iterator[Work]:
        depth, state, first = len(cursor.open), _OpenRepeat(repeat, repeat.trips), len(cursor.wave.issued)
        yield None
        cursor.open.append(state)
        self._forget(depth)
        for trip in itertools.count():
            if state.remaining:
                self._at_trip(cursor, depth)
            if not state.remaining:
                break
            state.remaining -= 1
            yield from self._follow(cursor, repeat.trip(trip))
            yield None
        cursor.open.pop()
        self._forget(depth)
        if trip < repeat.trips:
            cursor.weighted.append((first, len(cursor.wave.issued), repeat.trips / trip))

    def _forget(self, depth: int) -> None:
        self._watches = {outer: watch for outer, watch in self._watches.items() if outer < depth}

    def _at_trip(self, cursor: Cursor, depth: int) -> None:
        assert self._effort is not None
        watch = self._watches.get(depth) or self._watches.setdefault(depth, _Watch())
        if watch.leader is None:
            watch.trips[cursor] += 1
            if watch.trips[cursor] < (_SETTLING_TRIPS if self._is_crowded else 1):
                return
            watch.leader = cursor
        if watch.leader is not cursor:
            return
        now = cursor.wave.now
        watch.marks.append(self.mark(now))
        watch.sightings.append(_Sighting(now, [c.simulated_before(now) + c.skipped for c in self._live]))
        repeats = [live.repeat_at(depth) for live in self._live]
        start = watch.sightings[0].time
        if self.dispatch_due >= now or len(watch.marks) <= _SETTLING_TRIPS:
            return
        if not all(
            repeat or live.is_starved_since(start) for live, repeat in zip(self._live, repeats, strict=True)
        ):
            watch.marks, watch.sightings = watch.marks[-1:], watch.sightings[-1:]
            return

        state = tuple(
            repeat and (repeat.repeat.loop.body[0], repeat.repeat.phase, live.context)
            for live, repeat in zip(self._live, repeats, strict=True)
        )
        period = max(repeat.repeat.period for repeat in repeats if repeat)
        since = steady_since(watch.marks, period, _SETTLING_TRIPS, self._effort)
        if since is not None:
            cycles = watch.marks[-1].cycles - watch.marks[since].cycles
            pairs = zip(watch.sightings[since].progress, watch.sightings[-1].progress, strict=True)
            self._rates[state] = [(end - start) / cycles for start, end in pairs]
        elif state in self._rates and self._may_reuse(watch.marks, self._effort):
            since = len(watch.marks) - 1 - _REUSING_TRIPS
        else:
            return
        looping = [
            (live, repeat, rate)
            for live, repeat, rate in zip(self._live, repeats, self._rates[state], strict=True)
            if repeat and rate
        ]
        if cycles := self._skip(looping):
            self.clock.stretch(watch.sightings[since].time, now, cycles)
            self._forget(depth)

    def _may_reuse(self, marks: Sequence[Mark], effort: Effort) -> bool:
        """Every workgroup that ends disturbs the others, so measuring anew each time would take long."""
        return self._is_crowded and len(marks) > _REUSING_TRIPS and marks[-1].simulated > effort.spent

    @property
    def _is_crowded(self) -> bool:
        return len({live.wave.workgroup for live in self._live}) > 1

    def _skip(self, looping: list[tuple[Cursor, _OpenRepeat, float]]) -> float:
        """Skips trips, at these rates in instructions a cycle, and returns the time that they would take."""
        cost = {cursor: self._cost(state.repeat.loop) for cursor, state, _ in looping}
        # Waves that meet at barriers must skip equally many of them.
        teams: dict[object, list[tuple[Cursor, _OpenRepeat, float]]] = defaultdict(list)
        for member in looping:
            teams[member[0].wave.workgroup if cost[member[0]].barriers else member[0]].append(member)
        for live in self._live:
            state = live.open[-1] if live.open else None
            if live not in cost and state and self._cost(state.repeat.loop).barriers:
                teams.pop(live.wave.workgroup, None)

        plans = []
        for team in teams.values():
            barriers = [cost[cursor].barriers or 1 for cursor, _, _ in team]
            trips = [math.lcm(*barriers) // own for own in barriers]  # of each wave, in one step of the team
            size = sum(n * cost[cursor].instructions for n, (cursor, _, _) in zip(trips, team, strict=True))
            most = min(state.remaining // n for n, (_, state, _) in zip(trips, team, strict=True))
            plans.append((team, trips, sum(rate for _, _, rate in team) / size, most))
        horizon = min((most / rate for _, _, rate, most in plans), default=0)

        skipped, busy = 0, np.zeros((SIMDS, 2))
        for team, trips, rate, most in plans:
            for (cursor, state, _), n in zip(team, trips, strict=True):
                count = n * min(round(rate * horizon), most)
                state.remaining -= count
                cursor.skipped += count * cost[cursor].instructions
                skipped += count * cost[cursor].instructions
                busy[cursor.wave.simd.number] += count * np.array(cost[cursor].pipe_cycles)
        # Where a measurement starts and ends within a trip must not let a pipe be more than busy.
        total_rate = sum(rate for team in teams.values() for _, _, rate in team)
        return max(skipped / total_rate, float(busy.max())) if skipped else 0

    def _cost(self, loop: LoopRange) -> TripCost:
        return self._ops.cost_of(loop.body)
