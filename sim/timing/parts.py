"""The parts that a CU's units are built from: alarms, ports, queues and pools.

A part knows when it will next be free, so a request that meets no other costs no SimPy event.
"""

from __future__ import annotations

import heapq
from collections import deque
from collections.abc import Callable
from math import ceil
from typing import Any, Protocol

import simpy
from simpy.events import EventPriority

from waitsim.sim.target.machine import SIMDS, TURN_CYCLES

NEVER = 2**62


def next_turn(time: float) -> int:
    return ceil(time / TURN_CYCLES) * TURN_CYCLES


class Alarm(simpy.Timeout):
    """An event that is scheduled again and again, which is much cheaper than a new timeout each time.

    SimPy lets it go off once when it is made. Of alarms for one cycle, that with the lower rank goes first.
    """

    def __init__(self, env: simpy.Environment) -> None:
        super().__init__(env, 0)


class Requester(Protocol):
    rank: EventPriority

    def resume(self, now: int) -> None: ...


class Port:
    """Carries one request at a time."""

    __slots__ = ("free",)

    def __init__(self) -> None:
        self.free: float = 0

    def carry(self, time: float, cycles: float) -> float:
        """When a request that is ready at `time` starts."""
        start = self.free if self.free > time else time
        self.free = start + cycles
        return start


class IssueQueue:
    """Holds so many instructions. A wave that finds it full stalls, until its arbiter lets that wave in.

    The SIMDs take turns, and each sends its wave of the best rank, so an older wave passes those that came
    before it. A wave keeps the turn for up to `burst` instructions in a row. Without `by_rank` there is no
    arbiter, and waves enter in the order of arrival.
    """

    def __init__(
        self, env: simpy.Environment, number: int, entries: int, by_rank: bool, burst: int = 1
    ) -> None:
        """Arbiters act after all waves in a cycle, and then by `number`."""
        self.by_rank = by_rank
        self.room = 0  # the turn from which it takes another
        self.stalled = 0  # waves
        self._leaving: deque[float] = deque([0] * entries, maxlen=entries)
        self._heaps: list[list[tuple[EventPriority, int, Requester]]] = [[] for _ in range(SIMDS)]
        self._burst = burst
        self._last_turn = (0, 0, 0)  # the SIMD, when its wave issued, and how many more it may
        self._env, self._rank = env, EventPriority(NEVER + number)
        self._callbacks: list[Callable[[Any], None]] = [self._arbitrate]
        self._alarm = Alarm(env)

    def add(self, leaves: float, next_entry: int) -> None:
        """Takes an instruction that stays until `leaves`. The next can follow from `next_entry`."""
        leaving = self._leaving
        leaving.append(leaves)
        oldest = leaving[0]
        self.room = ceil(oldest / TURN_CYCLES) * TURN_CYCLES if oldest > next_entry else next_entry
        if self.stalled:
            self._set_alarm()

    def stall(self, wave: Requester, simd: int, time: int) -> None:
        """The wave is ready at `time`, and is resumed when it may `add` its instruction."""
        if not self.stalled:
            self._set_alarm()
        self.stalled += 1
        heapq.heappush(self._heaps[simd], (wave.rank, time, wave))

    def earliest_release(self, now: int) -> int:
        return self.room if self.room > now else now

    def _set_alarm(self) -> None:
        self._alarm.callbacks = self._callbacks
        self._env.schedule(self._alarm, self._rank, self.room - self._env.now)

    def _arbitrate(self, _: simpy.Event) -> None:
        heaps, (simd, issued, left) = self._heaps, self._last_turn
        if not (left and heaps[simd] and heaps[simd][0][1] == issued + TURN_CYCLES):
            simd, left = (simd + 1) % SIMDS, self._burst
            while not heaps[simd]:
                simd = (simd + 1) % SIMDS
        self._last_turn = simd, self.room, left - 1
        self.stalled -= 1
        heapq.heappop(heaps[simd])[2].resume(self.room)


class Pool:
    """So much room, which requests hold until they are done. They are done in order."""

    __slots__ = ("_free", "_held", "marked")

    def __init__(self, size: float) -> None:
        self._free = size
        self._held: deque[tuple[float, float, float]] = deque()
        self.marked = 0.0  # the sum of the marks of the requests that hold room

    def take(self, time: float, amount: float) -> float:
        """When there is room for `amount`. A request larger than the pool waits until it is empty."""
        held = self._held
        self._free -= amount
        while held and (self._free < 0 or held[0][0] <= time):
            done, freed, mark = held.popleft()
            self._free += freed
            self.marked -= mark
            if done > time:
                time = done
        return time

    def give_back(self, time: float, amount: float, mark: float) -> None:
        self._held.append((time, amount, mark))
