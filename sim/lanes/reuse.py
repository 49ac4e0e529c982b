"""Finds the lines that a workgroup has fetched before: in the previous trip, or in a neighbouring wave.

The waves are taken to run in step, so this is settled once and holds for any waits and memory profile.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from waitsim.sim.isa.records import Kernel
from waitsim.sim.lanes.footprints import Footprint, LdsUse, Lines, ScalarUse
from waitsim.sim.machines.machine import Machine

_GOLDEN = 0.6180339887498949
_LUCK_PERIOD = 6  # in trips; it divides every window of `shorten`


class Transfer(NamedTuple):
    """A vector-memory instruction. Lines that the L1 holds are not counted."""

    address_cycles: int
    reread_lines: int  # fetched before, and since evicted from the L1 but not from the L2
    shared_lines: int  # new to this workgroup, but others read them too
    private_lines: int
    luck: float  # -1 to 1: where its latency lies in the spread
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
        runs: dict[int, int] = {}
        for footprint in footprints:
            if not isinstance(footprint, Lines):
                uses.append(footprint)
                continue
            index, cycles, first, offsets, is_shared, span = footprint
            access = kernel.instructions[index].access
            assert access is not None
            reread, new = (0, len(offsets)) if access.writes else caches.touch(first, offsets)
            run = runs[index] = runs.get(index, -1) + 1
            # An even sequence stands in for chance, so that runs repeat and variants draw the same lots.
            draw = (ranks.setdefault(index, len(ranks)) * 7 + wave * 3) * _GOLDEN + run % _LUCK_PERIOD * 5 / 6
            shared = new if is_shared else 0
            transfer = Transfer(cycles, reread, shared, new - shared, draw % 1 * 2 - 1, span)
            uses.append(distinct.setdefault(transfer, transfer))
            yield

    resolved: list[list[Use]] = [[] for _ in waves]
    for _ in itertools.zip_longest(*map(transfers, itertools.count(), waves, resolved)):
        pass
    return resolved
