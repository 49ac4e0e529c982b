"""Finds the padding and the swizzle that leave an LDS buffer's accesses with the fewest bank conflicts.

Each layout is tried on the lanes' real addresses, for the reads and the writes alike, so one that mends the
reads and spoils the writes is not chosen. The buffer is taken to start at its lowest address that is used.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from waitsim.sim.execute.banks import Phases

Addresses = NDArray[np.int64]
_MOST_PADDING_BYTES = 128
_MOST_PITCHES = 3


@dataclass(frozen=True, eq=False)
class LaneAccess:
    """One access of a wave. The arrays have an entry for each active lane."""

    offsets: Addresses  # in bytes, from the buffer's start
    lanes: Addresses
    phases: Phases
    weight: float  # how often accesses like it run


@dataclass(frozen=True)
class Padding:
    every_bytes: int
    added_bytes: int

    def apply(self, offsets: Addresses) -> Addresses:
        return offsets + offsets // self.every_bytes * self.added_bytes


@dataclass(frozen=True)
class Swizzle:
    """The number of a chunk within its row is XORed with `row // rows_per_phase % phases`."""

    row_bytes: int
    chunk_bytes: int
    rows_per_phase: int
    phases: int

    def apply(self, offsets: Addresses) -> Addresses:
        return offsets ^ offsets // (self.row_bytes * self.rows_per_phase) % self.phases * self.chunk_bytes


Layout = TypeVar("Layout", Padding, Swizzle)


class LayoutSearch:
    """`unbroken_bytes` is what one direct-to-LDS load writes. Padding cannot go inside that.

    `lane_bytes` is the most that one lane accesses in one piece, if that is more than one access of it.
    """

    def __init__(self, accesses: Sequence[LaneAccess], unbroken_bytes: int = 0, lane_bytes: int = 0) -> None:
        self._accesses, self._unbroken_bytes = accesses, unbroken_bytes
        # No layout may split or misalign the widest access.
        self._chunk_bytes = max(lane_bytes, *(4 << (one.phases.dwords - 1).bit_length() for one in accesses))
        self._bank_row_bytes = 4 * max(access.phases.banks for access in accesses)
        self._offsets = np.concatenate([access.offsets for access in accesses])
        # A group is one phase of one access. Each lane is repeated for each of its dwords.
        lane_of, dword, group, banks = [], [], [], []
        weights: list[float] = []
        first_lane = 0
        for access in accesses:
            phases, count = access.phases, len(access.lanes)
            lane_of.append(np.repeat(np.arange(count) + first_lane, phases.dwords))
            dword.append(np.tile(np.arange(phases.dwords), count))
            group.append(np.repeat(np.array(phases.of_lane)[access.lanes] + len(weights), phases.dwords))
            banks.append(np.full(count * phases.dwords, phases.banks))
            weights += [access.weight] * (max(phases.of_lane) + 1)
            first_lane += count
        lanes, dwords, groups, bank_counts = map(np.concatenate, (lane_of, dword, group, banks))
        # Lanes that ask for the same dword share a cycle, and still do in any layout.
        _, distinct = np.unique(groups << 32 | (self._offsets[lanes] >> 2) + dwords, return_index=True)
        self._lanes, self._dwords = lanes[distinct], dwords[distinct]
        self._cells, self._banks = groups[distinct] * 64, bank_counts[distinct]
        self._weights = np.array(weights)
        self.conflict_cycles = self._conflicts(self._offsets)
        self.pitches = self._pitches()

    def _conflicts(self, offsets: Addresses) -> float:
        cells = self._cells + ((offsets[self._lanes] >> 2) + self._dwords) % self._banks
        per_bank = np.bincount(cells, minlength=64 * len(self._weights)).reshape(-1, 64)
        return float(np.maximum(per_bank.max(axis=1) - 1, 0) @ self._weights)

    def _pitches(self) -> list[int]:
        """Likely lengths of a row: the commonest distances between the lanes of conflicting accesses."""
        distances: Counter[int] = Counter()
        for access in self._accesses:
            if self._collides(access):
                for gap in np.diff(np.unique(access.offsets)).tolist():
                    distances[gap] += math.ceil(access.weight)
                for gap in np.abs(np.diff(access.offsets)).tolist():
                    distances[gap] += math.ceil(access.weight)
        width = self._chunk_bytes
        return [gap for gap, _ in distances.most_common() if gap > width and not gap % width][:_MOST_PITCHES]

    @staticmethod
    def _collides(access: LaneAccess) -> bool:
        phase = np.array(access.phases.of_lane)[access.lanes]
        asked = np.unique(phase << 32 | access.offsets >> 2)
        return len(np.unique(asked >> 32 << 32 | asked % access.phases.banks)) < len(asked)

    def padding(self) -> tuple[Padding, float] | None:
        """The best, with the share of the conflicts that it leaves. Of equals, the one that adds least."""
        intervals = [pitch << doubling for doubling in range(4) for pitch in self.pitches]
        intervals.append(self._bank_row_bytes)
        if self._unbroken_bytes:
            intervals = [math.lcm(interval, self._unbroken_bytes) for interval in intervals]
        return self._best(
            Padding(interval, added)
            for added in range(self._chunk_bytes, _MOST_PADDING_BYTES + 1, self._chunk_bytes)
            for interval in dict.fromkeys(intervals)
            if 2 * added <= interval
        )

    def swizzle(self) -> tuple[Swizzle, float] | None:
        """The best, with the share of the conflicts that it leaves. Of equals, the simplest."""
        rows = [pitch for pitch in self.pitches if pitch.bit_count() == 1]
        chunks = [self._chunk_bytes << doubling for doubling in range(4)]
        return self._best(
            Swizzle(row, chunk, rows_per_phase, phases)
            for row in dict.fromkeys([*rows, self._bank_row_bytes])
            for chunk in chunks
            for rows_per_phase in (1, 2, 4, 8)
            for phases in (2, 4, 8, 16, 32, 64)
            if phases * chunk <= min(row, self._bank_row_bytes)
        )

    def _best(self, layouts: Iterator[Layout]) -> tuple[Layout, float] | None:
        best, least = None, self.conflict_cycles
        for layout in layouts:
            if (left := self._conflicts(layout.apply(self._offsets))) < least:
                best, least = layout, left
                if not left:
                    break
        return None if best is None else (best, least / self.conflict_cycles)
