"""Finds the lines that a workgroup has fetched before: in the previous trip, or in a neighbouring wave.

The waves are taken to run in step, so this is settled once and holds for any waits and memory profile.
"""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from waitsim.sim.execute.footprints import Footprint, LdsUse, LinePattern, ScalarUse
from waitsim.sim.target.machine import Machine
from waitsim.sim.target.tables import JITTER_PERIOD

# The jitter is a fixed, low-discrepancy sequence, so that runs repeat and variants get the same latencies.
_GOLDEN = 0.6180339887498949
_LEAST_STORE = 0.5  # of a line's time in the L2, however little of it is written


class Transfer(NamedTuple):
    """A vector-memory instruction. Lines that the L1 holds are not counted."""

    address_cycles: int
    l2_lines: float  # they go no further: fetched before and since evicted from the L1, or partly stored
    shared_lines: float  # new to this workgroup, but others read them too
    private_lines: float
    jitter: float  # how much longer than the mean its latency is, in units of the spread
    span: tuple[int, int] | None


Use = LdsUse | ScalarUse | Transfer
_RESOLVED = (LdsUse, ScalarUse)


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
        in_l2 = now - self._l2_lines
        in_l1 = max(now - self._l1_lines, in_l2)
        reread = new = 0
        for offset in offsets:
            line = first + offset
            then = fetched_at.get(line, in_l2)
            if then <= in_l1:
                fetched_at[line] = now
                if then > in_l2:
                    reread += 1
                else:
                    new += 1
        self._fetches += reread + new
        if len(fetched_at) > 8 * self._l2_lines + 4096:
            self._fetched_at = {line: then for line, then in fetched_at.items() if then > in_l2}
        return reread, new


def resolve(machine: Machine, waves: Sequence[Iterator[Footprint]], workgroups: int) -> list[list[Use]]:
    """Each wave's memory operations, for a workgroup that shares its CU with `workgroups` - 1 others."""
    caches = _Caches(machine, workgroups)
    ranks: dict[int, int] = {}
    sequence = machine.table("latency_jitter")["loads"]

    @functools.lru_cache(maxsize=2**14)
    def load(
        shape: LinePattern, wave: int, trip: int, reread: int, new: int, span: tuple[int, int] | None
    ) -> Transfer:
        draw = (ranks.setdefault(shape.index, len(ranks)) * 7 + wave * 3 + trip * 11) * _GOLDEN % 1
        jitter = sequence["by_trip"][trip] + sequence["by_load"] * (2 * draw - 1)
        shared = new if shape.is_shared else 0
        return Transfer(shape.address_cycles, reread, shared, new - shared, jitter, span)

    @functools.lru_cache(maxsize=2**14)
    def store(shape: LinePattern) -> Transfer:
        written = min(shape.stored_bytes / machine.line_bytes, len(shape.offsets))
        in_l2_only = max(_LEAST_STORE * len(shape.offsets) - written, 0)
        return Transfer(shape.address_cycles, in_l2_only, 0, written, 0, None)

    def transfers(wave: int, footprints: Iterator[Footprint], uses: list[Use]) -> Iterator[None]:
        trips: dict[int, int] = {}
        for footprint in footprints:
            if isinstance(footprint, _RESOLVED):
                uses.append(footprint)
                continue
            shape, first, span = footprint
            if shape.stored_bytes:
                uses.append(store(shape))
            else:
                reread, new = caches.touch(shape.buffer + first, shape.offsets)
                trip = trips[shape.index] = (trips.get(shape.index, -1) + 1) % JITTER_PERIOD
                uses.append(load(shape, wave, trip, reread, new, span))
            yield

    resolved: list[list[Use]] = [[] for _ in waves]
    for _ in itertools.zip_longest(*map(transfers, itertools.count(), waves, resolved)):
        pass
    return resolved
