"""A wave's program as straight stretches, and runs of trips that all cost the same."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from waitsim.sim.execute.footprints import LdsUse, ScalarUse
from waitsim.sim.execute.path import Path
from waitsim.sim.execute.reuse import Transfer, Use
from waitsim.sim.execute.shorten import FILLING_TRIPS
from waitsim.sim.target.tables import JITTER_PERIOD

LEAST_TRIPS = FILLING_TRIPS + JITTER_PERIOD + 5  # a shorter loop ends before it can be found steady
_PERIODS = tuple(JITTER_PERIOD * multiple for multiple in (1, 2, 4, 5, 7, 8, 16, 32, 64))
_SAME_LOAD = 0.03  # between periods of trips that count as alike


@dataclass(frozen=True, eq=False)
class LoopRange:
    """Where a program holds one run of a long loop."""

    body: Path
    trips: int
    starts: Sequence[int]  # the position of each trip that is held, and the one after the last
    inner: Sequence[Sequence[LoopRange]]  # for each of those trips
    period: int | None  # if a window of trips stands for all but the filling ones and the last


class Stretch(NamedTuple):
    start: int  # positions in the program
    stop: int
    uses: Sequence[Use]


@dataclass(frozen=True, eq=False)
class Repeat:
    """Trips that put the same load on every unit, in each `period` of them."""

    layout: ProgramLayout
    loop: LoopRange
    held: range  # the trips of `loop` that are run in turn, again and again if need be
    trips: int
    period: int
    phase: int = 0  # which of the loop's it is

    def trip(self, number: int) -> Sequence[Stretch | Repeat]:
        lap, place = divmod(number, len(self.held))
        pieces = self.layout.trip(self.loop, self.held[place])
        if not lap or not self._moving_lines:
            return pieces
        return [self._moved(piece, lap) if isinstance(piece, Stretch) else piece for piece in pieces]

    @cached_property
    def _moving_lines(self) -> set[tuple[int, int] | None]:
        """The scalar cache's lines that only some trips read. In another lap they stand for new ones."""
        trips = (
            [*self.layout.uses_of(self.loop, trip)] for trip in (self.held[0], self.held[-1], *self.held)
        )
        lines = [{use.line for use in uses if type(use) is ScalarUse} for uses in trips]
        return set.union(*lines) - (lines[0] & lines[1]) if self.loop.period else set()

    def _moved(self, stretch: Stretch, lap: int) -> Stretch:
        uses = [
            use._replace(line=(use.line[0], use.line[1] + (lap << 32)))
            if type(use) is ScalarUse and use.line and use.line in self._moving_lines
            else use
            for use in stretch.uses
        ]
        return stretch._replace(uses=uses)


class ProgramLayout:
    """Its pieces are made when a wave first comes to them."""

    def __init__(
        self, size: int, loops: Sequence[LoopRange], uses: Sequence[Use], positions: NDArray[np.int64]
    ):
        self._size, self._loops, self._uses, self._positions = size, loops, uses, positions
        self._trips: dict[tuple[LoopRange, int], list[Stretch | Repeat]] = {}

    @cached_property
    def pieces(self) -> list[Stretch | Repeat]:
        return self._pieces(0, self._size, self._loops)

    def trip(self, loop: LoopRange, number: int) -> list[Stretch | Repeat]:
        if (loop, number) not in self._trips:
            self._trips[loop, number] = self._pieces(
                loop.starts[number], loop.starts[number + 1], loop.inner[number]
            )
        return self._trips[loop, number]

    def uses_of(self, loop: LoopRange, trip: int) -> Sequence[Use]:
        return self._stretch(loop.starts[trip], loop.starts[trip + 1]).uses

    def _stretch(self, start: int, stop: int) -> Stretch:
        first, last = self._positions.searchsorted((start, stop))
        return Stretch(start, stop, self._uses[first:last])

    def _pieces(self, start: int, stop: int, loops: Sequence[LoopRange]) -> list[Stretch | Repeat]:
        pieces: list[Stretch | Repeat] = []
        for repeat in itertools.chain.from_iterable(map(self._repeats, loops)):
            begin = repeat.loop.starts[repeat.held.start]
            pieces += [self._stretch(start, begin)] * (start < begin) + [repeat]
            start = repeat.loop.starts[repeat.held.stop]
        return pieces + [self._stretch(start, stop)] * (start < stop)

    def _repeats(self, loop: LoopRange) -> Iterator[Repeat]:
        """Those of the loop itself, and those inside its other trips."""
        middle = range(FILLING_TRIPS, len(loop.inner) - 1)
        if loop.period:
            own = [Repeat(self, loop, middle, loop.trips - FILLING_TRIPS - 1, loop.period)]
        else:
            totals = self._loads[self._positions.searchsorted(loop.starts[middle.start : middle.stop + 1])]
            period, phases = _phases(totals)
            own = [Repeat(self, loop, middle[a:b], b - a, period, n) for n, (a, b) in enumerate(phases)]
        trip = 0
        for repeat in (*own, None):
            for inner in loop.inner[trip : repeat.held.start if repeat else None]:
                yield from itertools.chain.from_iterable(map(self._repeats, inner))
            if repeat:
                yield repeat
                trip = repeat.held.stop

    @cached_property
    def _loads(self) -> NDArray[np.float64]:
        """Before each use, what those so far have asked of the banks, the address unit and each cache."""
        seen: set[object] = set()

        def load(use: Use) -> tuple[float, ...]:
            if type(use) is Transfer:
                return 0, use.address_cycles, use.l2_lines, use.new_lines, 0
            if type(use) is LdsUse:
                return use.cycles, 0, 0, 0, 0
            assert isinstance(use, ScalarUse)
            is_new = use.line not in seen
            seen.add(use.line)
            return 0, 0, 0, 0, is_new

        return np.cumsum([(0,) * 5, *map(load, self._uses)], axis=0, dtype=np.float64)


def _phases(totals: NDArray[np.float64]) -> tuple[int, list[tuple[int, int]]]:
    """The period and the ranges of alike trips that leave the fewest trips to simulate.

    `totals` has a row before each trip and after the last.
    """
    trips, best = len(totals) - 1, (0, JITTER_PERIOD, list[tuple[int, int]]())
    for period in _PERIODS:
        if trips - 2 * period <= best[0] and period > JITTER_PERIOD:
            break
        loads = np.diff(totals[::period], axis=0).tolist()
        edges = [0]
        for number, load in enumerate(loads):
            pairs = zip(load, loads[edges[-1]], strict=True)
            if load != loads[edges[-1]] and any(abs(a - b) > _SAME_LOAD * max(a, b) for a, b in pairs):
                edges.append(number)
        # The few trips that make no whole period join the last phase, if they look like its start.
        rest, start = trips % period, edges[-1] * period
        joins = np.allclose(
            totals[trips] - totals[trips - rest], totals[start + rest] - totals[start], rtol=_SAME_LOAD
        )
        ranges = itertools.pairwise([*(edge * period for edge in edges), trips - (0 if joins else rest)])
        phases = [(a, b) for a, b in ranges if b - a > period + 3]
        saved = sum(max(b - a - 2 * period, 1) for a, b in phases)
        best = max(best, (saved, period, phases), key=lambda choice: choice[0])
    return best[1:]
