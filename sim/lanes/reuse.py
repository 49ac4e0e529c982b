"""Finds the lines that a workgroup has fetched before: in the previous trip, or in a neighbouring wave.

The waves are taken to run in step, so this is settled once and holds for any waits and memory profile.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from waitsim.sim.isa.records import WAVE_SIZE, Kernel
from waitsim.sim.lanes.footprints import Footprint, LdsUse, Lines, ScalarUse
from waitsim.sim.machines.machine import Machine

# Fixed, even sequences stand in for chance, so that runs repeat and variants draw the same lots. Traces show
# latency changing mostly from trip to trip, with a tail of slow ones. The period divides every window of
# `shorten`, the mean is 0, and code that runs once gets the mean.
_LUCK_OF_TRIP = (0.0, 1.7, -1.0, -0.4, 0.5, -0.8)
_LUCK_OF_LOAD = 0.3
_GOLDEN = 0.6180339887498949
_LEAST_STORE = 0.5  # of a line's time in the L2, however little of it is written


class Transfer(NamedTuple):
    """A vector-memory instruction. Lines that the L1 holds are not counted."""

    address_cycles: int
    l2_lines: float  # they go no further: fetched before and since evicted from the L1, or partly stored
    shared_lines: float  # new to this workgroup, but others read them too
    private_lines: float
    luck: float  # how much longer than the mean its latency is, in units of the spread
    span: tuple[int, int] | None


Use = LdsUse | ScalarUse | Transfer


class _Caches:
    """Both levels evict in the order of fetching, so a line's age tells where it still is."""

    def __init__(self, machine: Machine, workgroups: int) -> None:
        self._l1_lines = machine.l1_bytes // machine.line_bytes // workgroups
        self._l2_lines = machine.l2_bytes_per_cu // machine.line_bytes // workgroups
        self._fetched_at: dict[int, int] = {}
        self._fetches = 0

    def touch(self, first: int, offsets: tuple[int, ...]) -> tuple[int, int]:
        """Of these lines, how many come from the L2 and how many are new."""
        fetched_at, now = self._fetched_at, self._fetches
        in_l1, in_l2 = now - self._l1_lines, now - self._l2_lines
        reread = new = 0
        for offset in offsets:
            then = fetched_at.get(first + offset, in_l2)
            if then <= in_l1 or then <= in_l2:
                fetched_at[first + offset] = now
                if then > in_l2:
                    reread += 1
                else:
                    new += 1
        self._fetches += reread + new
        if len(fetched_at) > 8 * self._l2_lines + 4096:
            self._fetched_at = {line: then for line, then in fetched_at.items() if then > in_l2}
        return reread, new


def resolve(
    kernel: Kernel, machine: Machine, waves: Sequence[Iterator[Footprint]], workgroups: int
) -> list[list[Use]]:
    """Each wave's memory operations, for a workgroup that shares its CU with `workgroups` - 1 others."""
    caches = _Caches(machine, workgroups)
    ranks: dict[int, int] = {}
    distinct: dict[Transfer, Transfer] = {}

    def transfers(wave: int, footprints: Iterator[Footprint], uses: list[Use]) -> Iterator[None]:
        trips: dict[int, int] = {}
        for footprint in footprints:
            if not isinstance(footprint, Lines):
                uses.append(footprint)
                continue
            index, cycles, first, offsets, is_shared, span = footprint
            access = kernel.instructions[index].access
            assert access is not None
            if access.writes:
                written = min(WAVE_SIZE * access.size_bytes / machine.line_bytes, len(offsets))
                transfer = Transfer(
                    cycles, max(_LEAST_STORE * len(offsets) - written, 0), 0, written, 0, None
                )
            else:
                reread, new = caches.touch(first, offsets)
                trip = trips[index] = (trips.get(index, -1) + 1) % len(_LUCK_OF_TRIP)
                draw = (ranks.setdefault(index, len(ranks)) * 7 + wave * 3 + trip * 11) * _GOLDEN % 1
                luck = _LUCK_OF_TRIP[trip] + _LUCK_OF_LOAD * (2 * draw - 1)
                shared = new if is_shared else 0
                transfer = Transfer(cycles, reread, shared, new - shared, luck, span)
            uses.append(distinct.setdefault(transfer, transfer))
            yield

    resolved: list[list[Use]] = [[] for _ in waves]
    for _ in itertools.zip_longest(*map(transfers, itertools.count(), waves, resolved)):
        pass
    return resolved
