"""Keeps the operations of a concrete run in flight for as long as the rules allow, to see what meets."""

from __future__ import annotations

import functools
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from waitsim.sim.ir.records import Wait
from waitsim.sim.proof.explore.footprints import LdsFootprint, overlaps
from waitsim.sim.target.counters import Queue


class Flight(NamedTuple):
    index_: int
    queue: Queue
    number: int  # the operations in its queue up to and including it
    footprint: LdsFootprint | None  # None where it is followed for its destination registers
    occurrence: int  # of its instruction in its waves


class InFlight:
    """The suspected operations that a group of waves has not waited for."""

    def __init__(self) -> None:
        self.flights: list[Flight] = []
        self._issued: Counter[Queue] = Counter()

    def copy(self) -> InFlight:
        twin = InFlight()
        twin.flights, twin._issued = list(self.flights), self._issued.copy()
        return twin

    def count(self, queues: Iterable[Queue]) -> None:
        for queue in queues:
            self._issued[queue] += 1

    def add(self, index: int, queue: Queue, footprint: LdsFootprint | None, occurrence: int) -> Flight:
        self.flights.append(Flight(index, queue, self._issued[queue], footprint, occurrence))
        return self.flights[-1]

    def wait(self, wait: Wait) -> None:
        self.flights = [f for f in self.flights if self._younger(f) < wait[f.queue.counter]]

    def pending(self) -> Iterator[Flight]:
        return (f for f in self.flights if self._younger(f) < f.queue.counter.capacity)

    def _younger(self, flight: Flight) -> int:
        return self._issued[flight.queue] - flight.number if flight.queue.in_order else 0


class BarrierInterval:
    """The suspected LDS operations that are in flight at some time between two barriers."""

    def __init__(self) -> None:
        self._flights: dict[int, dict[tuple[LdsFootprint, int], set[int]]] = defaultdict(dict)
        self.issued: dict[tuple[int, LdsFootprint], set[int]] = {}  # with their occurrences

    def hold(self, flight: Flight, waves: int) -> None:
        if flight.footprint is not None:
            self._flights[flight.index_].setdefault((flight.footprint, waves), set()).add(flight.occurrence)

    def issue(self, index: int, footprint: LdsFootprint, occurrence: int) -> None:
        self.issued.setdefault((index, footprint), set()).add(occurrence)

    def meeting(self, producer: int, consumer: int, touched: LdsFootprint) -> tuple[int, int] | None:
        """A wave of the consumer, and another wave whose producer is in flight on the same bytes."""
        for (footprint, waves), occurrences in self._flights.get(producer, {}).items():
            if producer == consumer and len(occurrences | self.issued[consumer, touched]) == 1:
                continue  # the waves replicate one store
            if others := _overlaps(footprint, touched)[1] & waves:
                other = (others & -others).bit_length() - 1
                rows = enumerate(touched.by_wave)
                return next(w for w, row in rows if w != other and row & footprint.by_wave[other]), other
        return None


_overlaps = functools.lru_cache(maxsize=1024)(overlaps)
