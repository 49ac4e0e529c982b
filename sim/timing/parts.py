"""The parts that a CU's units are built from: alarms, ports, queues and pools.

A part knows when it will next be free, so a request that meets no other costs no SimPy event.
"""

from __future__ import annotations

import heapq
import math
from collections import deque
from typing import Protocol

import simpy
from simpy.events import EventPriority

from waitsim.sim.target.machine import TURN_CYCLES

NEVER = 2**62


def next_turn(time: float) -> int:
    return math.ceil(time / TURN_CYCLES) * TURN_CYCLES


class Alarm(simpy.Timeout):
    """An event that is scheduled again and again, which is much cheaper than a new timeout each time.

    SimPy lets it go off once when it is made. Of alarms for one cycle, that with the lower rank goes first.
    """

    def __init__(self, env: simpy.Environment) -> None:
        super().__init__(env, 0)


class Requester(Protocol):
    rank: EventPriority

    def wake_at(self, time: int) -> None: ...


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
    """Holds so many instructions. A wave that finds it full stalls until it is called.

    Stalled waves are called by rank, so an older one runs on past those that came before it. Without
    `by_rank` they enter in the order of arrival.
    """

    __slots__ = ("_called", "_leaving", "by_rank", "room", "stalled")

    def __init__(self, entries: int, by_rank: bool) -> None:
        self.by_rank = by_rank
        self.room = 0  # the turn from which it takes another
        self.stalled: list[tuple[int, Requester]] = []  # a heap
        self._leaving: deque[float] = deque([0] * entries, maxlen=entries)
        self._called: Requester | None = None

    def add(self, wave: Requester, leaves: float, next_entry: int) -> None:
        """Takes an instruction that stays until `leaves`. The next can follow from `next_entry`."""
        leaving = self._leaving
        leaving.append(leaves)
        self.room = next_turn(leaving[0]) if leaving[0] > next_entry else next_entry
        if self._called is wave:
            self._called = None
            self._call(self.room)

    def stall(self, wave: Requester, time: int) -> None:
        heapq.heappush(self.stalled, (wave.rank, wave))
        if self._called is wave or self._called is None:
            self._call(max(self.room, time))

    def _call(self, time: int) -> None:
        if self.stalled:
            _, self._called = heapq.heappop(self.stalled)
            self._called.wake_at(time)

    def earliest_release(self, now: int) -> int:
        return self.room if self.room > now else now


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
