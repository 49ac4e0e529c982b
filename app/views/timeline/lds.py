"""A workgroup's LDS over time: when each part is being filled, holds data, and is being read."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from waitsim.base.arrays import Integers
from waitsim.sim.execute.footprints import ScalarUse
from waitsim.views.timeline.tracks import Track

_MOST_SLOTS = 48


class Phase(StrEnum):
    """In the order of drawing."""

    HOLDING = "holding data"
    FILLING = "being filled"
    READING = "being read"


@dataclass(frozen=True, eq=False)
class Slot:
    low_bytes: int
    high_bytes: int
    phases: dict[Phase, Integers]  # rows of start and stop, in order and apart


def slots_of(waves: Sequence[Track], lds_bytes: int) -> list[Slot]:
    """An access counts for every byte from its lowest address to its highest, and not at all if unknown."""
    accesses = np.concatenate([_accesses(wave) for wave in waves])
    # Kernels mask lanes by sending them out of range.
    accesses = accesses[(accesses[:, 0] >= 0) & (accesses[:, 0] < lds_bytes)]
    low, high, fills, *times = accesses[np.argsort(accesses[:, 3], kind="stable")].T
    intervals, high = np.stack(times, axis=1), np.minimum(high, lds_bytes)
    slots = []
    for bottom, top in itertools.pairwise(_edges(low, high, fills == 1).tolist()):
        # An access that only grazes a slot would look like a race with its neighbour's.
        overlap = np.minimum(high, top) - np.maximum(low, bottom)
        touches = 2 * overlap >= np.clip(high - low, 1, top - bottom)
        if touches.any():
            filling, reading = (merged(intervals[touches & (fills == is_fill)]) for is_fill in (1, 0))
            phases = _holding(filling, reading), filling, reading
            slots.append(Slot(bottom, top, dict(zip(Phase, phases, strict=True))))
    return slots


def _edges(low: Integers, high: Integers, fills: NDArray[np.bool_]) -> Integers:
    """Where accesses start and stop. Of too many, the starts of fills, since a ring's slots begin there."""
    edges = np.unique(np.r_[low, high])
    if len(edges) <= _MOST_SLOTS + 1:
        return edges
    starts = np.unique(low[fills] if fills.any() else low)
    while len(starts) > _MOST_SLOTS:
        starts = starts[::2]
    return np.unique(np.r_[edges[0], starts, edges[-1]])


def _accesses(wave: Track) -> Integers:
    """Rows of the lowest byte, the one past the highest, whether it fills them, issue and completion."""
    assert wave.completed is not None
    spans = [(type(use) is not ScalarUse and use.span) or (-1, -1) for use in wave.uses]
    fills = wave.flags.fills_lds[wave.indices[wave.operations]]
    columns = np.array(spans, np.int64).reshape(-1, 2), fills, wave.issued[wave.operations], wave.completed
    return np.column_stack(columns)


def merged(intervals: Integers, least_gap: float = 0) -> Integers:
    """The union of intervals that are sorted by start."""
    if not len(intervals):
        return intervals
    reach = np.maximum.accumulate(intervals[:, 1])
    is_first = np.r_[True, intervals[1:, 0] > reach[:-1] + least_gap]
    return np.column_stack([intervals[is_first, 0], reach[np.r_[is_first[1:], True]]])


def _holding(filling: Integers, reading: Integers) -> Integers:
    """From the end of each filling to the last read before the next; with no read there, up to the next."""
    reads_before = np.r_[np.searchsorted(reading[:, 0], filling[:, 0]), len(reading)]
    last_read = np.r_[0, reading[:, 0]][reads_before[1:]]
    stops = np.where(np.diff(reads_before) > 0, last_read, np.roll(filling[:, 0], -1))
    return np.column_stack([filling[:, 1], stops])[stops > filling[:, 1]]
