"""A workgroup's LDS over time: when each part is being filled, holds data, and is being read."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from waitsim.sim.cu.account import Integers
from waitsim.sim.lanes.footprints import ScalarUse
from waitsim.views.timeline.tracks import Track

_MOST_SLOTS = 32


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
    accesses = np.concatenate([_accesses(each) for each in waves])
    # Kernels mask lanes by sending them out of range.
    accesses = accesses[(accesses[:, 0] >= 0) & (accesses[:, 0] < lds_bytes)]
    low, high, fills, *times = accesses[np.argsort(accesses[:, 3], kind="stable")].T
    intervals, high = np.stack(times, axis=1), np.minimum(high, lds_bytes)
    edges = np.unique(np.r_[low, high])
    if len(edges) > _MOST_SLOTS + 1:
        edges = np.unique(np.linspace(edges[0], edges[-1], _MOST_SLOTS + 1).astype(np.int64))
    slots = []
    for bottom, top in itertools.pairwise(edges.tolist()):
        touches = (low < top) & (high > bottom)
        if touches.any():
            filling, reading = (merged(intervals[touches & (fills == each)]) for each in (1, 0))
            phases = _holding(filling, reading), filling, reading
            slots.append(Slot(bottom, top, dict(zip(Phase, phases, strict=True))))
    return slots


def _accesses(wave: Track) -> Integers:
    """Rows of the lowest byte, the one past the highest, whether it fills them, issue and completion."""
    assert wave.completed is not None
    spans = [(type(use) is not ScalarUse and use.span) or (-1, -1) for use in wave.uses]  # type: ignore[union-attr]
    fills = wave.traits.fills_lds[wave.indices[wave.operations]]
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
    """From the end of each filling to the start of the last read before the next."""
    if not len(filling) or not len(reading):
        return filling[:0]
    reads_before_next = np.r_[np.searchsorted(reading[:, 0], filling[1:, 0]), len(reading)]
    held = np.column_stack([filling[:, 1], reading[np.maximum(reads_before_next - 1, 0), 0]])
    return held[(reads_before_next > 0) & (held[:, 1] > held[:, 0])]  # type: ignore[no-any-return]
