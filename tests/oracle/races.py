"""Finds the races in one concrete run of a workgroup. It shares no code with the product.

The adversary lets every memory operation stay in flight until the hardware must have finished it, and
between two barriers runs the waves in whichever order does harm. No other timing shows a race that this
one hides.
"""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

CAPACITY = {"vm": 63, "lgkm": 15}
COUNTER_OF = {"vmem": "vm", "ds": "lgkm", "smem": "lgkm"}


class Event(NamedTuple):
    """One instruction as one wave ran it."""

    line: int
    kind: str  # alu, wait or barrier; else its queue: vmem and ds finish in order, smem in any order
    reads: frozenset = frozenset()
    writes: frozenset = frozenset()
    lds: int = 0  # a bit for each byte
    effect: str = ""  # on those bytes: read, write, atomic, or direct (a direct-to-LDS load)
    counts: tuple = (63, 15)  # of a wait: vmcnt, lgkmcnt
    origin: int = 0  # of a scalar load: the address that s0 would get its dword from


class Race(NamedTuple):
    kind: str
    line: int
    other_line: int


@dataclass(eq=False, slots=True)
class Flight:
    event: Event
    wave: int
    issued: int  # how many barriers the wave had passed
    finished: int = -1


def races(traces, waits=None, dropped=()):
    """Yields the races, given each wave's events. `waits` changes counts and `dropped` removes, by line."""
    flights = []
    for wave, trace in enumerate(traces):
        yield from _Wave(wave, flights).run(trace, waits or {}, dropped)
    yield from _between_waves(flights)


def first_race(traces, waits=None, dropped=()):
    return next(races(traces, waits, dropped), None)


class _Wave:
    def __init__(self, number, flights):
        self.number, self.flights = number, flights
        self.queues = {queue: [] for queue in COUNTER_OF}
        self.loading = {}  # by register: the youngest load in flight
        self.barriers = 0

    def run(self, trace, waits, dropped):
        for event in trace:
            if event.line in dropped:
                continue
            if event.kind == "barrier":
                self.barriers += 1
            elif event.kind == "wait":
                self._wait(*waits.get(event.line, event.counts))
            else:
                loading = self.loading.keys()
                if not (loading.isdisjoint(event.reads) and loading.isdisjoint(event.writes)):
                    yield from self._register_races(event)
                if event.kind != "alu":
                    yield from self._issue(event)
        self._wait(0, 0)  # s_endpgm

    def _wait(self, vmcnt, lgkmcnt):
        # To keep one operation in flight, the adversary first finishes all that may overtake it.
        self._finish("vmem", vmcnt)
        self._finish("ds", lgkmcnt)
        if lgkmcnt == 0:
            self._finish("smem", 0)

    def _finish(self, name, remaining):
        queue = self.queues[name]
        while len(queue) > remaining:
            flight = queue.pop(0)
            flight.finished = self.barriers
            for register in flight.event.writes:
                if self.loading.get(register) is flight:
                    del self.loading[register]

    def _register_races(self, event):
        for register in event.reads & self.loading.keys():
            yield Race("register-raw", event.line, self.loading[register].event.line)
        for register in event.writes & self.loading.keys():
            load = self.loading[register].event
            # Scalar loads return in any order, which matters only if they bring different dwords.
            if load.kind != event.kind or (load.kind == "smem" and load.origin != event.origin):
                yield Race("register-waw", event.line, load.line)

    def _issue(self, event):
        if event.lds and event.kind == "ds":
            for flight in self.queues["vmem"]:
                if flight.event.lds & event.lds:
                    yield Race(_lds_kind(flight.event, event), event.line, flight.event.line)
        flight = Flight(event, self.number, self.barriers)
        if event.kind != "smem":  # an operation that would overflow its counter stalls
            self._finish(event.kind, CAPACITY[COUNTER_OF[event.kind]] - 1)
        self.queues[event.kind].append(flight)
        self.loading.update(dict.fromkeys(event.writes, flight))
        if event.lds:
            self.flights.append(flight)


def _between_waves(flights):
    """Two waves' operations can meet if both can be in flight between the same two barriers."""
    intervals = defaultdict(dict)
    for flight in flights:
        for interval in range(flight.issued, flight.finished + 1):
            key = (flight.wave, flight.event.line, flight.event.lds, interval - flight.issued)
            intervals[interval][key] = flight
    judged = set()
    for _, together in sorted(intervals.items()):
        if (key := frozenset(together)) not in judged:  # a loop's trips repeat
            judged.add(key)
            yield from _meetings(list(together.values()))


def _meetings(flights):
    for writer in flights:
        if writer.event.effect == "read":
            continue
        for other in flights:
            if other.wave != writer.wave and other.event.lds & writer.event.lds:
                is_replicated = (other.event.line, other.issued) == (writer.event.line, writer.issued)
                if not is_replicated and not writer.event.effect == other.event.effect == "atomic":
                    first, second = sorted((writer, other), key=lambda each: (each.issued, each.event.line))
                    yield Race(_lds_kind(first.event, second.event), second.event.line, first.event.line)


def _lds_kind(first, second):
    if first.effect == "read":
        return "lds-war"
    return "lds-raw" if second.effect in ("read", "atomic") else "lds-waw"


def byte_set(starts, size):
    """The bytes from each of these addresses, with a bit for each."""
    bits = 0
    for start in set(starts):
        bits |= (1 << size) - 1 << start
    return bits
