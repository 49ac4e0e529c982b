"""What a gather hits when the distribution of its indices is stated, since no address shows it.

Each cache is taken to evict the least recently used row, so a row stays for a fixed number of accesses
(Che's approximation).
"""

from __future__ import annotations

import numpy as np

from waitsim.base.arrays import Floats
from waitsim.sim.launch.settled import GatherTable
from waitsim.sim.target.levels import L1
from waitsim.sim.target.machine import Machine
from waitsim.sim.timing.sharing import Miss, Misses

_BINS = 400  # of rows that are about equally popular


def gather_misses(
    table: GatherTable, machine: Machine, lines: float, lines_at_once: float
) -> tuple[Misses, float]:
    """For a launch that asks for this many lines: what they miss, and the distinct bytes among them."""
    edges = np.unique(np.geomspace(1, table.rows + 1, _BINS).round())
    rows = np.diff(edges)
    popularity = np.sqrt(edges[:-1] * (edges[1:] - 1)) ** -table.skew
    popularity /= popularity @ rows
    row_lines = -(-table.row_bytes // machine.line_bytes)
    row_bytes, accesses = row_lines * machine.line_bytes, max(lines / row_lines, 1)
    misses, rate = {}, 1.0
    for level in machine.levels():
        if level.capacity_bytes and level.name != L1:
            held = level.capacity_bytes / row_bytes
            rate = min(_miss_rate(rows, popularity, held, accesses / level.instances), rate)
        # An instruction waits if any of its rows is absent.
        misses[level.name] = Miss(1 - (1 - rate) ** max(lines_at_once / row_lines, 1), rate)
    return misses, row_bytes * _distinct(rows, popularity, accesses)


def _distinct(rows: Floats, popularity: Floats, accesses: float) -> float:
    return float(rows @ -np.expm1(-popularity * accesses))


def _miss_rate(rows: Floats, popularity: Floats, capacity: float, accesses: float) -> float:
    """Of a cache of `capacity` rows that starts empty."""
    spans = np.geomspace(accesses * 1e-9, accesses, 200)
    stay = float(np.interp(capacity, [_distinct(rows, popularity, span) for span in spans], spans))
    once_full = (accesses - stay) * float(rows @ (popularity * np.exp(-popularity * stay)))
    return min((_distinct(rows, popularity, stay) + once_full) / accesses, 1.0)
