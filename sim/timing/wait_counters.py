"""A wave's vmcnt and lgkmcnt.

An operation's completion time is known when it issues. So a counter is kept as the completion times of its
latest operations, and its value at any time is the number of those that lie later.
"""

from __future__ import annotations

from array import array
from bisect import bisect_right
from collections import deque

from waitsim.sim.target.counters import COUNTERS, Counter

Counts = tuple[tuple[Counter, int], ...]  # what an operation adds to each counter, or what a wait allows


class _Operations:
    """The last to complete on one counter, in that order: one more than the counter can hold."""

    __slots__ = ("done", "positions")

    def __init__(self, counter: Counter) -> None:
        size = counter.capacity + 1
        self.done = deque([0] * size, maxlen=size)
        self.positions = deque([0] * size, maxlen=size)  # among the wave's instructions

    def insert(self, done: int, position: int) -> None:
        self.done.popleft()
        self.positions.popleft()
        place = bisect_right(self.done, done)
        self.done.insert(place, done)
        self.positions.insert(place, position)


class WaitCounters:
    __slots__ = ("_operations", "holds")

    def __init__(self) -> None:
        self._operations = {counter: _Operations(counter) for counter in COUNTERS}
        self.holds = array("q")  # pairs of positions: a wait that stalled, and the operation that held it

    @property
    def drained(self) -> int:
        """When every counter is zero."""
        return max(operations.done[-1] for operations in self._operations.values())

    def room_for(self, increments: Counts, time: int) -> int:
        """When, from `time` on, the counters can take these without overflowing."""
        for counter, count in increments:
            room = self._operations[counter].done[count]
            if room > time:
                time = room
        return time

    def add(self, increments: Counts, done: int, position: int) -> None:
        for counter, count in increments:
            operations = self._operations[counter]
            while count:
                if done >= operations.done[-1]:
                    operations.done.append(done)
                    operations.positions.append(position)
                else:
                    operations.insert(done, position)
                count -= 1

    def wait(self, counts: Counts, time: int, position: int) -> int:
        """When, from `time` on, no counter is above its count. Of two holders that tie, the later counts."""
        holder = None
        for counter, count in counts:
            operations = self._operations[counter]
            done = operations.done[-1 - count]
            if done > time:
                time, holder = done, operations.positions[-1 - count]
            elif done == time and holder is not None:
                holder = max(holder, operations.positions[-1 - count])
        if holder is not None:
            self.holds.extend((position, holder))
        return time
