"""One wave over time: its stalls, its memory operations, and the wait that covers each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from waitsim.base.arrays import Floats, Integers
from waitsim.sim.execute.reuse import Use
from waitsim.sim.ir.records import Kernel, Wait
from waitsim.sim.target.counters import QUEUES_OF, Counter, Queue, Space
from waitsim.sim.target.machine import TURN_CYCLES
from waitsim.sim.timing.account import CAUSES, Accountant, Cause, WaveTimes

UNCOVERED = -1
_QUEUE_OF = {space: queues[0] for space, queues in QUEUES_OF.items() if queues} | {Space.FLAT: Queue.VMEM}
_ISSUE, _DRAIN = CAUSES.index(Cause.ISSUE), CAUSES.index(Cause.DRAIN)


class InstructionFlags:
    """What drawing asks of each instruction, by its index."""

    def __init__(self, kernel: Kernel) -> None:
        code = kernel.instructions
        accesses, waits = (
            [instruction.access for instruction in code],
            [instruction.wait or Wait() for instruction in code],
        )
        self.is_wait = np.array([instruction.wait is not None for instruction in code])
        self.is_memory = np.array([access is not None for access in accesses])
        self.fills_lds = np.array([bool(access and (access.to_lds or access.writes)) for access in accesses])
        queue_of = [_QUEUE_OF.get(access.space) if access else None for access in accesses]
        self.is_load = np.array(
            [bool(access and access.reads and Counter.VMCNT in access.increments) for access in accesses]
        )
        # Each queue's members, the waits that act on it, and how many members they leave in flight.
        self.queues = []
        for queue in dict.fromkeys(_QUEUE_OF.values()):
            left = np.array([-1 if (count := wait.leaves(queue)) is None else count for wait in waits])
            self.queues.append((np.array([own is queue for own in queue_of]), left >= 0, left))


@dataclass(frozen=True)
class WaveLocation:
    workgroup: int
    wave: int
    simd: int

    def __str__(self) -> str:
        return f"workgroup {self.workgroup}, wave {self.wave}, SIMD {self.simd}"


@dataclass(frozen=True, eq=False)
class Track:
    """A position counts the instructions that the wave ran. A stall ends when its instruction issues."""

    flags: InstructionFlags
    place: WaveLocation
    begin: int
    end: int
    indices: NDArray[np.int32]
    issued: Integers
    stalled: Integers
    causes: NDArray[np.int8]  # indices in CAUSES
    completed: Integers | None  # for each of `operations`; a trace does not record it
    uses: Sequence[Use] = ()  # the same

    @classmethod
    def of(
        cls,
        times: WaveTimes,
        accountant: Accountant,
        flags: InstructionFlags,
        place: WaveLocation,
        origin: int = 0,
        completed: Integers | None = None,
        uses: Sequence[Use] = (),
    ) -> Track:
        _, stalled, causes = accountant.split(times)
        begin = times.begin - origin
        # A damaged trace's times can go backwards.
        issued = np.maximum.accumulate(np.maximum(times.issued - origin, begin))
        stalled = np.minimum(stalled, np.diff(issued, prepend=begin))
        end = max(times.end - origin, int(issued[-1]) + TURN_CYCLES)
        return cls(flags, place, begin, end, times.indices, issued, stalled, causes, completed, uses)

    def until(self, time: int) -> Track:
        """The wave as far as its last issue before `time`, which must be after its first."""
        kept = int(np.searchsorted(self.issued, time))
        if kept == len(self.issued):
            return self
        operations = int(np.searchsorted(self.operations, kept))
        return Track(
            self.flags,
            self.place,
            self.begin,
            int(self.issued[kept - 1]) + TURN_CYCLES,
            self.indices[:kept],
            self.issued[:kept],
            self.stalled[:kept],
            self.causes[:kept],
            None if self.completed is None else self.completed[:operations],
            self.uses[:operations],
        )

    @cached_property
    def operations(self) -> Integers:
        """The positions of the memory instructions."""
        return np.flatnonzero(self.flags.is_memory[self.indices])

    @cached_property
    def waited_at(self) -> Integers:
        """For each of `operations`, the position of the first wait that covers it, or UNCOVERED.

        This follows from order alone. Unlike the proof, it treats a flat operation as a global one.
        """
        found = np.full(len(self.indices), UNCOVERED)
        for is_member, acts, counts in self.flags.queues:
            members, waits = np.flatnonzero(is_member[self.indices]), np.flatnonzero(acts[self.indices])
            covered = np.maximum.accumulate(np.searchsorted(members, waits) - counts[self.indices[waits]])
            found[members] = np.r_[waits, UNCOVERED][
                np.searchsorted(covered, np.arange(len(members)), "right")
            ]
        return found[self.operations]

    def loads_in_flight(self) -> tuple[Integers, Integers]:
        """When the number of vector-memory loads in flight changes, and the number from then on."""
        assert self.completed is not None
        is_load = self.flags.is_load[self.indices[self.operations]]
        starts, stops = self.issued[self.operations[is_load]], np.sort(self.completed[is_load])
        times = np.unique(np.r_[self.begin, starts, stops])
        return times, np.searchsorted(starts, times, "right") - np.searchsorted(stops, times, "right")

    def cycles_between(self, edges: Floats) -> Floats:
        """The cycles of each cause (rows) between each two neighbouring times (columns)."""
        alive = np.clip(edges, self.begin, self.end)
        so_far = np.zeros((len(CAUSES), len(edges)))
        for cause in np.unique(self.causes[self.stalled > 0]):
            own = (self.causes == cause) & (self.stalled > 0)
            stops, lengths = self.issued[own], self.stalled[own]
            sums = np.cumsum(lengths)
            times, totals = np.c_[stops - lengths, stops].ravel(), np.c_[sums - lengths, sums].ravel()
            so_far[cause] = np.interp(alive, times, totals)
        so_far[_DRAIN] = np.maximum(alive - self.issued[-1] - TURN_CYCLES, 0)
        so_far[_ISSUE] = alive - so_far.sum(axis=0)
        return np.maximum(np.diff(so_far), 0)


def covered_by_wait(tracks: Sequence[Track]) -> dict[int, list[int]]:
    """For each wait, the memory instructions that it is the first to cover, all as instruction indices."""
    pairs: set[tuple[int, int]] = set()
    for track in tracks:
        size, is_covered = len(track.flags.is_wait), track.waited_at != UNCOVERED
        waits, operations = (
            track.indices[positions[is_covered]] for positions in (track.waited_at, track.operations)
        )
        pairs.update(divmod(pair, size) for pair in np.unique(waits * np.int64(size) + operations).tolist())
    covered: dict[int, list[int]] = {}
    for wait, operation in sorted(pairs):
        covered.setdefault(wait, []).append(operation)
    return covered


def rows_of(tracks: Sequence[Track]) -> list[int]:
    """A row for each wave. A wave that takes an ended one's place follows it in its row."""
    free_from: list[int] = []
    rows = []
    for track in tracks:
        row = next((row for row, time in enumerate(free_from) if time <= track.begin), len(free_from))
        free_from[row : row + 1] = [track.end]
        rows.append(row)
    return rows
