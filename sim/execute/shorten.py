"""Finds the long loops whose memory accesses need evaluating only for a window of trips.

That holds if the registers and addresses move by equal steps, and each access keeps its shape. The first
trips give the steps. Later trips are then tried from the registers that those steps predict: trips spread
over the whole loop, and those at which a comparison turns. Any other loop is evaluated trip by trip.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from waitsim.base.sampling import GOLDEN
from waitsim.sim.execute import values
from waitsim.sim.execute.footprints import Footprint, LdsUse, Request, ScalarUse
from waitsim.sim.execute.path import Path, Trips
from waitsim.sim.execute.stride import TripLog
from waitsim.sim.execute.values import Registers, WaveValue
from waitsim.sim.ir.alu.expr import MASK32, signed
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.target.tables import JITTER_PERIOD

FILLING_TRIPS = 3  # these and the last one stand only for themselves
WINDOWS = (384, 192, 96, 48, 24, 12, 6)
_PERIODS = (1, 2, 3, 4, 6, 8, 12)  # the usual lengths of rings of buffers
# The last trips may differ, as where a prefetch stops, if they are few: 1%, or up to three that make 2.5%.
_CHECKED_SHARE, _DRAINING_TRIPS, _DRAINING_SHARE = 0.99, 3, 0.025
_MOST_LAG = 128  # trips after which a cache may still hold what another load fetched

# Evaluates one trip in place. None if a loop inside it is irregular.
TripEvaluator = Callable[[Registers], "list[Footprint] | None"]


def choose_window(cfg: ControlFlowGraph, paths: Sequence[Path], budget: int) -> int | None:
    """The widest window that keeps a workgroup within about `budget` instructions; None for all trips."""

    def held(path: Path, window: float) -> float:
        return sum(
            min(item.times, window + FILLING_TRIPS + 1) * held(item.body, window)
            if isinstance(item, Trips)
            else cfg.blocks[item].stop - item
            for item in path
        )

    fitting = (w for w in (None, *WINDOWS) if sum(held(path, w or math.inf) for path in paths) <= budget)
    return next(fitting, WINDOWS[-1])


class Shortcut(NamedTuple):
    period: int  # the trips after which all that a trip costs repeats
    last_trip: Registers  # as that trip finds them


class _Touch(NamedTuple):
    """A footprint, reduced to what is compared between trips."""

    cycles: int = 0
    address: int = 0  # of lane 0, in units of `line_size`ths of a line
    line_size: int = 1
    lines: int = 0
    loaded_buffer: int | None = None


@dataclass(frozen=True)
class LoopCheck:
    """One wave's run of one loop, from the trip after the filling ones."""

    evaluate: TripEvaluator
    log: TripLog  # that `evaluate` writes to
    carried: Sequence[int]  # the registers that addresses depend on, and that pass from trip to trip
    trips: int
    line_bytes: int

    def shortcut(self, registers: Registers, samples: int) -> Shortcut | None:
        states, touches, logs = [registers.copy()], list[list[_Touch] | None](), []
        failed: list[int] = []
        for period in _PERIODS:
            if 3 * period > self.trips:
                break
            while len(touches) < 3 * period:
                states.append(states[-1].copy())
                outer_uses, self.log.uses = self.log.uses, []
                touches.append(self._touches(states[-1]))
                logs.append(self.log.uses)
                self.log.uses = outer_uses
                if touches[-1] is None:
                    return None
            model = _Model(period, states, [trip or [] for trip in touches], self.carried)
            if not all(model.predicts(t, touches[t], states[t + 1]) for t in range(2 * period, 3 * period)):
                continue
            turns = [
                period * (2 + turn) + phase + later
                for phase in range(period)
                for turn in TripLog.turns(logs[phase : 3 * period : period])
                for later in (0, period, 2 * period)
            ]
            tried = self._tried(period, failed + turns, samples)
            if (trip := next((trip for trip in tried if not self._holds(model, trip)), None)) is not None:
                failed.append(trip)
            elif model.rereads_late(self.trips):
                return None
            else:
                return Shortcut(math.lcm(model.line_period, JITTER_PERIOD), model.registers(self.trips - 1))
        return None

    def _tried(self, period: int, turns: list[int], samples: int) -> Iterator[int]:
        draining = min(_DRAINING_TRIPS, int(self.trips * _DRAINING_SHARE))
        first, stop = 3 * period, min(math.ceil(self.trips * _CHECKED_SHARE), self.trips - draining)
        count = min(samples, stop - first)
        # One from each part of the loop, each at another place in its part, the latest first.
        spread = (first + int((k + k * GOLDEN % 1) * (stop - first) / count) for k in range(count)[::-1])
        tried = dict.fromkeys(itertools.chain([stop - 1], turns, spread))
        return (trip for trip in tried if first <= trip < stop)

    def _holds(self, model: _Model, trip: int) -> bool:
        registers = model.registers(trip)
        return model.predicts(trip, self._touches(registers), registers)

    def _touches(self, registers: Registers) -> list[_Touch] | None:
        footprints = self.evaluate(registers)
        return None if footprints is None else [self._touch(footprint) for footprint in footprints]

    def _touch(self, footprint: Footprint) -> _Touch:
        if isinstance(footprint, LdsUse):
            return _Touch(footprint.cycles)
        if isinstance(footprint, ScalarUse):
            origins, line = footprint.line or (0, 0)
            return _Touch() if origins & values.LOADED else _Touch(address=line)
        pattern, line, _ = footprint
        if pattern.follows_data:  # a gather, which is scattered in every trip
            return _Touch(lines=bool(pattern.offsets))
        return _Touch(
            pattern.address_cycles,
            line * self.line_bytes + pattern.first_byte,
            self.line_bytes,
            len(pattern.offsets),
            pattern.buffer if pattern.request is Request.LOAD else None,
        )


@dataclass(frozen=True)
class _Model:
    """Every `period` trips add to each register and address what the second `period` added to the first."""

    period: int
    states: Sequence[Registers]  # before each of the first trips
    touches: Sequence[Sequence[_Touch]]
    carried: Sequence[int]

    def registers(self, trip: int) -> Registers:
        registers = self.states[trip % self.period].copy()
        for register in self.carried:
            registers[register] = self._value(register, trip)
        return registers

    def _value(self, register: int, trip: int) -> WaveValue:
        turns, phase = divmod(trip, self.period)
        first, second = self.states[phase][register], self.states[phase + self.period][register]
        return first[0] + (second[0] - first[0]) * turns & MASK32, *second[1:]

    def predicts(self, trip: int, touches: Sequence[_Touch] | None, after: Registers) -> bool:
        turns, phase = divmod(trip, self.period)
        firsts, seconds = self.touches[phase], self.touches[phase + self.period]
        if touches is None or not len(touches) == len(firsts) == len(seconds):
            return False
        for first, second, found in zip(firsts, seconds, touches, strict=True):
            if first == second == found:
                continue
            if first.address + (second.address - first.address) * turns - found.address & MASK32:
                return False
            # Lanes that start elsewhere in a line can straddle more lines, but no more than twice as many.
            is_aligned_alike = (found.address - first.address) % found.line_size == 0
            fewer, more = sorted((first.lines, found.lines))
            if found.cycles != first.cycles or more > fewer * (1 if is_aligned_alike else 2):
                return False
        return all(
            after[register][:2] == self._value(register, trip + 1)[:2] or after[register][3] & values.LOADED
            for register in self.carried
        )

    def _steps(self) -> list[tuple[_Touch, int]]:
        pairs = zip(self.touches[0], self.touches[self.period], strict=True)
        return [(first, signed(second.address - first.address & MASK32)) for first, second in pairs]

    @property
    def line_period(self) -> int:
        """The trips after which every access has the same place in its line again."""
        turns = (touch.line_size // math.gcd(touch.line_size, step) for touch, step in self._steps())
        return self.period * math.lcm(*turns)

    def rereads_late(self, trips: int) -> bool:
        """Whether a load comes to the lines that another one fetched more than the filling trips before."""
        loads = {(t.loaded_buffer, step, t.address) for t, step in self._steps() if t.loaded_buffer and step}
        for (buffer, step, address), ahead in itertools.permutations(loads, 2):
            if ahead[:2] == (buffer, step) and not (ahead[2] - address) % step:
                lag = (ahead[2] - address) // step * self.period
                if FILLING_TRIPS < lag < min(_MOST_LAG, _CHECKED_SHARE * trips):
                    return True
        return False
